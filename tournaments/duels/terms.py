"""What every duel has in common."""

from dataclasses import replace
from datetime import timedelta
from typing import Any

from django.utils import timezone

from games import klondike
from tournaments.duels.models import Opponent
from tournaments.models import Tournament

PRESETS = {name: replace(rules, undo="safe") for name, rules in klondike.PRESETS.items() if not rules.thoughtful}
TIME_LIMIT = timedelta(minutes=5)
#: How long a seat is kept for a person.
WAITS: dict[str, timedelta] = {Opponent.ANYONE: timedelta(minutes=10), Opponent.LIVE: timedelta(seconds=15)}
#: A duel closes when both have played. This deadline is far off, so that the house still plays after an outage.
_LONGEST = timedelta(days=1)


def duel_terms(preset: str, opponent: str) -> dict[str, Any]:
    terms = {
        "name": "Duel",
        "closes_at": timezone.now() + _LONGEST,
        "rules": PRESETS[preset],
        "max_players": 2,
        "time_limit": int(TIME_LIMIT.total_seconds()),
        "tiebreak": Tournament.Tiebreak.TIME,
    }
    if opponent == Opponent.LIVE:
        return terms | {"start": Tournament.Start.TOGETHER, "watch": Tournament.Watch.PROGRESS}
    if opponent == Opponent.BOT:
        # Room for the house's game, which is dated back. Always the same, or it would give the house's time away.
        terms["opens_at"] = timezone.now() - TIME_LIMIT
    return terms | {"standings": Tournament.Standings.AFTER_PLAY}
