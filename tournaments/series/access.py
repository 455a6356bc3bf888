"""Who may see and change a series, and the lock under which it changes."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING
from uuid import UUID

from django.db.models import Count, Exists, OuterRef, Q, QuerySet, Subquery, Value
from django.db.models.functions import Coalesce
from django.utils import timezone

from tournaments.codes import read_code
from tournaments.models import Tournament
from tournaments.series.models import Member, Series
from vegas import rates
from vegas.accounts.models import User
from vegas.locks import locked
from vegas.problems import NotFound, Problem

if TYPE_CHECKING:

    class SeenSeries(Series):
        """A series with the viewer's own part in it."""

        is_member: bool
        organizing: bool
        member_count: int
        current: UUID | None

else:
    SeenSeries = Series


def members() -> QuerySet[Member]:
    """Of every series: those who are neither removed nor gone."""
    return Member.objects.filter(removed=False, player__is_active=True)


def running_tournaments() -> QuerySet[Tournament]:
    states = Tournament.State.PREPARING, Tournament.State.READY
    return Tournament.objects.filter(state__in=states, closes_at__gt=timezone.now())


def seen_by(viewer: User | None) -> QuerySet[SeenSeries]:
    """Every series, visible or not, with the viewer's part in it."""
    its_members = members().filter(series=OuterRef("pk"))
    running = running_tournaments().filter(occurrence__series=OuterRef("pk")).order_by("-opens_at")
    organizing = Q(organizer=viewer, organizer__isnull=False)
    return Series.objects.select_related(
        "organizer"
    ).annotate(  # type: ignore[return-value]
        is_member=Exists(its_members.filter(player=viewer)) if viewer else Value(False),
        organizing=organizing if viewer and not viewer.is_superuser else Value(viewer is not None),
        member_count=Coalesce(Subquery(its_members.values("series").annotate(n=Count("pk")).values("n")), 0),
        current=Subquery(running.values("pk")[:1]),
    )


def involving(user: User) -> Q:
    return Q(organizer=user) | Q(pk__in=user.memberships.filter(removed=False).values("series"))


def visible_to(viewer: User | None) -> Q:
    public = Q(visibility=Tournament.Visibility.PUBLIC)
    return public | involving(viewer) if viewer else public


def visible_series(viewer: User | None, series_id: UUID) -> SeenSeries:
    for series in seen_by(viewer).filter(pk=series_id):
        if series.visibility == Tournament.Visibility.PUBLIC or series.organizing or series.is_member:
            return series
    raise NotFound("series")


def organized_series(user: User, series_id: UUID) -> SeenSeries:
    series = visible_series(user, series_id)
    if not series.organizing:
        raise Problem("forbidden", "Only the organizer of this series can do that.")
    return series


def series_by_code(viewer: User | None, code: str, address: str) -> SeenSeries:
    with rates.WRONG_CODES.on_failure(address, guess=f"series {read_code(code)}"):
        if series := seen_by(viewer).filter(invite_code=read_code(code)).first():
            return series
        raise NotFound("series")


@contextmanager
def holding(series_id: UUID) -> Iterator[Series]:
    """A transaction, and the series as it is now. Take it before the lock of any tournament."""
    with locked(f"series:{series_id}"):
        yield Series.objects.get(pk=series_id)


@contextmanager
def managing(actor: User, series_id: UUID) -> Iterator[Series]:
    organized_series(actor, series_id)
    with holding(series_id) as series:
        yield series


def require_not_ended(series: Series) -> None:
    if series.state == Series.State.ENDED:
        raise Problem("not_open", "This series has ended.")
