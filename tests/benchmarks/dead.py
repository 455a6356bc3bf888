"""What the dead flag costs, and how often its search runs out of budget, late in random and hint-played games."""

import argparse
import random
import time
from itertools import islice

from games.klondike import PRESETS, Rules, dead, hint, is_dead
from games.klondike.moves import STOCK
from tests.games.klondike.positions import dealt, wander

RULE_SETS = {
    **{name: rules for name, rules in PRESETS.items() if not rules.thoughtful},
    "vegas, any space": Rules(spaces="any"),
    "klondike3, any space": Rules(3, None, "any"),
    "ten passes": Rules(passes=10),
}
#: A naive search passes 20,000 positions on about 1 proof in 100. Running out should be ten times rarer.
TARGET = 0.001


def late_positions(rules, games):
    """Every fifth position of a random game and the end of a hint-played one, once the stock has been seen."""
    rng = random.Random(1)
    for _ in range(games):
        for position in islice(wander(dealt(rules, rng), rng, 120, undo=False), 0, None, 5):
            if position.redeals or not position.piles[STOCK]:
                yield position
        position = dealt(rules, rng)
        while move := hint(position).move:
            position.play(move)
        if not position.won:
            yield position


def measure(position):
    began = time.process_time()
    verdict = is_dead(position)
    seconds = time.process_time() - began
    search = dead._Search(position)
    if search.has_hope():
        search.runs_dry()
    return verdict, len(search.seen), seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300, help="of each kind, under each set of rules")
    games = parser.parse_args().games
    proofs = exhausted = 0
    for name, rules in RULE_SETS.items():
        verdicts, states, seconds = zip(*map(measure, late_positions(rules, games)), strict=True)
        out_of_budget = sum(count >= dead.BUDGET for count in states)
        proofs, exhausted = proofs + sum(verdicts), exhausted + out_of_budget
        print(
            f"{name:21}{len(states):6,} positions, {sum(verdicts):5,} dead, {out_of_budget} out of budget;"
            f" states: {summary(states, 1)}; µs: {summary(seconds, 1e6)}"
        )
    share = exhausted / (proofs + exhausted)
    print(f"dead: out of budget {exhausted} times beside {proofs:,} proofs, {share:.3%} (target: under {TARGET:.1%})")


def summary(values, scale):
    values = sorted(value * scale for value in values)
    return f"median {values[len(values) // 2]:.0f}, 99% {values[len(values) * 99 // 100]:,.0f}, most {values[-1]:,.0f}"


if __name__ == "__main__":
    main()
