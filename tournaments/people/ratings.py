"""Keeping ratings equal to what rating every closed event in order would give.

Each event's ratings follow from its final standings and the ratings before it, and replace its earlier ones in one
transaction. A revision, or a close that turns up late, makes that event and all after it owed again.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple
from uuid import UUID

from django.db import connection, transaction
from django.db.models import Exists, OuterRef, Q, Subquery

from tournaments.models import Standing, Tournament
from tournaments.people.models import RatedEvent, Rating
from tournaments.people.skill import NEWCOMER, Skill, rate
from tournaments.services.event_log import EventType
from vegas.db.jobs import run_due_jobs
from vegas.events.models import Event
from vegas.events.readers import Reader

_LATEST_FIRST = ("-closed_at", "-event_id")


class _Entrant(NamedTuple):
    player: UUID
    rank: int
    skill: Skill
    events: int


def _queue_ratings(events: list[Event]) -> None:
    for tournament in Tournament.objects.filter(pk__in={event.topic for event in events}, rated=True):
        guests = list(tournament.entries.filter(player__is_guest=True).values_list("pk", flat=True))
        first_time = {"closed_at": tournament.closed_at, "guest_entries": guests}
        event, _ = RatedEvent.objects.get_or_create(first_time, tournament=tournament)
        RatedEvent.objects.exclude(_before(event, "pk")).restart()


reader = Reader("ratings", [EventType.CLOSED, EventType.REVISED], _queue_ratings)


def rate_owed(for_seconds: float) -> None:
    """For one worker at a time. While the first in order waits for another try, so do all behind it."""
    first_owed = RatedEvent.objects.owed().order_by("closed_at", "pk").values("pk")[:1]
    run_due_jobs(RatedEvent.objects.filter(pk=Subquery(first_owed)), _rate, for_seconds)


def _rate(event: RatedEvent) -> None:
    field = _field(event)
    if len(field) < 2:
        _store(event, [], [])
    else:
        _store(event, field, rate([entrant.skill for entrant in field], [entrant.rank for entrant in field]))


def _before(event: RatedEvent, id_field: str = "event") -> Q:
    earlier = Q(closed_at__lt=event.closed_at) | Q(**{f"{id_field}__lt": event.pk})
    return Q(closed_at__lte=event.closed_at) & earlier


def _field(event: RatedEvent) -> list[_Entrant]:
    prior = Rating.objects.filter(_before(event), player=OuterRef("entry__player")).order_by(*_LATEST_FIRST)
    rows = Standing.objects.final().filter(table__tournament=event.tournament_id)
    columns = (Subquery(prior.values(name)[:1]) for name in ("mu", "sigma", "events"))
    guests = set(event.guest_entries)
    return [
        _Entrant(player, rank, Skill(mu, sigma) if events else NEWCOMER, events or 0)
        for entry, player, rank, mu, sigma, events in rows.values_list("entry", "entry__player", "rank", *columns)
        if entry not in guests
    ]


def _store(event: RatedEvent, field: list[_Entrant], skills: list[Skill]) -> None:
    dropped = {*event.ratings.values_list("player", flat=True)} - {entrant.player for entrant in field}
    rows = list(_rows(event, field, skills))
    with transaction.atomic():
        event.ratings.all().delete()
        _insert(rows)
        _mark_current(event, dropped)
        event.finish()


def _rows(event: RatedEvent, field: list[_Entrant], skills: list[Skill]) -> Iterator[tuple[Any, ...]]:
    """As `_insert` takes them."""
    closed_at = connection.ops.adapt_datetimefield_value(event.closed_at)
    for (player, _, before, events), skill in zip(field, skills, strict=True):
        yield event.pk, player.hex, closed_at, *skill, skill.rating, skill.rating - before.rating, events + 1, False


def _insert(rows: list[tuple[Any, ...]]) -> None:
    """Without model instances, since on SQLite every move waits for this transaction."""
    columns = 'event_id, player_id, closed_at, mu, sigma, rating, "change", events, "current"'
    with connection.cursor() as cursor:
        cursor.executemany(f"INSERT INTO {Rating._meta.db_table} ({columns}) VALUES ({', '.join(['%s'] * 9)})", rows)


def _mark_current(event: RatedEvent, dropped: set[UUID]) -> None:
    """A later event's rating stays current until its own turn, so the list never goes back in time in a rebuild."""
    current = Rating.objects.filter(current=True)
    current.filter(_before(event), player__in=event.ratings.values("player")).update(current=False)
    event.ratings.exclude(Exists(current.filter(player=OuterRef("player")))).update(current=True)
    for player in dropped:
        latest = Rating.objects.filter(player=player).order_by(*_LATEST_FIRST).values("pk")[:1]
        Rating.objects.filter(pk=Subquery(latest)).update(current=True)
