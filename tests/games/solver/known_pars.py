"""Pars found without the solver, by exhaustive.c. To find them again: python -m tests.games.solver.known_pars"""

import json
import subprocess
import tempfile
from contextlib import contextmanager
from itertools import chain
from pathlib import Path

from games.klondike import Deal
from tests.games.solver.small_games import VARIANTS, name

FILE = Path(__file__).with_suffix(".json")


def known_pars(rules):
    """By the seed of the deal."""
    return json.loads(FILE.read_bytes())[name(rules)]


@contextmanager
def compiled_search():
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "exhaustive")
        subprocess.run(["cc", "-O2", Path(__file__).with_name("exhaustive.c"), "-o", program], check=True)
        yield program


def search(program, rules, seeds):
    """The par of each deal that is small enough to be searched to its end."""
    lines = []
    for seed in seeds:
        layout = Deal.from_seed(seed).layout
        cards = " ".join(chain(*layout.tableau, layout.stock))
        lines.append(f"{rules.draw} {rules.passes or 0} {int(rules.spaces == 'any')} {cards}\n")
    pars = map(int, subprocess.check_output([program], input="".join(lines), text=True).split())
    return {seed: par for seed, par in zip(seeds, pars, strict=True) if par >= 0}


def main():
    found = {}
    with compiled_search() as program:
        for rules in VARIANTS:
            # Most are for one pass with kings in the spaces, as Vegas is played.
            deals = 100 if (rules.passes, rules.spaces) == (1, "kings") else 20
            found[name(rules)] = search(program, rules, [f"par {number}" for number in range(deals)])
    FILE.write_text(json.dumps(found, indent=1) + "\n")


if __name__ == "__main__":
    main()
