"""The expert against the hints, deal for deal, on seeds that nothing was tuned on. Times are processor time."""

import argparse
import time
from statistics import mean, stdev

from games import expert
from games.klondike import PRESETS, Deal, Position, hint
from games.klondike.rules import CARD_VALUE


def by_hints(position):
    while move := hint(position).move:
        position.play(move)
    return position.cards


def by_expert(position, samples):
    for _ in expert.play(position, samples=samples):
        pass
    return position.cards


def with_error(values, digits):
    return f"{mean(values):.{digits}f} ± {stdev(values) / len(values) ** 0.5:.{digits}f}"


def measure(preset, deals, samples, prefix):
    starts = [Position(Deal.from_seed(f"{prefix}-{n}").layout, PRESETS[preset]) for n in range(1, deals + 1)]
    by_expert(starts[0].copy(), samples)  # compiles it
    began = time.process_time()
    experts = [by_expert(start.copy(), samples) for start in starts]
    seconds = (time.process_time() - began) / deals
    hints = [by_hints(start) for start in starts]
    for name, cards in (("hints", hints), ("expert", experts)):
        wins = with_error([100 * (count == 52) for count in cards], 1)
        print(f"{preset}, {name}: {with_error(cards, 2)} cards, {wins}% wins in {deals:,} deals")
    gain = with_error([CARD_VALUE * (one - other) for one, other in zip(experts, hints, strict=True)], 2)
    print(f"{preset}: the expert gains ${gain} (standard error) on the hints, in {seconds:.3f} s a game", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=10_000, help="under vegas")
    parser.add_argument("--klondike3", type=int, default=500, metavar="DEALS")
    parser.add_argument("--samples", type=int, default=expert.DEFAULT_SAMPLES)
    parser.add_argument("--prefix", default="fresh", help="the seeds are PREFIX-1, PREFIX-2 and so on")
    options = parser.parse_args()
    for preset, deals in (("vegas", options.deals), ("klondike3", options.klondike3)):
        if deals:
            measure(preset, deals, options.samples, options.prefix)


if __name__ == "__main__":
    main()
