"""A search wanders. This takes out of its line every step that the result does not need."""

import numpy as np

from games.solver.compiler import compiled, count, entry_point
from games.solver.states import HOMEWARD, Array, Board, State, after, is_legal

_DROPPED = -1


def tidied(board: Board, start: State, line: list[int], cards: int) -> list[int]:
    steps = np.array(line, np.int64)
    while _drop_detours(board, start, steps, cards):
        steps = steps[steps != _DROPPED]
    return list(steps.tolist())


@compiled
def _reaches(board: Board, state: State, steps: Array, cards: int) -> bool:
    for step in steps:
        if step != _DROPPED:
            if not is_legal(board, state, step):
                return False
            state = after(board, state, step)
    return count(state.home) >= cards


@entry_point
def _drop_detours(board: Board, start: State, steps: Array, cards: int) -> bool:
    """Try the line without each step: alone, with its card's next step, and with that step in its place."""
    dropped = False
    for first in range(len(steps) - 1, -1, -1):
        step, second = steps[first], first + 1
        if step == _DROPPED:
            continue
        while second < len(steps) and steps[second] != step ^ HOMEWARD:
            second += 1
        for attempt in range(3 if second < len(steps) else 1):
            steps[first] = step ^ HOMEWARD if attempt == 2 else _DROPPED
            if attempt:
                steps[second] = _DROPPED
            if _reaches(board, start, steps, cards):
                dropped = True
                break
        else:
            steps[first] = step
            if second < len(steps):
                steps[second] = step ^ HOMEWARD
    return dropped
