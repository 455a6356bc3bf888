"""Where a game fell short of par."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from games.klondike import Deal, Move, Position, Rules, read_moves, restore, snapshot
from games.klondike.moves import COLUMNS, UNDO
from games.solver.cardsets import NUMBER
from games.solver.lines import line_of
from games.solver.search import Search
from games.solver.solutions import DEFAULT_BUDGET, Solution, solve
from games.solver.states import HOMEWARD, Board, State, board_of, state_of


@dataclass(frozen=True, slots=True)
class TurningPoint:
    """A move after which the best reachable result fell. The fall itself is always proved, and so is `after`."""

    #: The move's place in the stored log, from 0.
    move_index: int
    move: str
    before: int
    after: int
    #: A move that would have kept `before` within reach.
    better: str
    #: False when the best result before the move is only known to be at least `before`.
    exact: bool


@dataclass(frozen=True, slots=True)
class Review:
    par: Solution
    #: The cards that the player got home.
    cards: int
    #: The most that could still have been reached from where the player stopped.
    reachable: int
    #: False when the budget ran out. `reachable` is then "at least", and early turning points may be missing.
    exact: bool
    turning_points: list[TurningPoint]


class _Moment(NamedTuple):
    """A position of the final line, and the move that the player made in it."""

    saved: bytes
    state: State
    move_index: int
    move: Move


def review(deal: Deal, rules: Rules, moves: str, *, budget: int = 2 * DEFAULT_BUDGET) -> Review:
    """Compare a stored log, less its undone moves, with perfect play. Half of the budget may go to finding par.

    Raises `Malformed` or `IllegalMove` if the log is not a game of this deal.
    """
    start = Position(deal.layout, rules)
    board = board_of(start)
    moments, end = _final_line(start, board, read_moves(moves))
    par = solve(start, budget=budget // 2)
    goal = par.cards if par.exact else 52

    # Going backwards the best result only rises, so every position ruled out stays ruled out:
    # one search serves the whole line, at about the cost of one solve.
    search = Search(board, budget - par.positions)
    proved = search.explore(state_of(board, end), goal) or search.cards == goal
    reachable, steps, found_at = search.cards, search.steps, len(moments)
    turning_points = []
    for number, moment in reversed(list(enumerate(moments))):
        if not proved or search.cards == goal:
            break
        after = search.cards
        proved = search.explore(moment.state, goal) or search.cards == goal
        if search.cards > after:
            steps, found_at = search.steps, number
            better = line_of(restore(moment.saved, rules), board, steps, search.cards).split()[0]
            turning_points.append(
                TurningPoint(moment.move_index, moment.move.text, search.cards, after, better, proved)
            )

    if search.cards > par.cards:
        line = line_of(start, board, _steps_of(moments[:found_at]) + steps, search.cards)
        par = replace(par, cards=search.cards, moves=line)
    return Review(replace(par, exact=par.exact or proved), end.cards, reachable, proved, turning_points[::-1])


def _final_line(start: Position, board: Board, log: list[Move]) -> tuple[list[_Moment], Position]:
    played = start.copy()
    kept: list[int] = []
    for index, move in enumerate(log):
        played.play(move)
        if move is UNDO:
            kept.pop()
        else:
            kept.append(index)

    position, moments = start.copy(), []
    for index in kept:
        moments.append(_Moment(snapshot(position), state_of(board, position), index, log[index]))
        position.play(log[index])
        position.trail.clear()  # Or each snapshot would hold the whole game so far.
    return moments, position


def _steps_of(moments: list[_Moment]) -> list[int]:
    """The player's moves as steps, which leave out draws and slides."""
    return [
        NUMBER[move.card] + (0 if move.target in COLUMNS else HOMEWARD)
        for _, state, _, move in moments
        if move.card and not (move.target in COLUMNS and state.built >> NUMBER[move.card] & 1)
    ]
