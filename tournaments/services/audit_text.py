"""Old and new values in plain words, for the audit log."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from django.utils import dateformat, timezone

from games.klondike import Rules

MOMENT = "D j M Y, H:i T"

#: What people call the terms and fields whose names in the API are not plain words.
NAMES = {
    "opens_at": "the opening",
    "closes_at": "the deadline",
    "time_zone": "the time zone",
    "deal_count": "the number of deals",
    "time_limit": "the time limit",
    "max_players": "the most players",
    "allow_guests": "whether guests can play",
    "invited_only": "whether only listed players can play",
    "entries_close_at": "the end of entries",
    "waiting_list": "whether there is a waiting list",
    "team_size": "the players who count for a team",
    "starts_at": "the start",
    "open_for": "how long a round stays open",
    "best_of": "the best rounds that count",
    "close_when_done": "whether a round closes once all have played",
    "members_invite": "whether members may invite",
}
_OTHER_NAMES = {
    **{name: f"the {name}" for name in ("name", "schedule", "ranking", "tiebreak", "difficulty", "visibility")},
    **{name: f"the {name}" for name in ("team", "division", "teams", "divisions", "description", "stages")},
    "standings": "when standings show",
    "watch": "what spectators see",
    "start": "when players start",
    "attempts": "the attempts at each deal",
    "draw": "cards drawn at a time",
    "passes": "times through the stock",
    "spaces": "what an empty column takes",
    "thoughtful": "every card face up",
}
_TOO_LONG = ("description", "teams", "divisions", "stages", "metadata")
_WHEN_EMPTY = {
    **dict.fromkeys(("time_limit", "max_players", "passes"), "no limit"),
    "opens_at": "when the host starts it",
    "open_for": "until the next",
    "best_of": "all",
}


def moment(when: datetime, zone: str) -> str:
    return dateformat.format(timezone.localtime(when, ZoneInfo(zone)), MOMENT)


def describe(old: Mapping[str, Any], new: Mapping[str, Any]) -> list[str]:
    """A sentence for each value that differs. A time is given in the `time_zone` that stands beside it."""
    before, after = _spread(old), _spread(new)
    sentences = []
    for name in after:
        if before[name] != after[name]:
            label = (NAMES | _OTHER_NAMES).get(name, name)
            values = "" if name in _TOO_LONG else f" from {_in_words(name, before)} to {_in_words(name, after)}"
            sentences.append(f"Changed {label}{values}.")
    return sentences


def _spread(values: Mapping[str, Any]) -> dict[str, Any]:
    """With each rule of the game as a value of its own."""
    spread: dict[str, Any] = {}
    for name, value in values.items():
        spread |= value.as_json() if isinstance(value, Rules) else {name: value}
    return spread


def _in_words(name: str, values: Mapping[str, Any]) -> str:
    value = values[name]
    if value is None or value == "":
        return _WHEN_EMPTY.get(name, "none")
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, datetime):
        return moment(value, values["time_zone"])
    if name in ("time_limit", "open_for"):
        return _length(value)
    if name == "name":
        return f"“{value}”"
    return str(value).replace("_", " ") if name == "standings" else str(value)


def _length(seconds: int) -> str:
    unit, size = next(pair for pair in (("hour", 3600), ("minute", 60), ("second", 1)) if seconds % pair[1] == 0)
    return f"1 {unit}" if seconds == size else f"{seconds // size} {unit}s"
