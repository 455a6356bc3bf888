"""`vegas par`: the best possible result of each deal in a file, with no server."""

from functools import partial
from typing import BinaryIO

import click

from games.commands.batches import answer_deals, jobs_option
from games.klondike import Position


@click.command()
@click.argument("file", type=click.File("rb"), default="-")
@jobs_option
@click.option(
    "--budget", type=click.IntRange(min=1), help="Positions to search in each deal. By default, all that memory allows."
)
def par(file: BinaryIO, jobs: int, budget: int | None) -> None:
    """Find the most cards that perfect play gets home.

    Reads FILE, or standard input. Each line is a JSON object with a deal and optional rules:

    \b
      {"deal": {"pysol": "2"}, "rules": "vegas"}

    Writes a line for each, in order: par, exact and moves, or why it failed. Exits 1 if any failed.
    Where exact is false the budget ran out, and par is at least the number given.
    """
    answer_deals(file, jobs, "Solving", partial(_solve, budget=budget))


def _solve(position: Position, budget: int | None) -> dict[str, object]:
    from games.solver import DEFAULT_BUDGET, solve  # Loading numba would slow every other command.

    solution = solve(position, budget=budget or DEFAULT_BUDGET)
    return {"par": solution.cards, "exact": solution.exact, "moves": solution.moves}
