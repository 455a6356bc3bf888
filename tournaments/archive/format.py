"""Version 1 of the archive: its kinds of line, their fields, and the digests that chain them. No Django."""

import json
from collections.abc import Mapping
from datetime import UTC, datetime
from hashlib import sha256
from types import NoneType
from typing import Any

from games.klondike import Malformed
from games.klondike.errors import quote

FORMAT = "vegas-archive"
VERSION = 1

Line = dict[str, Any]

_canonical = json.JSONEncoder(sort_keys=True, separators=(",", ":"), ensure_ascii=False, check_circular=False).encode

_TEXT, _WHOLE, _FLAG = (str,), (int,), (bool,)
_TEXT_OR_NULL, _WHOLE_OR_NULL = (str, NoneType), (int, NoneType)
#: The kinds of line in the order they come, each with the fields that are checked. Digests cover the others.
KINDS: dict[str, dict[str, tuple[type, ...]]] = {
    "tournament": {
        **dict.fromkeys(("id", "name", "ranking", "opens_at", "closes_at", "closed_at"), _TEXT),
        **dict.fromkeys(("revision", "deal_count", "attempts", "games"), _WHOLE),
        **dict.fromkeys(("tiebreak", "planned_close", "source_game"), _TEXT_OR_NULL),
        "time_limit": _WHOLE_OR_NULL,
        "rules": (dict,),
    },
    "ruling": {"action": _TEXT, "player": _TEXT_OR_NULL, "deal": _WHOLE_OR_NULL},
    "deal": {
        "number": _WHOLE,
        "commitment": _TEXT,
        "salt": _TEXT,
        "layout": (dict,),
        "void": _FLAG,
        "par": _WHOLE_OR_NULL,
        "par_moves": _TEXT_OR_NULL,
    },
    "entrant": {"player": _TEXT, "status": _TEXT, "extra_seconds": _WHOLE},
    "game": {
        **dict.fromkeys(("id", "player", "moves", "started_at", "finished_at"), _TEXT),
        **dict.fromkeys(("deal", "attempt", "cards", "score", "move_count"), _WHOLE),
        "deadline": _TEXT_OR_NULL,
    },
    "standing": {"rank": _WHOLE, "player": _TEXT, "points": (int, float), "cards": (list,), "games": (list,)},
    "end": {},
}
#: The same for a competition. The lines from `round` to `match` repeat, with a tournament's archive among them.
COMPETITION_KINDS: dict[str, dict[str, tuple[type, ...]]] = {
    "competition": {"id": _TEXT, "name": _TEXT, "revision": _WHOLE, "stages": (list,)},
    "ruling": KINDS["ruling"],
    "entrant": KINDS["entrant"],
    "round": {"stage": _WHOLE, "number": _WHOLE, "tournament": _TEXT_OR_NULL, "stands": _FLAG},
    "seed": {"player": _TEXT},
    "out": {"player": _TEXT},
    "tournament": {},
    "match": {
        **dict.fromkeys(("players", "cards"), (list,)),
        "slot": _WHOLE,
        "winner": _TEXT_OR_NULL,
        "decided_by": _TEXT,
        "awarded": _FLAG,
    },
    "standing": KINDS["standing"],
    "end": {},
}


def digest_of(line: Mapping[str, Any], previous: str) -> str:
    """Of what the line says, however it is spaced or ordered, and through `previous` of every line before it."""
    content = dict(line)
    content.pop("digest", None)
    return sha256((previous + _canonical(content)).encode(errors="surrogatepass")).hexdigest()


def seal_of(inner: str, previous: str) -> str:
    """Takes the last digest of a round's archive into the chain of its competition."""
    return digest_of({"archive": inner}, previous)


def check_fields(line: Line, fields: Mapping[str, tuple[type, ...]]) -> None:
    kind = line["type"]
    for name, types in fields.items():
        if name not in line:
            raise Malformed(f"This {kind} line has no {name}.")
        if type(line[name]) not in types:
            raise Malformed(f"This {kind} line's {name} cannot be {quote(line[name])}.")


def write_time(moment: datetime | None) -> str | None:
    return moment.astimezone(UTC).isoformat(timespec="microseconds").replace("+00:00", "Z") if moment else None


def read_time(line: Line, name: str) -> datetime:
    try:
        if (moment := datetime.fromisoformat(line[name])).tzinfo:
            return moment
    except (TypeError, ValueError):
        pass
    raise Malformed(f"{name} must be a time like 2030-01-31T20:00:00.000000Z, not {quote(line[name])}.")
