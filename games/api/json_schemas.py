"""JSON Schemas for the values that the rules read and write."""

from typing import Any

from games.klondike import PRESETS
from games.klondike.cards import RANKS, SUITS
from games.klondike.deals import MAX_SEED_LENGTH
from games.klondike.rules import CHOICES

Json = dict[str, Any]


def _object(name: str, properties: Json, *, required: bool = True) -> Json:
    schema = {"x-name": name, "type": "object", "properties": properties, "additionalProperties": False}
    return schema | {"required": list(properties)} if required else schema


def _list(items: Json, least: int, most: int) -> Json:
    return {"type": "array", "items": items, "minItems": least, "maxItems": most}


def _choice(rule: str, kind: str = "string") -> Json:
    return {"x-name": f"Rules{rule.title()}", "type": kind, "enum": list(CHOICES[rule])}


_CARD = f"[{RANKS}][{SUITS}]"
_TYPED_CARD = {"type": "string", "description": "Like `TD`, `10d` or `10♦`."}
_PRESET = {"x-name": "Preset", "type": "string", "enum": list(PRESETS)}
_OVERRIDES = {
    "preset": _PRESET,
    "draw": _choice("draw", "integer"),
    "passes": {"type": ["integer", "null"], "minimum": 1, "maximum": 10, "description": "Null for no limit."},
    "spaces": _choice("spaces"),
    "thoughtful": {"type": "boolean"},
    "undo": _choice("undo"),
    "scoring": _choice("scoring"),
}
_PYSOL = {
    "description": "A PySolFC game number, from 1 to 10²⁰−1.",
    "oneOf": [{"type": "string", "pattern": r"^\s*[0-9]{1,40}\s*$"}, {"type": "integer", "minimum": 1}],
}
_LAYOUT = _object(
    "LayoutInput", {"tableau": _list(_list(_TYPED_CARD, 1, 7), 7, 7), "stock": _list(_TYPED_CARD, 24, 24)}
)

CARD = {"x-name": "Card", "type": "string", "pattern": f"^{_CARD}$", "description": "A rank and a suit."}
MOVE = {
    "x-name": "Move",
    "type": "string",
    "pattern": f"^([DRU]|{_CARD}>([1-7]|F[1-4]?))$",
    "description": "`D` draws, `R` redeals and `U` undoes. `9H>3` goes to a column and `AS>F` to a foundation.",
}
MOVES = {
    "x-name": "MovesInput",
    "description": "Like `D 9H>3 AS>F`, in any case, or a list of such.",
    "oneOf": [{"type": "string"}, {"type": "array", "items": {"type": "string"}}],
}
SEED = {
    "x-name": "Seed",
    "description": f"Up to {MAX_SEED_LENGTH} characters in Unicode NFC. An integer means its decimal text.",
    "oneOf": [{"type": "string", "minLength": 1, "maxLength": 4 * MAX_SEED_LENGTH}, {"type": "integer"}],
}
DEAL = {
    "x-name": "DealInput",
    "oneOf": [
        _object("DealBySeed", {"seed": SEED}),
        _object("DealByPysol", {"pysol": _PYSOL}),
        _object("DealByLayout", {"layout": _LAYOUT}),
    ],
}
RULES = {
    "x-name": "RulesInput",
    "description": "A preset, or a `preset` (by default `vegas`) with the fields to override.",
    "oneOf": [_PRESET, _object("CustomRules", _OVERRIDES, required=False)],
}
