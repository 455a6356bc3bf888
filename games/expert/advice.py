"""The expert's advice, and its own play."""

from collections.abc import Iterator
from dataclasses import dataclass

from games.expert.choosing import DEFAULT_SAMPLES, choose
from games.expert.lines import line_of
from games.expert.reasons import reason_for
from games.expert.sight import Sight, sight_of
from games.expert.values import Table
from games.klondike import Move, Position, read_moves

#: The most samples behind the values that advice gives.
_VALUING_SAMPLES = 1000


@dataclass(frozen=True, slots=True)
class Value:
    #: A move, with any that prepare it. Empty is to finish.
    moves: str
    #: The cards expected home at the end, and the standard error of that.
    cards: float
    error: float


@dataclass(frozen=True, slots=True)
class Advice:
    best: Value
    #: The other sensible moves, best first.
    others: list[Value]
    reason: str


def advise(sight: Sight, *, samples: int = DEFAULT_SAMPLES) -> Advice:
    """The same sight always gets the same advice. It is never an undo."""
    table = Table(sight)
    chosen = choose(table, samples)
    options = [chosen, *(option for option in table.options()[0] if option != chosen)]
    # On new deals, since those that chose the best one flatter it.
    valued = table.value(options, min(samples, _VALUING_SAMPLES))
    best, *others = (Value(line_of(table, option), *value) for option, value in zip(options, valued, strict=True))
    others.sort(key=lambda value: -value.cards)
    runner_up = (others[0].moves, best.cards - others[0].cards) if others else None
    return Advice(best, others, reason_for(table.position, best.moves, best.cards, runner_up))


def play(position: Position, *, samples: int = DEFAULT_SAMPLES) -> Iterator[Move]:
    """Follow the advice to the end of the game, on `position`. Each move is yielded once it is made."""
    while True:
        table = Table(sight_of(position))
        moves = read_moves(line_of(table, choose(table, samples)))
        if not moves:
            return
        yield from map(position.play, moves)
