"""The mean Vegas score of a player who follows every hint, and with --par that of one who knows every card."""

import argparse
import time
from statistics import mean, stdev

from games.klondike import VEGAS, Deal, Position, hint


def follow_hints(deal):
    position = Position(deal.layout)
    while move := hint(position).move:
        position.play(move)
    return position


def report(name, cards):
    scores = [VEGAS.score(count) for count in cards]
    print(
        f"{name}: mean score {mean(scores):+.1f} ± {stdev(scores) / len(scores) ** 0.5:.1f} (standard error),"
        f" {mean(cards):.2f} cards, {cards.count(52)} wins in {len(cards):,} Vegas deals"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--par", action="store_true", help="also solve each deal, which is slow")
    options = parser.parse_args()
    deals = [Deal.from_seed(seed) for seed in range(options.deals)]

    began = time.process_time()
    endings = [follow_hints(deal) for deal in deals]
    seconds = (time.process_time() - began) / sum(ending.move_count + 1 for ending in endings)
    cards = [ending.cards for ending in endings]
    report("hints", cards)
    print(f"hints: {seconds * 1e6:.0f} µs of CPU each")

    if options.par:
        from games.solver import solve

        pars = [solve(Position(deal.layout)).cards for deal in deals]
        report("par", pars)
        print(f"hints: {sum(cards) / sum(pars):.2f} of par's cards")


if __name__ == "__main__":
    main()
