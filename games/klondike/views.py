"""What a player is shown of a position."""

from collections.abc import Sequence
from typing import Any

from games.klondike.cards import Card
from games.klondike.dead import is_dead
from games.klondike.moves import COLUMNS, FOUNDATIONS, STOCK, WASTE
from games.klondike.position import Position


def view(position: Position, *, reveal: bool = False) -> dict[str, Any]:
    """The position as JSON. Unless revealed or thoughtful, nothing in it depends on an unseen card."""
    piles = position.piles
    reveal = reveal or position.rules.thoughtful

    def covered(cards: Sequence[Card]) -> list[Card | None]:
        return list(cards) if reveal else [None] * len(cards)

    return {
        "rules": position.rules.as_json(),
        "board": {
            "tableau": [{"down": covered(position.face_down[n]), "up": piles[n].copy()} for n in COLUMNS],
            "foundations": [piles[n].copy() for n in FOUNDATIONS],
            "waste": piles[WASTE].copy(),
            "stock": covered(piles[STOCK][::-1]),
        },
        "cards": position.cards,
        "score": position.score,
        "won": position.won,
        "dead": is_dead(position),
        "redeals_left": position.redeals_left,
        "move_count": position.move_count,
        "legal_moves": [move.text for move in position.legal_moves()],
    }
