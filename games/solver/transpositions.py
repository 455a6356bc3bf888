"""The states met so far, in a hash table that starts small enough for the processor's cache and grows."""

from typing import NamedTuple

import numpy as np

from games.solver.compiler import compiled, count, entry_point
from games.solver.states import KEY_BITS, UNLIMITED, Array, Board, State

#: These fit a table of 2²⁴ slots. At nine bytes a slot, and with the table that it grew from, that is 180 MB.
MOST_POSITIONS = 12_500_000

_GOLDEN_RATIO = 0x9E3779B97F4A7C15 - (1 << 64)
_IN_USE = 1 << 62


class Transpositions(NamedTuple):
    keys: Array
    #: How much drawing each state still had ahead of it, at most, when it was met.
    draws_left: Array

    @property
    def room(self) -> int:
        return len(self.keys) * 3 // 4


def new_table(slots: int = 1 << 12) -> Transpositions:
    return Transpositions(np.zeros(slots, np.int64), np.zeros(slots, np.uint8))


def grown(table: Transpositions) -> Transpositions:
    larger = new_table(len(table.keys) * 4)
    _copy(table, larger)
    return larger


@compiled
def _slot(keys: Array, key: int) -> int:
    last = len(keys) - 1
    slot: int = (key * _GOLDEN_RATIO) >> 64 - count(last) & last
    while keys[slot] and keys[slot] != key:
        slot = slot + 1 & last
    return slot


@entry_point
def _copy(source: Transpositions, target: Transpositions) -> None:
    for old, key in enumerate(source.keys):
        if key:
            new = _slot(target.keys, key)
            target.keys[new], target.draws_left[new] = key, source.draws_left[old]


@compiled
def is_news(table: Transpositions, board: Board, state: State) -> bool:
    """Record a state, and say whether it offers anything that those met before did not.

    The same cards with more drawing ahead are at least as good, since drawing alone gets from there to here.
    Under draw 3 that fails while the waste is out of step with a fresh pass, so its size then joins the key.
    """
    in_step = board.draw == 1 or state.waste == state.talon or count(state.waste) % 3 == 0
    key = state.key | _IN_USE | (0 if in_step else count(state.waste) << KEY_BITS)
    draws_left = 0 if state.redeals == UNLIMITED else state.redeals * 25 + count(state.talon & ~state.waste)
    slot = _slot(table.keys, key)
    if table.keys[slot] and table.draws_left[slot] >= draws_left:
        return False
    table.keys[slot], table.draws_left[slot] = key, draws_left
    return True
