"""Writing what happens in a tournament to the event log. Call each inside the transaction that makes it true."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Any
from uuid import UUID

from tournaments.models import Attempt, Entry, Tournament
from vegas.accounts.models import User
from vegas.events.models import Event

LEADERS = 10


class EventType(StrEnum):
    OPENED = "tournament.opened"
    CHANGED = "tournament.changed"
    INVITED = "invitation.created"
    ENTERED = "entry.created"
    FINISHED = "game.finished"
    CLOSED = "tournament.closed"
    REVISED = "tournament.revised"
    CANCELLED = "tournament.cancelled"


def opened(tournament: Tournament) -> None:
    _event(EventType.OPENED, tournament).save()


def changed(tournament: Tournament) -> None:
    """Its times, terms or status."""
    _event(EventType.CHANGED, tournament).save()


def invited(tournament: Tournament, player_ids: Iterable[UUID], by: User) -> None:
    _save_all(_event(EventType.INVITED, tournament, id, by=by.pk) for id in player_ids)


def entered(tournament: Tournament, entries: Sequence[Entry], **how: object) -> None:
    """If they did not join by themselves, `by` is the id of whoever entered them, or None for the server.

    `notice` is then the kind of notice that they get, if it is not `entered`.
    """
    _save_all(_event(EventType.ENTERED, tournament, entry.player_id, **how) for entry in entries)


def games_finished(attempts: Sequence[Attempt]) -> None:
    """Attempts of any tournaments, with `tournament` and `game` loaded."""
    _save_all(
        _event(EventType.FINISHED, a.tournament, a.game.player_id, game=a.game_id, attempt=a.pk) for a in attempts
    )


def closed(tournament: Tournament) -> None:
    _event(EventType.CLOSED, tournament, **_results(tournament)).save()


def revised(tournament: Tournament) -> None:
    _event(EventType.REVISED, tournament, **_results(tournament)).save()


def cancelled(tournament: Tournament, by: User | None) -> None:
    _event(EventType.CANCELLED, tournament, by=by.pk if by else None).save()


def _event(type: EventType, tournament: Tournament, player_id: UUID | None = None, **data: Any) -> Event:
    # As it is now, since it may have moved on by the time that the event is read.
    state = {name: getattr(tournament, name) for name in ("status", "opens_at", "closes_at", "revision")}
    return Event(type=type, topic=tournament.pk, player=player_id, data={"tournament": state, **data})


def _results(tournament: Tournament) -> dict[str, Any]:
    table = tournament.tables.get(final=True, superseded_at=None)
    rows = table.rows.filter(position__lte=LEADERS).select_related("entry").order_by("position")
    leaders = [
        {"rank": row.rank, "player": row.entry.player_id, "points": row.points, "scores": tournament.scores(row.cards)}
        for row in rows
    ]
    return {"field": table.size, "leaders": leaders}


def _save_all(events: Iterable[Event]) -> None:
    Event.objects.bulk_create(events, batch_size=1000)
