"""A duel's two seats. Whoever sits is dealt in as soon as the duel runs, so a seat that has seen the cards is kept."""

from datetime import timedelta
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from tournaments.duels import house
from tournaments.duels.models import FreeSeat, Opponent
from tournaments.duels.terms import WAITS
from tournaments.locks import lock_tournament
from tournaments.models import Tournament
from tournaments.services import attempts, deals, entries, event_log, race_times
from vegas.accounts.models import User
from vegas.db.compiled import compiled

SWEEP_EVERY = timedelta(seconds=1)


def free_seats() -> QuerySet[FreeSeat]:
    """Not those of duels that were given up, which stay until they fall due."""
    return FreeSeat.objects.filter(tournament__state=Tournament.State.READY)


def keep_free(duel: Tournament, opponent: str, **opener: Any) -> None:
    due_at = timezone.now() + WAITS[opponent]
    if opponent == Opponent.LIVE:
        due_at -= SWEEP_EVERY  # so that the wait is over in time, whenever the sweep comes
    FreeSeat.objects.create(tournament=duel, opponent=opponent, due_at=due_at, **opener)


def take_free_seat(duel_id: UUID, player: User) -> bool:
    """False if someone else came first, or the duel was given up."""
    with lock_tournament(duel_id) as duel:
        was_free, _ = FreeSeat.objects.filter(tournament=duel).delete()
        if not was_free or duel.status not in ("scheduled", "open"):
            return False
        seat_player(duel, player)
        return True


def give_to_house(seat: FreeSeat) -> None:
    take_free_seat(seat.tournament_id, User.objects.house())


def end_overdue_wait(player: User) -> None:
    """So that a player who asks never waits for the sweep."""
    if _live_waits(player.pk):
        for seat in FreeSeat.objects.due().filter(opener=player, opponent=Opponent.LIVE):
            give_to_house(seat)


@compiled
def _live_waits(player_id: UUID) -> QuerySet[FreeSeat]:
    return FreeSeat.objects.owed().filter(opener=player_id, opponent=Opponent.LIVE)


def seat_player(duel: Tournament, player: User) -> None:
    """The caller holds the duel's lock, or has just created it."""
    entries.enter(duel.pk, [player.pk], by=player)
    duel.refresh_from_db()
    if not duel.is_race:
        _deal_in(duel, player)
    elif duel.is_full:
        _start_race(duel)
        for entry in duel.entries.select_related("player"):
            _deal_in(duel, entry.player)


def _start_race(duel: Tournament) -> None:
    """With no countdown, since both have asked to play now."""
    duel.awaiting_start, duel.opens_at = False, timezone.now()
    duel.closes_at = race_times.end_of(duel)
    duel.save()
    event_log.changed(duel)
    deals.announce_if_open(duel)


def _deal_in(duel: Tournament, player: User) -> None:
    game, _ = attempts.start_attempt(player, duel.pk, 1)
    if player.is_bot:
        house.play(duel, game)
