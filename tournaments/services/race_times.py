"""When a race opens and closes, as follows from its terms. Nothing here saves."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from math import ceil
from typing import Any

from django.db.models import Max
from django.utils import timezone

from tournaments.models import Tournament
from tournaments.models.tournament import MAX_TIME_LIMIT
from vegas.exceptions import Invalid

COUNTDOWN = timedelta(seconds=5)
#: How long a race waits for its host, unless `closes_at` says otherwise.
USUAL_WAIT = timedelta(days=3)


def set_waiting(tournament: Tournament, terms: Mapping[str, Any], *, was_race: bool) -> None:
    """A race with no time of its own waits for its host. `terms` have just been set, and `opens_at` may be None."""
    now = timezone.now()
    if not tournament.is_race:
        if tournament.awaiting_start and not terms.get("opens_at"):
            tournament.opens_at = now
        tournament.awaiting_start = False
        return
    had_a_time = was_race and not tournament.awaiting_start
    if "opens_at" in terms:
        tournament.awaiting_start = terms["opens_at"] is None
    elif not was_race:
        tournament.awaiting_start = tournament.opens_at <= now
    if tournament.closes_at is None or (had_a_time and tournament.awaiting_start and "closes_at" not in terms):
        tournament.closes_at = now + USUAL_WAIT
    if tournament.awaiting_start:
        tournament.opens_at, tournament.opening_announced = tournament.closes_at, False


def set_deadline(tournament: Tournament, terms: Mapping[str, Any]) -> None:
    """A race closes when its time has run out. So a later deadline, given alone, is more time for everyone."""
    if not tournament.is_race or tournament.awaiting_start or tournament.time_limit is None:
        return
    end = end_of(tournament)
    if terms.keys() & {"start", "opens_at", "time_limit"}:
        if end <= timezone.now():
            raise Invalid.field("opens_at", "A race that opened then would already be over.")
        tournament.closes_at = min(end, terms.get("closes_at", end))
    elif "closes_at" in terms and tournament.closes_at > end:
        tournament.time_limit += ceil((tournament.closes_at - end).total_seconds())
        if tournament.time_limit > MAX_TIME_LIMIT:
            raise Invalid.field("closes_at", f"A race lasts {MAX_TIME_LIMIT // 86400} days at most.")


def count_down(tournament: Tournament) -> None:
    tournament.awaiting_start, tournament.opens_at = False, timezone.now() + COUNTDOWN
    tournament.closes_at = end_of(tournament)


def end_of(tournament: Tournament) -> datetime:
    """When the time runs out for whoever was granted the most."""
    granted = None if tournament._state.adding else tournament.entries.aggregate(most=Max("extra_seconds"))["most"]
    return tournament.time_up(tournament.opens_at, granted or 0)
