"""When the house moves. Pure: a game's plan can be made again from its log after any restart."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from games import klondike
from tournaments.duels.styles import STEADY, Style

# The least and most seconds that each takes.
_FIRST_LOOK = (1.0, 3.0)
_QUICK_MOVE = (0.8, 2.0)
_OTHER_MOVE = (1.5, 3.5)
_GIVING_UP = (2.0, 5.0)


class Step(NamedTuple):
    #: From the start of the game.
    seconds: float
    #: None is to finish.
    move: klondike.Move | None


def steps(position: klondike.Position, log: Sequence[str], seed: int, style: Style = STEADY) -> Iterator[Step]:
    """The rest of a game in that style. It makes the moves on `position` as it goes."""
    chance = Random(seed)
    seconds = chance.uniform(*_FIRST_LOOK)
    for text in log:
        seconds += style.slowness * chance.uniform(*_time_for(text))
    while not position.won:
        move = style.next_move(position)
        seconds += style.slowness * chance.uniform(*(_time_for(move.text) if move else _GIVING_UP))
        yield Step(seconds, move)
        if move is None:
            return
        position.play(move)


def _time_for(move: str) -> tuple[float, float]:
    """Turning the stock and putting a card home take less thought than building."""
    builds = ">" in move and ">F" not in move
    return _OTHER_MOVE if builds else _QUICK_MOVE
