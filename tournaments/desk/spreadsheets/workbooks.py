"""A program that reads an XLSX, XLS or ODS workbook from standard input, and writes its visible sheets as JSON.

Calamine lays a sheet out whole, so one far-away cell in a tiny file can ask for gigabytes, and it aborts when memory is
refused. In a process of its own, that harms nobody. This file imports nothing of the project's, so that it starts fast.
"""

import io
import json
import resource
import sys
from collections.abc import Iterator
from datetime import date, time, timedelta
from zipfile import ZipFile

import psutil

MAX_MEMORY = 512 * 1024 * 1024
#: Those further right are not read.
MAX_COLUMNS = 100
#: Characters read from a cell: more than any name or address may have.
MAX_CELL = 300
#: Leads a cell that a spreadsheet has turned into a date or a truth value. No tidy text holds it.
NOT_TEXT = "\0"
ZIP = b"PK\3\4"
#: The exit status for a workbook that would take too much memory.
TOO_LARGE = 3


def _sheets(data: bytes) -> Iterator[tuple[str, list[list[str]]]]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    workbook = CalamineWorkbook.from_filelike(_with_errors_as_text(data) if data.startswith(ZIP) else io.BytesIO(data))
    for about in workbook.sheets_metadata:
        if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
            sheet = workbook.get_sheet_by_name(about.name)
            if sheet.start:
                # Calamine gives the empty rows above the data, but not the empty columns to its left.
                margin = [""] * sheet.start[1]
                yield about.name, [_texts([*margin, *row[:MAX_COLUMNS]]) for row in sheet.iter_rows()]


def _with_errors_as_text(data: bytes) -> io.BytesIO:
    """Calamine reads #REF! as an empty cell, which would lose a surname or a whole row unseen."""
    copy = io.BytesIO()
    with ZipFile(io.BytesIO(data)) as old, ZipFile(copy, "w") as new:
        for name in set(old.namelist()):
            part = old.read(name)
            new.writestr(name, part.replace(b' t="e"', b' t="str"') if name.endswith(".xml") else part)
    copy.seek(0)
    return copy


def _texts(row: list[object]) -> list[str]:
    del row[MAX_COLUMNS:]
    while row and row[-1] == "":
        row.pop()
    return [_text(value) for value in row]


def _text(value: object) -> str:
    if isinstance(value, bool | date | time | timedelta):
        return f"{NOT_TEXT}{value}"
    if isinstance(value, float):
        return str(value).removesuffix(".0")
    return str(value)[:MAX_CELL]


def _main() -> None:
    from python_calamine import CalamineError  # here, since the server imports this file for its constants

    _, ceiling = resource.getrlimit(resource.RLIMIT_AS)
    if ceiling == resource.RLIM_INFINITY:
        ceiling = sys.maxsize
    limit = min(psutil.Process().memory_info().vms + MAX_MEMORY, ceiling)
    resource.setrlimit(resource.RLIMIT_AS, (limit, limit))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        sys.stdout.write(json.dumps(list(_sheets(sys.stdin.buffer.read()))))
    except MemoryError:
        sys.exit(TOO_LARGE)
    except CalamineError as error:
        sys.exit(TOO_LARGE if "limit" in str(error) else str(error))


if __name__ == "__main__":
    _main()
