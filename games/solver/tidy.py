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


@compiled
def _rewrite(board: Board, start: State, steps: Array, cards: int, first: int, second: int, instead: int) -> bool:
    """Drop the second step and put another in place of the first, if the line still reaches as many cards."""
    were = steps[first], steps[second]
    steps[first], steps[second] = instead, _DROPPED
    if _reaches(board, start, steps, cards):
        return True
    steps[first], steps[second] = were
    return False


@entry_point
def _drop_detours(board: Board, start: State, steps: Array, cards: int) -> bool:
    """Try the line without each step: alone, with its card's next step, and with that step in its place."""
    shorter = False
    for first in range(len(steps) - 1, -1, -1):
        opposite = steps[first] ^ HOMEWARD
        second = first + 1
        while second < len(steps) and steps[second] != opposite:
            second += 1
        if _rewrite(board, start, steps, cards, first, first, _DROPPED):
            shorter = True
        elif second < len(steps):
            there_and_back = _rewrite(board, start, steps, cards, first, second, _DROPPED)
            shorter |= there_and_back or _rewrite(board, start, steps, cards, first, second, opposite)
    return shorter
