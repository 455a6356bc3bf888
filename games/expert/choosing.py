"""Finding the best option with few samples: one that falls clearly behind is sampled no more."""

from itertools import compress

import numpy as np

from games.expert.values import Option, Table, variance_of_mean
from games.solver.states import Array

#: The most deals that are sampled for one choice.
DEFAULT_SAMPLES = 3000
_FIRST_SAMPLES = 48
#: Before any sample, a unit of merit is expected to be worth this many cards, give or take `_DOUBT`.
_MERIT, _DOUBT = 0.04, 0.25
#: An option is dropped once it trails by this many errors, less a loss in cards that is too small to matter.
_ERRORS, _TRIFLE = 1.6, 0.04


def choose(table: Table, samples: int) -> Option:
    options, merits = table.options()
    if len(options) == 1:
        return options[0]
    if table.is_open:
        return _best_when_open(table, [options[index] for index in np.argsort(-merits, stable=True)])
    cards = table.sample(options, min(samples, _FIRST_SAMPLES))
    while True:
        leader, close = _contenders(cards, merits)
        taken = cards.shape[1]
        if close.sum() == 1 or taken >= samples:
            return options[leader]
        options, merits = list(compress(options, close)), merits[close]
        cards = np.hstack([cards[close], table.sample(options, min(taken, samples - taken))])


def _best_when_open(table: Table, options: list[Option]) -> Option:
    reached = {}
    for option in options:
        [(reached[option], _)] = table.value([option], 1)
        if reached[option] == 52:
            break
    return max(reached, key=reached.__getitem__)


def _contenders(cards: Array, merits: Array) -> tuple[int, Array]:
    """The leading row, and which rows may still be the best. The samples correct what the merits suggest."""
    favourite = merits.argmax()
    gaps = cards - cards[favourite]
    trust = _DOUBT**2 / (_DOUBT**2 + variance_of_mean(gaps))
    expected = trust * gaps.mean(axis=1) + (1 - trust) * _MERIT * (merits - merits[favourite])
    leader = int(expected.argmax())
    errors = (1 / variance_of_mean(cards - cards[leader]) + 1 / _DOUBT**2) ** -0.5
    close = expected[leader] - expected < _ERRORS * errors - _TRIFLE
    close[leader] = True
    return leader, close
