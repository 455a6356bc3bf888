"""Answering each deal in a file, several at once if asked."""

import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable, Mapping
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
Work = Callable[[Position], Mapping[str, Any]]

# Enough that one hard deal seldom leaves the other jobs idle.
_LINES_AHEAD_PER_JOB = 100

jobs_option = click.option(
    "--jobs", "-j", type=click.IntRange(1, 256), default=1, help="Deals to work on at once. One by default."
)


def answer_deals(file: BinaryIO, jobs: int, label: str, work: Work) -> None:
    """Write a line for each, in order, and exit with 1 if any was bad."""
    watched = sys.stderr.isatty() and not file.isatty()
    lines = list(read_lines(file)) if watched and file.seekable() else read_lines(file)
    total = len(lines) if isinstance(lines, list) else None
    passed = True
    with _progress_bar(label, watched) as progress, closing(_answers(lines, jobs, work)) as answers:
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


def _progress_bar(label: str, shown: bool) -> Progress:
    return Progress(
        label,
        BarColumn(),
        MofNCompleteColumn(),
        TimeElapsedColumn(),
        console=Console(stderr=True, soft_wrap=True, quiet=not shown),
        disable=not shown,
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
    )


def _answers(lines: Iterable[Line], jobs: int, work: Work) -> Generator[Line, None, None]:
    """In the order of the lines. Threads are enough, since compiled code releases the interpreter's lock."""
    if jobs == 1:
        yield from (_answer(line, work) for line in lines)
        return
    pool = ThreadPoolExecutor(jobs)
    pending: deque[Future[Line]] = deque()
    try:
        for line in lines:
            pending.append(pool.submit(_answer, line, work))
            while pending and (pending[0].done() or len(pending) > jobs * _LINES_AHEAD_PER_JOB):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def _answer(line: Line, work: Work) -> Line:
    number, fields = line
    if isinstance(fields, Malformed):
        return line
    try:
        deal, rules = read_deal_and_rules(fields)
    except Malformed as error:
        return number, error
    return number, work(Position(deal.layout, rules))
