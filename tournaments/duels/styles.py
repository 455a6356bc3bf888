"""What the house plays at each strength. Every style depends on seen cards alone."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from games import klondike
from games.klondike.moves import DRAW, STOCK

#: How often the gentle house misses a move, and draws.
_OVERSIGHTS = 0.15


class Style(NamedTuple):
    #: It gives None to finish.
    next_move: Callable[[klondike.Position], klondike.Move | None]
    #: Its time over a move, as a share of the usual.
    slowness: float = 1


STEADY = Style(lambda position: klondike.hint(position).move)


def gentle(seed: int) -> Style:
    def next_move(position: klondike.Position) -> klondike.Move | None:
        move = STEADY.next_move(position)
        overlooks = Random(seed + position.move_count).random() < _OVERSIGHTS
        return DRAW if move and overlooks and position.piles[STOCK] else move

    return Style(next_move)


def expert(moves: str) -> Style:
    """It follows the expert's game on the deal. That is longer than one by the hints, so it moves faster."""
    line = dict(enumerate(klondike.read_moves(moves)))
    return Style(lambda position: line.get(position.move_count), slowness=0.6)
