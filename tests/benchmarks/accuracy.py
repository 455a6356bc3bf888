"""How often accuracy on three deals puts the better of two simulated players first, and how often the score does.

The players follow the hints and slip on some moves. A tie counts as half. It also reviews the expert's own games.
"""

import argparse
import sys
import time
from itertools import combinations
from random import Random

import numpy as np

from games import expert
from games.klondike import VEGAS, Deal, Position
from tests.benchmarks.players import slipping

SLIPS = (0, 0.05, 0.2)
MATCHES = 100_000


def results(deal, slips):
    position = Position(deal.layout)
    log = slipping(position, slips, Random(f"{deal.seed} {slips}"))
    return expert.assess(deal, VEGAS, log).accuracy, position.cards


def first(better, worse, mine, theirs):
    """The percentage of matches in which `better` leads, by accuracy and by score."""
    lead = better[mine].sum(axis=1) - worse[theirs].sum(axis=1)
    return 100 * (np.sign(lead.round(6)).mean(axis=0) + 1) / 2


def review_the_expert(deals):
    """With few samples too, since with the same number it only repeats itself."""
    for samples in (expert.DEFAULT_SAMPLES, 300):
        choices = []
        for deal in deals:
            log = " ".join(move.text for move in expert.play(Position(deal.layout), samples=samples))
            choices += expert.assess(deal, VEGAS, log).choices
        mistakes = sum(choice.mistake for choice in choices)
        print(f"the expert with {samples} samples: {mistakes} mistakes in {len(choices)} choices, {len(deals)} games")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=300)
    deals = [Deal.from_seed(f"accuracy-{n}") for n in range(parser.parse_args().deals)]
    review_the_expert(deals[: len(deals) // 5])
    began = time.process_time()
    games = {slips: np.array([results(deal, slips) for deal in deals]) for slips in SLIPS}
    print(f"{(time.process_time() - began) / len(deals) / len(SLIPS):.2f} s to assess a game")
    for slips, (accuracy, cards) in ((slips, rows.mean(axis=0)) for slips, rows in games.items()):
        print(f"slips {slips:.0%}: accuracy {accuracy:.1f}, {cards:.1f} cards in {len(deals)} deals")

    mine, others = np.random.default_rng(0).integers(len(deals), size=(2, MATCHES, 3))
    beaten = False
    for better, worse in combinations(SLIPS, 2):
        for name, theirs in (("the same", mine), ("different", others)):
            by_accuracy, by_score = first(games[better], games[worse], mine, theirs)
            print(f"{better:.0%} against {worse:.0%}, {name} deals: accuracy {by_accuracy:.0f}%, score {by_score:.0f}%")
            beaten |= by_accuracy <= by_score
    sys.exit("The score does as well as accuracy." if beaten else 0)


if __name__ == "__main__":
    main()
