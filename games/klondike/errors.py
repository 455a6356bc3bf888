"""Malformed input and an illegal move are different mistakes."""

import json
from collections.abc import Collection, Mapping
from typing import Literal

Reason = Literal["stock_empty", "no_redeal", "not_available", "does_not_fit", "no_undo", "game_over", "too_many_moves"]

# A refusal may repeat the move and nothing else: more would tell where an unseen card lies.
_EXPLANATIONS: dict[Reason, str] = {
    "stock_empty": "the stock is empty",
    "no_redeal": "a redeal needs an empty stock, a waste and a pass left",
    "not_available": "that card is not face up in a column, on top of the waste or on top of a foundation",
    "does_not_fit": "that card may not go there",
    "no_undo": "there is no move that these rules let you undo",
    "game_over": "the game is already won",
    "too_many_moves": "the game holds as many moves as it can; finish it",
}


class Malformed(ValueError):
    """Input that is not a card, move, deal or rules. The message names the cause."""


class IllegalMove(Exception):
    """A well-formed move that the position does not allow."""

    def __init__(self, move: str, reason: Reason) -> None:
        super().__init__(move, reason)
        self.move = move
        self.reason = reason

    def __str__(self) -> str:
        return explain(self.move, self.reason)


def explain(move: str, reason: Reason) -> str:
    return f"{move} cannot be played: {_EXPLANATIONS[reason]}."


def quote(value: object) -> str:
    """A short, printable form of something a user sent, for an error message."""
    if isinstance(value, Mapping):
        return "an object"
    if isinstance(value, list | tuple):
        return "a list"
    if isinstance(value, int) and value.bit_length() > 128:
        return "a very large number"
    if isinstance(value, str) and len(value) > 40:
        value = value[:40] + "…"
    return json.dumps(value, ensure_ascii=False, default=str).encode(errors="backslashreplace").decode()


def refuse_unknown_fields(given: Mapping[str, object], known: Collection[str], owner: str) -> None:
    for name in given:
        if name not in known:
            raise Malformed(f"{quote(name)} is not a field of {owner}. Use {', '.join(known)}.")
