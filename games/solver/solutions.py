"""The best result from a position, with a line that reaches it."""

from dataclasses import dataclass

from games.klondike import Position
from games.solver.lines import line_of
from games.solver.search import Search
from games.solver.states import board_of, state_of
from games.solver.transpositions import MOST_POSITIONS

#: The most that memory allows. A larger budget counts as this one.
DEFAULT_BUDGET = MOST_POSITIONS


@dataclass(frozen=True, slots=True)
class Solution:
    cards: int
    #: True when no line does better. Otherwise the best result is "at least `cards`".
    exact: bool
    #: A line from the position that ends with `cards` home.
    moves: str
    #: How much of the budget was spent.
    positions: int = 0


def solve(position: Position, *, budget: int = DEFAULT_BUDGET, goal: int = 52) -> Solution:
    """Search up to `budget` positions with every card known, stopping early once `goal` cards are home.

    The same arguments always give the same answer. `position` is left as it was.
    """
    board = board_of(position)
    search = Search(board, budget)
    exact = search.explore(state_of(board, position), goal)
    return Solution(search.cards, exact, line_of(position, board, search.steps, search.cards), search.positions)
