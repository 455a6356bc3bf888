"""The six choices that make a variant, and their presets."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from games.klondike.errors import Malformed, quote, refuse_unknown_fields

CHOICES: dict[str, tuple[object, ...]] = {
    "draw": (1, 3),
    "passes": (*range(1, 11), None),
    "spaces": ("kings", "any"),
    "thoughtful": (False, True),
    "undo": ("unlimited", "safe", "none"),
    "scoring": ("vegas", "win"),
}

DECK_PRICE = 52
CARD_VALUE = 5


@dataclass(frozen=True, slots=True)
class Rules:
    """Always valid: a value outside `CHOICES` raises `Malformed`. The defaults are the Vegas game."""

    draw: int = 1
    passes: int | None = 1
    spaces: Literal["kings", "any"] = "kings"
    thoughtful: bool = False
    undo: Literal["unlimited", "safe", "none"] = "unlimited"
    scoring: Literal["vegas", "win"] = "vegas"

    def __post_init__(self) -> None:
        for name, choices in CHOICES.items():
            value = getattr(self, name)
            # Python holds True and 1.0 equal to 1, so the types are compared too.
            if value not in choices or type(value) is not type(choices[choices.index(value)]):
                raise Malformed(f"{name} must be one of {', '.join(map(quote, choices))}, not {quote(value)}.")

    def score(self, cards: int) -> int:
        """The score of a position with that many cards on the foundations."""
        return vegas_score(cards) if self.scoring == "vegas" else int(cards == 52)

    def as_json(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in CHOICES}


def vegas_score(cards: int) -> int:
    return CARD_VALUE * cards - DECK_PRICE


VEGAS = Rules()
PRESETS: dict[str, Rules] = {
    "vegas": VEGAS,
    "vegas3": Rules(draw=3, passes=3),
    "klondike": Rules(passes=None, scoring="win"),
    "klondike3": Rules(draw=3, passes=None, scoring="win"),
    "thoughtful": Rules(passes=None, thoughtful=True, scoring="win"),
}


def read_rules(value: object) -> Rules:
    """Read a preset's name, or an object with an optional `preset` and fields that override it."""
    if isinstance(value, Mapping):
        refuse_unknown_fields(value, ("preset", *CHOICES), "rules")
        overrides = dict(value)
        return replace(_preset(overrides.pop("preset", "vegas")), **overrides)
    return _preset(value)


def _preset(name: object) -> Rules:
    if isinstance(name, str) and name in PRESETS:
        return PRESETS[name]
    raise Malformed(f"{quote(name)} is not a preset. Use one of {', '.join(PRESETS)}.")
