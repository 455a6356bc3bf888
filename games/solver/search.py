"""Depth-first search for the most cards home."""

from typing import NamedTuple

import numpy as np

from games.solver.ceiling import ceiling
from games.solver.choices import MOST_STEPS, choose
from games.solver.compiler import compiled, count, entry_point
from games.solver.states import Array, Board, State, after
from games.solver.transpositions import MOST_POSITIONS, Transpositions, grown, is_news, new_table

DEEPEST = 2000
_PROGRESS = np.dtype([(name, np.int64) for name in ("depth", "positions", "best", "best_length", "too_deep")])


class Path(NamedTuple):
    """The line being tried, by depth. It lives outside the compiled loop, so that the loop can pause and resume."""

    states: Array
    steps: Array
    step_count: Array
    tried: Array
    best_steps: Array


class Search:
    """Looks for lines that beat the best so far, from one state or from several on the same board.

    Without `shortcuts` it tries every step from every state, which is the standard that they are tested against.
    """

    def __init__(self, board: Board, budget: int, *, shortcuts: bool = True) -> None:
        self._board, self._budget, self._shortcuts = board, min(budget, MOST_POSITIONS), shortcuts
        self._table = new_table()
        self._progress = np.zeros(1, _PROGRESS)
        self._path = Path(
            np.empty((DEEPEST, len(State._fields)), np.int64),
            np.empty((DEEPEST, MOST_STEPS), np.int64),
            *np.empty((3, DEEPEST), np.int8),
        )

    @property
    def cards(self) -> int:
        return int(self._progress["best"][0])

    @property
    def steps(self) -> list[int]:
        """The line to `cards`, from the state that it was found from."""
        return list(self._path.best_steps[: self._progress["best_length"][0]].tolist())

    @property
    def positions(self) -> int:
        return int(self._progress["positions"][0])

    def explore(self, start: State, goal: int) -> bool:
        """Search until `cards` reaches the goal, and say whether it is proved that no line from `start` beats it.

        What one call proves, the next builds on. After a call that proves nothing, the search is spent.
        """
        self._progress["depth"] = -1
        while True:
            if self._table.room <= min(self.positions, MOST_POSITIONS):
                self._table = grown(self._table)
            limit = min(self._budget, self._table.room)
            proved = _explore(self._board, start, self._path, self._table, self._progress, limit, goal, self._shortcuts)
            if proved or self.cards >= goal or not limit <= self.positions < self._budget:
                return proved


@compiled
def _state_at(path: Path, depth: int) -> State:
    row = path.states[depth]
    return State(row[0], row[1], row[2], row[3], row[4], row[5], row[6])


@compiled
def _meet(board: Board, state: State, path: Path, table: Transpositions, progress: Array, shortcuts: bool) -> None:
    """Take note of the state that the path has led to, and go down into it unless it has nothing to offer."""
    if not is_news(table, board, state):
        return
    depth = progress.depth + 1
    progress.positions += 1
    if count(state.home) > progress.best:
        progress.best, progress.best_length = count(state.home), depth
        for level in range(depth):
            path.best_steps[level] = path.steps[level, path.tried[level] - 1]
    if shortcuts and ceiling(board, state, progress.best + 1) <= progress.best:
        return
    if depth == len(path.tried):
        progress.too_deep = True
        return
    for field, value in enumerate(state):
        path.states[depth, field] = value
    path.step_count[depth] = choose(board, state, path.steps[depth], shortcuts)
    path.tried[depth] = 0
    progress.depth = depth


@entry_point
def _explore(
    board: Board, start: State, path: Path, table: Transpositions, record: Array, limit: int, goal: int, shortcuts: bool
) -> bool:
    """Search on until the goal, the proof or the `limit` of positions, and say whether it was the proof."""
    progress = record[0]
    at_most = ceiling(board, start, 52) if shortcuts else 52
    if progress.depth < 0:
        _meet(board, start, path, table, progress, shortcuts)
    while progress.depth >= 0 and progress.best < at_most:
        depth = progress.depth
        tried = path.tried[depth]
        if tried == path.step_count[depth]:
            progress.depth -= 1
        elif progress.positions >= limit or progress.best >= goal:
            return False
        else:
            path.tried[depth] += 1
            state = after(board, _state_at(path, depth), path.steps[depth, tried])
            _meet(board, state, path, table, progress, shortcuts)
    return bool(progress.best >= at_most or not progress.too_deep)
