"""`vegas par`: the best possible result of each deal in a file, with no server."""

import sys
from collections import deque
from collections.abc import Generator, Iterable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from typing import Any, BinaryIO

import click
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

from games.commands.lines import read_deal_and_rules, read_lines, write_failure, write_line
from games.klondike import Malformed, Position

#: A line's number, with the object read from it or to be written for it, or with what is wrong.
Line = tuple[int, Mapping[str, Any] | Malformed]

# Enough that one hard deal seldom leaves the other jobs idle.
_LINES_AHEAD_PER_JOB = 100


@click.command()
@click.argument("file", type=click.File("rb"), default="-")
@click.option("--jobs", "-j", type=click.IntRange(1, 256), default=1, help="Deals to solve at once. One by default.")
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
    watched = sys.stderr.isatty() and not file.isatty()
    lines = list(read_lines(file)) if watched and file.seekable() else read_lines(file)
    total = len(lines) if isinstance(lines, list) else None
    passed = True
    with _progress_bar(watched) as progress, closing(_answers(lines, jobs, budget)) as answers:
        task = progress.add_task("", total=total)
        for number, answer in answers:
            if isinstance(answer, Malformed):
                write_failure(number, answer)
                passed = False
            else:
                write_line(answer)
            progress.advance(task)
    if not passed:
        raise SystemExit(1)


def _progress_bar(shown: bool) -> Progress:
    return Progress(
        "Solving",
        BarColumn(),
        MofNCompleteColumn(),
        TimeElapsedColumn(),
        console=Console(stderr=True, soft_wrap=True, quiet=not shown),
        disable=not shown,
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
    )


def _answers(lines: Iterable[Line], jobs: int, budget: int | None) -> Generator[Line, None, None]:
    """In the order of the lines. Threads are enough, since the compiled search releases the interpreter's lock."""
    if jobs == 1:
        yield from (_answer(line, budget) for line in lines)
        return
    pool = ThreadPoolExecutor(jobs)
    pending: deque[Future[Line]] = deque()
    try:
        for line in lines:
            pending.append(pool.submit(_answer, line, budget))
            while pending and (pending[0].done() or len(pending) > jobs * _LINES_AHEAD_PER_JOB):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def _answer(line: Line, budget: int | None) -> Line:
    from games.solver import DEFAULT_BUDGET, solve  # Loading numba would slow every other command.

    number, fields = line
    if isinstance(fields, Malformed):
        return line
    try:
        deal, rules = read_deal_and_rules(fields)
    except Malformed as error:
        return number, error
    solution = solve(Position(deal.layout, rules), budget=budget or DEFAULT_BUDGET)
    return number, {"par": solution.cards, "exact": solution.exact, "moves": solution.moves}
