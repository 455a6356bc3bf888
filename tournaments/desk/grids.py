"""A CSV or XLSX file as rows of tidy text, within stated limits."""

import csv
import io
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from datetime import date, time, timedelta
from itertools import islice
from typing import NamedTuple
from zipfile import ZipFile

from bs4 import UnicodeDammit
from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from vegas.problems import Invalid, Problem
from vegas.text import one_line

MAX_BYTES = 12 * 1024 * 1024
MAX_UNZIPPED_BYTES = 64 * 1024 * 1024
#: Of all sheets together, blank rows included.
MAX_LINES = 200_000
#: Those further right are not read.
MAX_COLUMNS = 100
#: Characters read from a cell: more than any name or address may have.
MAX_CELL = 300
#: The header must be among this many first rows.
TOP_ROWS = 50
#: Leads a cell that a spreadsheet has turned into a date or a truth value. No tidy text holds it.
NOT_TEXT = "\0"

_SAVE_AS = "Save the list as CSV UTF-8 or as XLSX."
_ENCODINGS = ("utf-8", "utf-16le", "utf-16be", "windows-1252")
_END = "\uffff"


class Grid(NamedTuple):
    """One sheet. Row n, as a spreadsheet numbers it, is `rows[n - 1]`."""

    rows: list[list[str]]
    title: str = ""
    #: Only of a CSV file.
    encoding: str = ""


def unreadable(message: str) -> Invalid:
    return Invalid.field("file", message)


def read_grids(data: bytes, filename: str, likeness: Callable[[Sequence[str]], int]) -> list[Grid]:
    """The separator of a CSV file is the one that gives a row most `likeness` to a header."""
    if len(data) > MAX_BYTES:
        raise Problem("too_large", f"A list may hold {MAX_BYTES >> 20} MB at most.")
    if not data.strip():
        raise unreadable("The file is empty.")
    if data.startswith(b"PK\3\4"):
        return _read_workbook(data)
    if filename.lower().endswith((".xlsx", ".ods", ".numbers", ".pdf", ".doc")) or data.startswith(b"\xd0\xcf\x11\xe0"):
        raise unreadable(f"This file is damaged, locked with a password, or in another format. {_SAVE_AS}")
    return [_read_csv(data, likeness)]


def _read_csv(data: bytes, likeness: Callable[[Sequence[str]], int]) -> Grid:
    decoded = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"])
    text, encoding = decoded.unicode_markup or "", decoded.original_encoding or "utf-8"
    if encoding not in _ENCODINGS or decoded.contains_replacement_characters:
        raise unreadable(f"This is not text in UTF-8, UTF-16 or Windows-1252. {_SAVE_AS}")

    def merit(separator: str) -> tuple[int, int]:
        top = islice(_records(text[:50_000], separator), TOP_ROWS)
        return max((likeness(row), len(row)) for row in top)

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
    try:
        if sum(part.file_size for part in ZipFile(io.BytesIO(data)).infolist()) > MAX_UNZIPPED_BYTES:
            raise Problem("too_large", f"A workbook may hold {MAX_UNZIPPED_BYTES >> 20} MB at most once unzipped.")
        # openpyxl warns of styles and extensions, none of which matter here.
        with warnings.catch_warnings(action="ignore"):
            return list(_visible_sheets(data))
    except Problem:
        raise
    except Exception:  # a damaged workbook can fail anywhere in zipfile, zlib, expat or openpyxl
        raise unreadable(f"This file is damaged, or is not an XLSX workbook. {_SAVE_AS}") from None


def _visible_sheets(data: bytes) -> Iterator[Grid]:
    lines = 0
    with closing(load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)) as workbook:
        for sheet in workbook.worksheets:
            if sheet.sheet_state == "visible":
                sheet.reset_dimensions()  # some programs declare a size smaller than the data
                values = islice(sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True), MAX_LINES + 1)
                rows = [_texts(row) for row in values]
                _limit_lines(lines := lines + len(rows))
                yield Grid(rows, one_line(sheet.title))


def _texts(row: Sequence[object]) -> list[str]:
    filled = [index for index, value in enumerate(row) if value is not None]
    return ["" if value is None else _text(value) for value in row[: filled[-1] + 1]] if filled else []


def _text(value: object) -> str:
    if isinstance(value, bool | date | time | timedelta):
        return f"{NOT_TEXT}{value}"
    # Cut first, since any number of cells can share one long text.
    return one_line(unescape(str(value)[:MAX_CELL]))


def _limit_lines(count: int) -> None:
    if count > MAX_LINES:
        raise Problem("too_large", f"A file may have {MAX_LINES:,} rows at most, blank ones included.")
