"""`vegas par`: the best possible result of each deal in a file, with no server."""

import multiprocessing
import signal
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import Any, BinaryIO

import click

from games.commands.lines import read_deal_and_rules, read_lines, write_failure, write_line
from games.klondike import Malformed, Position

Line = tuple[int, Mapping[str, Any] | Malformed]
Answer = tuple[int, Mapping[str, object] | Malformed]


@click.command()
@click.argument("file", type=click.File("rb"), default="-")
@click.option("--jobs", "-j", type=click.IntRange(1, 256), default=1, help="Deals to solve at once. One by default.")
@click.option(
    "--budget", type=click.IntRange(min=1), help="Positions to search in each deal before giving up the proof."
)
def par(file: BinaryIO, jobs: int, budget: int | None) -> None:
    """Find the most cards that perfect play gets home, one JSON object a line.

    Reads FILE, or standard input. A line holds a deal and optional rules:

    \b
      {"deal": {"pysol": "2"}, "rules": "vegas"}

    Writes a line for each, in order: par, exact and moves, or why it failed. Exits 1 if any failed.
    Where exact is false the budget ran out, and par is at least the number given.
    """
    passed = True
    for number, answer in _answers(read_lines(file), jobs, budget):
        if isinstance(answer, Malformed):
            write_failure(number, answer)
            passed = False
        else:
            write_line(answer)
    if not passed:
        raise SystemExit(1)


def _answers(lines: Iterable[Line], jobs: int, budget: int | None) -> Iterator[Answer]:
    answer = partial(_answer, budget=budget)
    if jobs == 1:
        yield from map(answer, lines)
        return
    with multiprocessing.Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(answer, lines)


def _answer(numbered: Line, budget: int | None) -> Answer:
    from games.solver import DEFAULT_BUDGET, solve  # Loading numba would slow every other command.

    number, line = numbered
    if isinstance(line, Malformed):
        return number, line
    try:
        deal, rules = read_deal_and_rules(line)
    except Malformed as error:
        return number, error
    solution = solve(Position(deal.layout, rules), budget=budget or DEFAULT_BUDGET)
    return number, {"par": solution.cards, "exact": solution.exact, "moves": solution.moves}
