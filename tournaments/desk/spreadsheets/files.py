"""A CSV file or a workbook as rows of tidy text, within stated limits."""

import csv
import io
import json
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile

from tournaments.desk.spreadsheets import workbooks
from tournaments.desk.spreadsheets.charsets import decode
from tournaments.desk.spreadsheets.workbooks import MAX_CELL, MAX_COLUMNS, NOT_TEXT
from vegas.exceptions import Invalid, Problem
from vegas.text import one_line

MAX_BYTES = 12 * 1024 * 1024
MAX_UNZIPPED_BYTES = 64 * 1024 * 1024
#: For reading a workbook.
MAX_SECONDS = 60
#: Of all sheets together, blank rows included.
MAX_LINES = 200_000
#: The header must be among this many first rows.
TOP_ROWS = 50

_DAMAGED = "This file is damaged, locked with a password, or in another format. Save the list as CSV UTF-8 or as XLSX."
_XLS = b"\xd0\xcf\x11\xe0"
_END = "\uffff"


class Grid(NamedTuple):
    """One sheet. Row n, as a spreadsheet numbers it, is `rows[n - 1]`."""

    rows: list[list[str]]
    title: str = ""
    #: Only of a CSV file.
    encoding: str = ""


def unreadable(message: str) -> Invalid:
    return Invalid.field("file", message)


def read_grids(data: bytes, filename: str, likeness: Callable[[Sequence[str]], int], encoding: str = "") -> list[Grid]:
    """The separator of a CSV file is the one that gives a row most `likeness` to a header."""
    if len(data) > MAX_BYTES:
        raise Problem("too_large", f"A list may hold {MAX_BYTES >> 20} MB at most.")
    if not data.strip():
        raise unreadable("The file is empty.")
    if data.startswith((workbooks.ZIP, _XLS)):
        return _read_workbook(data)
    if filename.lower().endswith((".xlsx", ".ods", ".numbers", ".pdf", ".doc")):
        raise unreadable(_DAMAGED)
    return [_read_csv(*decode(data, encoding), likeness)]


def _read_csv(text: str, encoding: str, likeness: Callable[[Sequence[str]], int]) -> Grid:
    def merit(separator: str) -> tuple[tuple[int, int], int]:
        top = [(likeness(row), len(row)) for row in islice(_records(text[:50_000], separator), TOP_ROWS)]
        return max(top), sum(score for score, _ in top)

    # Tab comes first, so that a list of one column keeps "Lee, Ann" whole.
    *rows, last = islice(_records(text, max("\t,;|", key=merit)), MAX_LINES + 2)
    _limit_lines(len(rows))
    if last != [_END]:
        raise unreadable(f'Row {len(rows) + 1} opens a quotation mark (") that is never closed.')
    return Grid(rows, encoding=encoding)


def _records(text: str, separator: str) -> Iterator[list[str]]:
    """Ends with `[_END]`, unless an open quotation has swallowed it."""
    reader = csv.reader(io.StringIO(f"{text}\n{_END}", newline=None), delimiter=separator, skipinitialspace=True)
    try:
        for record in reader:
            yield record if record == [_END] else [cell and one_line(cell)[:MAX_CELL] for cell in record[:MAX_COLUMNS]]
    except csv.Error:
        raise unreadable(f'A cell near line {reader.line_num} is far too long. Is a " left open above it?') from None


def _read_workbook(data: bytes) -> list[Grid]:
    if data.startswith(workbooks.ZIP) and _unzipped_size(data) > MAX_UNZIPPED_BYTES:
        raise Problem("too_large", f"A workbook may hold {MAX_UNZIPPED_BYTES >> 20} MB at most once unzipped.")
    sheets = json.loads(_run_reader(data))
    _limit_lines(sum(len(rows) for _, rows in sheets))
    return [Grid([[_tidy(cell) for cell in row] for row in rows], one_line(title)) for title, rows in sheets]


def _unzipped_size(data: bytes) -> int:
    try:
        return sum(part.file_size for part in ZipFile(io.BytesIO(data)).infolist())
    except (BadZipFile, NotImplementedError, ValueError):
        raise unreadable(_DAMAGED) from None


def _run_reader(data: bytes) -> bytes:
    too_large = Problem(
        "too_large",
        f"This workbook is too large to read. It may have {MAX_LINES:,} rows at most. "
        "Delete any stray cell far below or beside the list, or save the list as CSV UTF-8.",
    )
    # -P keeps this folder's modules from hiding the standard library's.
    command = [sys.executable, "-P", workbooks.__file__]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=MAX_SECONDS)
    except subprocess.TimeoutExpired:
        raise too_large from None
    if done.returncode in (workbooks.TOO_LARGE, -signal.SIGABRT) or len(done.stdout) > MAX_UNZIPPED_BYTES:
        raise too_large
    if done.returncode:
        raise unreadable(_DAMAGED)
    return done.stdout


def _tidy(cell: str) -> str:
    if cell.startswith(NOT_TEXT):
        return NOT_TEXT + one_line(cell)
    return cell and one_line(cell)


def _limit_lines(count: int) -> None:
    if count > MAX_LINES:
        raise Problem("too_large", f"A file may have {MAX_LINES:,} rows at most, blank ones included.")
