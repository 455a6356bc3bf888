"""The solver beside tests/games/solver/exhaustive.c, on the same deals under the Vegas rules.

The program in C gives up on a large deal, so the two are compared only on the deals that it settles. Times are
processor time on one core, without compiling. The solver's include tidying and replaying a line, and C finds none.
"""

import argparse
import resource
import shutil
import sys
import time

from rich.progress import track

from games.klondike import VEGAS, Deal, Position
from games.solver import solve
from tests.games.solver.known_pars import compiled_search, search

MOST_MEGABYTES = 512


def time_solver(seed):
    position = Position(Deal.from_seed(seed).layout, VEGAS)
    began = time.process_time()
    solution = solve(position)
    return solution, time.process_time() - began


def time_search(program, seeds):
    """The pars that it settles, by seed, and its seconds."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    pars = search(program, VEGAS, seeds)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return pars, (after.ru_utime + after.ru_stime) - (before.ru_utime + before.ru_stime)


def peak_megabytes():
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / 1024**2 if sys.platform == "darwin" else peak / 1024  # macOS counts bytes, and Linux kilobytes


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=300)
    seeds = [f"par {number}" for number in range(parser.parse_args().deals)]
    if not seeds:
        parser.error("--deals must be at least 1")
    if not shutil.which("cc"):
        sys.exit("This benchmark needs a C compiler, as the command cc.")

    time_solver(seeds[0])  # compiles the solver
    solutions, seconds, pars, seconds_in_c = {}, {}, {}, 0
    with compiled_search() as program:
        # By turns, so that a change in the machine's speed falls on both.
        for seed in track(seeds, "Solving"):
            solutions[seed], seconds[seed] = time_solver(seed)
            settled, taken = time_search(program, [seed])
            if settled:
                pars |= settled
                seconds_in_c += taken

    proved = sum(solution.exact for solution in solutions.values())
    seconds_on_settled = sum(seconds[seed] for seed in pars)
    print(f"par: the solver proved {proved} of {len(seeds)} deals in {sum(seconds.values()):.2f} s")
    print(
        f"par: the search in C settled {len(pars)} of them in {seconds_in_c:.2f} s, and the solver took "
        f"{seconds_on_settled:.2f} s on those: {seconds_in_c / seconds_on_settled:.1f} times as fast"
    )
    print(f"par: the solver's process used {peak_megabytes():.0f} MB at most")

    if disputed := [
        seed for seed, par in pars.items() if (solutions[seed].cards, solutions[seed].exact) != (par, True)
    ]:
        sys.exit(f"The two disagree on: {', '.join(disputed)}.")
    if seconds_on_settled > seconds_in_c:
        sys.exit("The solver is the slower.")
    if peak_megabytes() > MOST_MEGABYTES:
        sys.exit(f"Over the limit of {MOST_MEGABYTES} MB.")


if __name__ == "__main__":
    main()
