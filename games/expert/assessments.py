"""Judging a game by what its player had seen at each choice."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from math import prod
from typing import NamedTuple

from games.expert.choosing import DEFAULT_SAMPLES, choose
from games.expert.lines import line_of
from games.expert.plays import FINISH, PASS
from games.expert.sight import shown, sight_of
from games.expert.values import Table
from games.klondike import Card, Deal, Move, Position, Rules, read_moves
from games.klondike.moves import COLUMNS, DRAW, STOCK, UNDO, WASTE
from games.solver.cardsets import NUMBER
from games.solver.states import HOMEWARD

#: A mistake costs at least this many cards, and this many times its error.
MISTAKE_CARDS, MISTAKE_ERRORS = 0.3, 3
_COMPARING_SAMPLES = 2000
#: A game has under 200 turns, unless its player goes round in circles. Turns past this many are not judged.
MOST_TURNS = 400


@dataclass(frozen=True, slots=True)
class Choice:
    #: Where the choice began in the stored log, from 0.
    move_index: int
    #: The player's move and the expert's, each with any that prepare it. Empty is to finish.
    played: str
    best: str
    #: The cards that `played` is expected to lose against `best`, and the standard error of that.
    #: It is below zero where `played` did better on the sampled deals.
    cost: float
    error: float
    mistake: bool
    #: Undo had shown the player cards that were covered again, and the expert was told them.
    looked: bool


@dataclass(frozen=True, slots=True)
class Assessment:
    """The cards that got home are `expected + luck + play`."""

    #: What sound play expects from the opening position.
    expected: float
    luck: float
    #: Zero, less the cost of every choice.
    play: float
    #: The percentage of the expected cards that the choices kept. None if the game had no choice.
    accuracy: float | None
    looked: bool
    choices: list[Choice]


class _Moment(NamedTuple):
    """A move that was never undone, and every card that had been seen when it was made."""

    move_index: int
    move: Move
    seen: frozenset[Card]


class _Turn(NamedTuple):
    """Moves that could be taken back, and then one that makes progress. The last turn of a game finishes it."""

    move_index: int
    start: Position
    moves: list[Move]
    #: The last move as a play, or `FINISH` if every move only prepares.
    play: int
    seen: frozenset[Card]


def assess(deal: Deal, rules: Rules, moves: str, *, samples: int = DEFAULT_SAMPLES) -> Assessment:
    """Judge a stored log, less its undone moves. Raises `Malformed` or `IllegalMove` if it is no game of this deal."""
    start = Position(deal.layout, rules)
    opening = Table(sight_of(start))
    [(expected, _)] = opening.value([choose(opening, samples)], _COMPARING_SAMPLES)
    end = start.copy()
    turns = islice(_turns(start, _final_line(end, read_moves(moves))), MOST_TURNS)
    judged = [found for turn in turns if (found := _judge(turn, samples))]
    choices = [choice for choice, _ in judged]
    cost = sum(choice.cost for choice in choices)
    accuracy = 100 * min(1, prod(kept for _, kept in judged)) if judged else None
    looked = any(choice.looked for choice in choices)
    return Assessment(expected, end.cards - expected + cost, -cost, accuracy, looked, choices)


def _final_line(position: Position, log: list[Move]) -> list[_Moment]:
    """It plays the log on `position`. The line ends with a moment for the finish, whose move means nothing."""
    line: list[_Moment] = []
    seen = frozenset(shown(position))
    for index, move in enumerate(log):
        position.play(move)
        if move is UNDO:
            line.pop()
        else:
            line.append(_Moment(index, move, seen))
        if not seen >= (visible := shown(position)):
            seen |= visible
    return [*line, _Moment(len(log), UNDO, seen)]


def _turns(position: Position, line: list[_Moment]) -> Iterator[_Turn]:
    """It plays the line on `position`."""
    start, first = position.copy(), 0
    for number, (_, move, seen) in enumerate(line):
        play = FINISH if move is UNDO else _as_play(position, move, seen)
        if play is not None and not position.won:
            moves = [moment.move for moment in line[first : number + 1] if moment.move is not UNDO]
            yield _Turn(line[first].move_index, start, moves, play, seen)
        if move is not UNDO:
            position.play(move)
            position.trail.clear()
        if play is not None:
            start, first = position.copy(), number + 1


def _as_play(position: Position, move: Move, seen: frozenset[Card]) -> int | None:
    """None for a move that only prepares: a slide, a card taken back, a redeal or a draw of seen cards."""
    piles = position.piles
    if not move.card:
        return PASS if move is DRAW and not seen.issuperset(piles[STOCK][-position.rules.draw :]) else None
    if move.target not in COLUMNS:
        return NUMBER[move.card] + HOMEWARD
    may_start = move.card[0] == "K" or position.rules.spaces == "any"
    leaves = any(piles[n][:1] == [move.card] and (position.face_down[n] or not may_start) for n in COLUMNS)
    return NUMBER[move.card] if leaves or piles[WASTE][-1:] == [move.card] else None


def _judge(turn: _Turn, samples: int) -> tuple[Choice, float] | None:
    """The choice, and the share of the expected cards that it kept. None if there was nothing to choose."""
    table = Table(sight_of(turn.start, turn.seen))
    preparation = turn.moves if turn.play == FINISH else turn.moves[:-1]
    mine, best = table.option_after(preparation, turn.play), choose(table, samples)
    if table.outcome(mine) != table.outcome(best):
        cards, cost, error = table.compare(best, mine, _COMPARING_SAMPLES)
    elif len(table.options()[0]) > 1:
        cards = cost = error = 0.0
    else:
        return None
    choice = Choice(
        turn.move_index,
        "" if turn.play == FINISH else " ".join(move.text for move in turn.moves),
        line_of(table, best),
        cost,
        error,
        mistake=cost >= max(MISTAKE_CARDS, MISTAKE_ERRORS * error),
        looked=not turn.seen <= shown(turn.start),
    )
    return choice, 1 - cost / cards if cards else 1
