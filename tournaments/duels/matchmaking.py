"""Finding a player a duel: the one that they are in, a free seat, or a new one."""

from datetime import datetime
from uuid import UUID

from django.db.models import F, QuerySet
from django.db.models.functions import Abs
from django.utils import timezone

from games.analysis import deal_pool
from games.analysis.models import Difficulty
from tournaments.duels import seats
from tournaments.duels.models import FreeSeat, Opponent
from tournaments.duels.terms import PRESETS, WAITS, duel_terms
from tournaments.models import Tournament
from tournaments.people.duel_ratings import skill_of
from tournaments.services.tournaments import create_tournament
from vegas.accounts.account import lock_account
from vegas.accounts.friends import blocked_among
from vegas.accounts.models import User
from vegas.db.batches import batches
from vegas.db.locks import locked
from vegas.http import rate_limits

NEW_DUELS = rate_limits.Rate("new duels", 240, rate_limits.HOUR)
#: The gap in duel rating that a new seat accepts, and how much it grows each second.
FIRST_BAND, BAND_GROWTH = 200, 5
_SEATS_AT_ONCE = 50


def find_duel(player: User, preset: str, opponent: str) -> tuple[UUID, bool]:
    """The duel's tournament, and whether the player is new to it."""
    with lock_account(player):
        if present := _present_duel(player):
            return present, False
        NEW_DUELS.spend(str(player.pk))
        if opponent == Opponent.BOT:
            duel = _open_duel(player, preset, opponent)
            seats.seat_player(duel, User.objects.house())
            return duel.pk, True
        rating = skill_of(player.pk).rating
        # One at a time, or two who ask together would each open a duel and miss the other.
        with locked(f"duel seats:{preset}:{opponent}"):
            if taken := _join_nearest(player, rating, preset, opponent):
                return taken, True
            duel = _open_duel(player, preset, opponent)
            seats.keep_free(duel, opponent, opener=player, rating=rating, preset=preset)
            return duel.pk, True


def _present_duel(player: User) -> UUID | None:
    # The wait is read first: it ends in the transaction that starts the game, so one of the two is always found.
    if waiting := seats.free_seats().filter(opener=player, opponent=Opponent.LIVE).first():
        return waiting.tournament_id
    playing = player.games.filter(finished_at=None, deadline__gt=timezone.now(), attempts__tournament__is_duel=True)
    return playing.values_list("event", flat=True).first()


def _join_nearest(player: User, rating: int, preset: str, opponent: str) -> UUID | None:
    now = timezone.now()
    suitable = (seat for seat in _nearest_first(player, rating, preset, opponent) if _is_in_band(seat, rating, now))
    for batch in batches(suitable, _SEATS_AT_ONCE):
        blocked = blocked_among(player, {seat.opener_id for seat in batch})
        for seat in batch:
            if seat.opener_id not in blocked and seats.take_free_seat(seat.tournament_id, player):
                return seat.tournament_id
    return None


def _nearest_first(player: User, rating: int, preset: str, opponent: str) -> QuerySet[FreeSeat]:
    fresh = seats.free_seats().filter(created_at__gt=timezone.now() - WAITS[opponent])
    alike = fresh.filter(preset=preset, opponent=opponent, opener__is_active=True).exclude(opener=player)
    return alike.order_by(Abs(F("rating") - rating), "created_at", "pk")


def _is_in_band(seat: FreeSeat, rating: int, now: datetime) -> bool:
    """Those who wait live have too few seconds to be choosy."""
    band = FIRST_BAND + BAND_GROWTH * (now - seat.created_at).total_seconds()
    return seat.opponent == Opponent.LIVE or abs(seat.rating - rating) <= band


def _open_duel(player: User, preset: str, opponent: str) -> Tournament:
    terms = duel_terms(preset, opponent)
    if deal_pool.reserve_deal(PRESETS[preset], Difficulty.PROFITABLE):
        terms["difficulty"] = Difficulty.PROFITABLE
    # Fair-play flags are for an organizer to review, and a duel has none.
    duel = create_tournament(None, terms, is_duel=True, flags_checked=True)
    seats.seat_player(duel, player)
    return duel
