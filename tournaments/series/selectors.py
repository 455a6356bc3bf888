"""Queries that read series, and one viewer's part in them."""

from datetime import datetime
from typing import TYPE_CHECKING
from uuid import UUID

from django.db.models import Count, Exists, OuterRef, Q, QuerySet, Subquery, Value
from django.db.models.functions import Coalesce
from django.utils import timezone

from tournaments.selectors import LISTED, running_tournaments
from tournaments.series.models import Member, Series
from vegas.accounts.models import User
from vegas.db.compiled import compiled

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


def seen_by(viewer: User | None) -> QuerySet[SeenSeries]:
    """Every series, visible or not, with the viewer's part in it."""
    return _seen_by(viewer, timezone.now())


def _seen_by(viewer: User | None, now: datetime) -> QuerySet[SeenSeries]:
    its_members = members().filter(series=OuterRef("pk"))
    running = running_tournaments(now).filter(occurrence__series=OuterRef("pk")).order_by("-opens_at")
    organizing = Q(organizer=viewer, organizer__isnull=False)
    return Series.objects.select_related(
        "organizer"
    ).annotate(  # type: ignore[return-value]
        is_member=Exists(its_members.filter(player=viewer)) if viewer else Value(False),
        organizing=organizing if viewer and not viewer.is_superuser else Value(viewer is not None),
        member_count=Coalesce(Subquery(its_members.values("series").annotate(n=Count("pk")).values("n")), 0),
        current=Subquery(running.values("pk")[:1]),
    )


@compiled
def seen_with_id(series_id: UUID, viewer_id: UUID | None, is_admin: bool, now: datetime) -> QuerySet[SeenSeries]:
    return _seen_by(User(pk=viewer_id, is_superuser=is_admin) if viewer_id else None, now).filter(pk=series_id)


def involving(user: User) -> Q:
    return Q(organizer=user) | Q(pk__in=user.memberships.filter(removed=False).values("series"))


def visible_to(viewer: User | None) -> Q:
    return LISTED | involving(viewer) if viewer else LISTED
