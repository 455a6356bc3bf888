"""Keeping ratings equal to what rating every closed tournament in order would give.

Each tournament's ratings follow from its final standings and the ratings before it, and replace its earlier ones in one
transaction. A revision, or a close that turns up late, makes that tournament and all after it owed again.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple
from uuid import UUID

from django.db import connection, transaction
from django.db.models import Exists, OuterRef, Q, Subquery

from tournaments.models import Standing, Tournament
from tournaments.people.models import RatedTournament, Rating
from tournaments.people.skill import NEWCOMER, Skill, rate
from tournaments.services.event_log import EventType
from vegas.db.jobs import run_due_jobs
from vegas.events.models import Event
from vegas.events.readers import Reader

_LATEST_FIRST = ("-closed_at", "-rated_tournament_id")


class _Entrant(NamedTuple):
    player: UUID
    rank: int
    skill: Skill
    events: int


def _queue_ratings(events: list[Event]) -> None:
    for tournament in Tournament.objects.filter(
        pk__in={event.topic for event in events}, rated=True, is_competition=False
    ):
        by_guests = Q(player__is_guest=True) | Q(as_guest__isnull=False)
        guests = list(tournament.entries.filter(by_guests).values_list("pk", flat=True))
        first_time = {"closed_at": tournament.closed_at, "guest_entries": guests}
        rated, _ = RatedTournament.objects.get_or_create(first_time, tournament=tournament)
        RatedTournament.objects.exclude(_before(rated, "pk")).restart()


reader = Reader("ratings", [EventType.CLOSED, EventType.REVISED], _queue_ratings)


def rate_owed(for_seconds: float) -> None:
    """For one worker at a time. While the first in order waits for another try, so do all behind it."""
    first_owed = RatedTournament.objects.owed().order_by("closed_at", "pk").values("pk")[:1]
    run_due_jobs(RatedTournament.objects.filter(pk=Subquery(first_owed)), _rate, for_seconds)


def _rate(rated: RatedTournament) -> None:
    field = _field(rated)
    if len(field) < 2:
        _store(rated, [], [])
    else:
        _store(rated, field, rate([entrant.skill for entrant in field], [entrant.rank for entrant in field]))


def _before(rated: RatedTournament, id_field: str = "rated_tournament") -> Q:
    earlier = Q(closed_at__lt=rated.closed_at) | Q(**{f"{id_field}__lt": rated.pk})
    return Q(closed_at__lte=rated.closed_at) & earlier


def _field(rated: RatedTournament) -> list[_Entrant]:
    prior = Rating.objects.filter(_before(rated), player=OuterRef("entry__player")).order_by(*_LATEST_FIRST)
    rows = Standing.objects.final().filter(table__tournament=rated.tournament_id)
    columns = (Subquery(prior.values(name)[:1]) for name in ("mu", "sigma", "events"))
    guests = set(rated.guest_entries)
    return [
        _Entrant(player, rank, Skill(mu, sigma) if events else NEWCOMER, events or 0)
        for entry, player, rank, mu, sigma, events in rows.values_list("entry", "entry__player", "rank", *columns)
        if entry not in guests
    ]


def _store(rated: RatedTournament, field: list[_Entrant], skills: list[Skill]) -> None:
    dropped = {*rated.ratings.values_list("player", flat=True)} - {entrant.player for entrant in field}
    rows = list(_rows(rated, field, skills))
    with transaction.atomic():
        rated.ratings.all().delete()
        _insert(rows)
        _mark_current(rated, dropped)
        rated.finish()


def _rows(rated: RatedTournament, field: list[_Entrant], skills: list[Skill]) -> Iterator[tuple[Any, ...]]:
    """As `_insert` takes them."""
    closed_at = connection.ops.adapt_datetimefield_value(rated.closed_at)
    for (player, _, before, events), skill in zip(field, skills, strict=True):
        yield rated.pk, player.hex, closed_at, *skill, skill.rating, skill.rating - before.rating, events + 1, False


def _insert(rows: list[tuple[Any, ...]]) -> None:
    """Without model instances, since on SQLite every move waits for this transaction."""
    columns = 'rated_tournament_id, player_id, closed_at, mu, sigma, rating, "change", events, "current"'
    with connection.cursor() as cursor:
        cursor.executemany(f"INSERT INTO {Rating._meta.db_table} ({columns}) VALUES ({', '.join(['%s'] * 9)})", rows)


def _mark_current(rated: RatedTournament, dropped: set[UUID]) -> None:
    """A later tournament's rating stays current until its own turn, so a rebuild never takes the list back in time."""
    current = Rating.objects.filter(current=True)
    current.filter(_before(rated), player__in=rated.ratings.values("player")).update(current=False)
    rated.ratings.exclude(Exists(current.filter(player=OuterRef("player")))).update(current=True)
    for player in dropped:
        latest = Rating.objects.filter(player=player).order_by(*_LATEST_FIRST).values("pk")[:1]
        Rating.objects.filter(pk=Subquery(latest)).update(current=True)
