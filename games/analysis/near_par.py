"""When results are too close to par for someone who saw only what was shown. Pure, so that it can be calibrated."""

import random
from math import ceil, comb

from games import klondike

#: The share of par that counts as near it.
NEAR = 0.9
#: Cards beyond the best game from seen cards alone: the expert's, or one of PLAYOUTS by the hints.
BEYOND_SIGHT = 10
PLAYOUTS = 40
#: Above how often the strongest simulated players reach a deal's mark, with one pass through the stock and with more.
HONEST_RATE, HONEST_RATE_WITH_REDEALS = 0.05, 0.2
#: The most that an honest player should risk being flagged in a tournament.
FALSE_ALARMS = 0.001
_WHIM = 0.1
_PLAYOUT_MOVES = 400


def may_tell(par: int) -> bool:
    return par >= BEYOND_SIGHT


def mark_of(deal: klondike.Deal, rules: klondike.Rules, par: int, experts_cards: int) -> int | None:
    """The fewest cards that suggest knowing the hidden ones. None if seen cards lead too near to par."""
    if experts_cards + BEYOND_SIGHT > par:
        return None
    mark = max(ceil(NEAR * par), max(experts_cards, _best_by_hints(deal, rules)) + BEYOND_SIGHT)
    return mark if mark <= par else None


def is_unlikely(hits: int, marks: int, rules: klondike.Rules) -> bool:
    """Whether honest play would hardly ever reach so many of so many marks."""
    rate = HONEST_RATE if rules.passes == 1 else HONEST_RATE_WITH_REDEALS
    chance = sum(comb(marks, n) * rate**n * (1 - rate) ** (marks - n) for n in range(hits, marks + 1))
    return chance < FALSE_ALARMS


def _best_by_hints(deal: klondike.Deal, rules: klondike.Rules) -> int:
    """The most cards reached by following hints: once exactly, and then with the odd move at random."""
    chance, best = random.Random(deal.layout.text), 0
    for playout in range(PLAYOUTS):
        position = klondike.Position(deal.layout, rules)
        while position.move_count < _PLAYOUT_MOVES and (move := klondike.hint(position).move):
            if playout and chance.random() < _WHIM:
                move = chance.choice([other for other in position.legal_moves() if other.text != "U"])
            position.play(move)
            best = max(best, position.cards)
    return best
