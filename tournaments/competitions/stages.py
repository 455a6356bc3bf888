"""A competition's stages: their defaults, which fields go together, and how they read."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from datetime import timedelta
from typing import Any

from django.utils import timezone

from tournaments.pairing import stages as pairing
from tournaments.pairing.facts import Stage
from tournaments.services.validation import TERMS_OF_PLAY, check_terms
from vegas.accounts.models import User
from vegas.exceptions import Invalid

MAX_STAGES = 10
MAX_SWISS_ROUNDS = 30
SHORTEST_ROUND, LONGEST_ROUND = 60, 90 * 86400
USUAL_OPEN_FOR, USUAL_PAUSE, USUAL_MATCH_DEALS = 86400, 60, 3
_ONLY_IN = {"rounds": "swiss", "group_size": "round_robin", "third_place": "knockout"}
_LAST_ROUNDS = ["Final", "Semi-finals", "Quarter-finals"]


def check_stages(actor: User, given: Sequence[Mapping[str, Any]], kept: Sequence[object] = ()) -> list[dict[str, Any]]:
    """As they are stored. One that equals a stage in `kept` needs no right to make it rated."""
    stages = []
    for number, fields in enumerate(given, 1):
        try:
            stages.append(_check_stage(None, fields, is_last=number == len(given)))
            if stages[-1] not in kept:
                _check_stage(actor, fields, is_last=number == len(given))
        except Invalid as refusal:
            faults = [f"Stage {number}, {name}: {' '.join(why)}" for name, why in refusal.errors.items()]
            raise Invalid({"stages": faults}) from None
    return stages


def _check_stage(actor: User | None, fields: Mapping[str, Any], *, is_last: bool) -> dict[str, Any]:
    if "format" not in fields:
        raise Invalid.field("format", "This field is required.")
    stage = Stage.read(fields)
    for name, format in _ONLY_IN.items():
        if getattr(stage, name) and stage.format != format:
            raise Invalid.field(name, f"Only a {format} stage has this.")
    if is_last and stage.advance:
        raise Invalid.field("advance", "Nobody goes on from the last stage.")
    if not is_last and not stage.advance:
        raise Invalid.field("advance", "Say how many go on to the next stage.")
    if stage.advance == 1 and not stage.group_size:
        raise Invalid.field("advance", "The next stage needs two players or more.")
    terms = {name: fields[name] for name in TERMS_OF_PLAY if name in fields}
    terms.setdefault("deal_count", 1 if stage.format == "field" else USUAL_MATCH_DEALS)
    now = timezone.now()
    sample = check_terms(actor, {"name": "A round", "opens_at": now, "closes_at": now + timedelta(days=1), **terms})
    return {
        **asdict(stage),
        "open_for": fields.get("open_for", USUAL_OPEN_FOR),
        "pause": fields.get("pause", USUAL_PAUSE),
        **{name: getattr(sample, name) for name in TERMS_OF_PLAY},
        "rules": sample.rules.as_json(),
    }


def round_name(stages: Sequence[Stage], stage: int, number: int, players: int) -> str:
    """`players` is how many began the stage."""
    format = stages[stage - 1].format
    if format == "field":
        return "Qualifier" if stage < len(stages) else "Final"
    if format == "knockout":
        to_come = (players - 1).bit_length() - number
        return _LAST_ROUNDS[to_come] if to_come < len(_LAST_ROUNDS) else f"Round of {2 ** (to_come + 1)}"
    return f"{'Swiss' if format == 'swiss' else 'Group'} round {number}"


def outlook(stages: Sequence[Mapping[str, Any]], players: int) -> list[dict[str, Any]]:
    """For each stage, with that many entrants: its `players`, `round_count`, most `seconds`, and a `note` or none."""
    rows: list[dict[str, Any]] = []
    for stage, (count, rounds) in zip(stages, pairing.forecast(list(map(Stage.read, stages)), players), strict=True):
        length = min(stage["open_for"], stage["time_limit"]) if stage["start"] == "together" else stage["open_for"]
        pauses = rounds if rows else max(rounds - 1, 0)
        note = ""
        if rounds and (stage["rounds"] or 0) > rounds:
            note = f"With {count} players everyone has met after {rounds} round(s), so it has no more."
        seconds = rounds * length + pauses * stage["pause"]
        rows.append({"players": count, "round_count": rounds, "seconds": seconds, "note": note})
    return rows
