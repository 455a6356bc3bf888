"""How often `near_par` flags simulated honest players, and how many deals it needs to catch one who follows par.

Everyone plays every deal. Tournaments of several lengths are then drawn from those deals at random.
"""

import argparse
import sys
from functools import cache
from random import Random

import numpy as np

from games import expert, solver
from games.analysis import near_par
from games.klondike import PRESETS, Deal, Position
from tests.benchmarks.players import slipping

#: The field: the share of slips of each player who follows the hints, and the samples of each expert.
SLIPS, SAMPLES = (0, *[0.02] * 4, *[0.05] * 5, *[0.1] * 4, *[0.2] * 4), (10, 100)
LENGTHS = (1, 3, 5, 10, 15, 20, 30, 50)
TOURNAMENTS = 20_000


def experts_cards(start, samples):
    position = start.copy()
    for _ in expert.play(position, samples=samples):
        pass
    return position.cards


def honest_cards(deal, start):
    for number, slips in enumerate(SLIPS):
        position = start.copy()
        slipping(position, slips, Random(f"{deal.seed} {number}"))
        yield position.cards
    for samples in SAMPLES:
        yield experts_cards(start, samples)


def play(deal, rules, budget):
    """Whether the deal has a mark, and whether each honest player reached it."""
    start, mark = Position(deal.layout, rules), None
    par = solver.solve(start, budget=budget)
    if par.exact and near_par.may_tell(par.cards):
        mark = near_par.mark_of(deal, rules, par.cards, experts_cards(start, expert.DEFAULT_SAMPLES))
    return mark is not None, *(mark is not None and cards >= mark for cards in honest_cards(deal, start))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--rules", choices=list(PRESETS), default="vegas")
    parser.add_argument("--budget", type=int, default=1_000_000, help="for each par. An unproved par has no mark")
    options = parser.parse_args()
    rules = PRESETS[options.rules]
    deals = np.array([play(Deal.from_seed(f"honest-{n}"), rules, options.budget) for n in range(options.deals)])
    marks, *hits = deals.sum(axis=0)
    print(f"{len(deals) * len(hits):,} honest games. {marks} of {len(deals)} deals have a mark")
    print(f"marks reached by each player, the experts last: {' '.join(map(str, hits))}")

    flagged = np.vectorize(cache(lambda hits, marks: near_par.is_unlikely(int(hits), int(marks), rules)))
    worst = 0
    for length in LENGTHS:
        sums = deals[np.random.default_rng(length).integers(len(deals), size=(TOURNAMENTS, length))].sum(axis=1)
        honest, caught = flagged(sums[:, 1:], sums[:, :1]), flagged(sums[:, 0], sums[:, 0])
        print(
            f"{length} deals: flags {honest.mean():.4%} of honest players, {honest.mean(axis=0).max():.4%} of the"
            f" kind most at risk, and {caught.mean():.0%} of those who follow par"
        )
        worst = max(worst, honest.mean())
    sys.exit("It flags too many honest players." if worst >= near_par.FALSE_ALARMS else 0)


if __name__ == "__main__":
    main()
