"""Reading a list of entrants from a spreadsheet, as people save one. It needs no database."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from openpyxl.cell.cell import ERROR_CODES

from tournaments.desk.formulas import unguard
from tournaments.desk.grids import NOT_TEXT, TOP_ROWS, Grid, read_grids, unreadable
from tournaments.desk.headings import meaning_of
from vegas.accounts.usernames import MAX_USERNAME_LENGTH
from vegas.problems import Problem

MAX_ROWS = 100_000
_LONGEST = {"name": 60, "username": MAX_USERNAME_LENGTH, "email": 254}

_TOTAL = re.compile(r"(grand )?totals?\b[\s:=\d]*", re.IGNORECASE)
_RULE = re.compile(r"[-–—_=*.`\s]*|```\w*")
_NO_VALUE = {"-", "–", "—", "n/a"}
_ADDRESS = re.compile(r"(?:.*<|mailto:)?(.*?)>?", re.IGNORECASE)

#: By meaning, the index of a column.
Columns = dict[str, int]


class Row(NamedTuple):
    #: As a spreadsheet shows it.
    number: int
    name: str = ""
    username: str = ""
    email: str = ""
    #: A hash of the other columns, which only tell a repeated row from a namesake.
    rest: int = 0
    error: str = ""


@dataclass(frozen=True)
class Sheet:
    rows: Sequence[Row]
    #: What the organizer should know about how the file was read.
    notes: Sequence[str] = ()


def read_entrants(data: bytes, filename: str) -> Sheet:
    """Raises `Invalid` or `too_large` for a fault of the whole file. A fault of one row is that row's `error`."""
    grid, header = _find_list(read_grids(data, filename, _likeness))
    columns, rows, notes = _columns(grid.rows[header]), [], []
    for number, cells in enumerate(grid.rows[header + 1 :], header + 2):
        if not _RULE.fullmatch("".join(cells)) and cells != grid.rows[header]:
            rows.append(_read_row(number, cells, columns, len(grid.rows[header]) if grid.encoding else None))
    if rows and _is_total(grid.rows[rows[-1].number - 1]):
        notes.append(f"Row {rows.pop().number} is a total, and is left out.")
    if not rows:
        raise unreadable(f"Nobody is listed below the header in row {header + 1}.")
    if len(rows) > MAX_ROWS:
        raise Problem("too_large", f"A list may name {MAX_ROWS:,} people at most.")
    if grid.encoding == "windows-1252":
        notes.append("The file was read as Windows-1252. If names look wrong, save it as CSV UTF-8.")
    return Sheet(rows, notes)


def _likeness(cells: Sequence[str]) -> int:
    """How much a row looks like a header. "Players" alone may be a title, so it counts for less than "Name"."""
    meanings = {meaning_of(cell) for cell in cells if cell} - {None}
    return 2 * len(meanings) - ("person" in meanings)


def _find_list(grids: Sequence[Grid]) -> tuple[Grid, int]:
    """The sheet that holds the list, and the index of its header."""
    found = []
    for grid in grids:
        scores = [_likeness(cells) for cells in grid.rows[:TOP_ROWS]]
        if any(scores):
            found.append((grid, scores.index(max(scores))))
    if not found:
        raise unreadable(
            f"No header was found in the first {TOP_ROWS} rows. "
            "Head the columns with Name (or First name and Last name), and if you have them, Username and Email."
        )
    filled = [(grid, header) for grid, header in found if any(map(any, grid.rows[header + 1 :]))]
    if len(filled) > 1:
        titles = " and ".join(f"“{grid.title}”" for grid, _ in filled[:5])
        raise unreadable(f"The sheets {titles} each hold a list. Hide or delete all but one.")
    return (filled or found)[0]


def _columns(header: Sequence[str]) -> Columns:
    columns: Columns = {}
    meanings = [meaning_of(heading) for heading in header]
    for index, meaning in enumerate(meanings):
        if meaning is None or (meaning == "person" and ("name" in meanings or {"first", "last"} <= {*meanings})):
            continue
        meaning = "name" if meaning == "person" else meaning
        if meaning in columns:
            both = f"“{header[columns[meaning]]}” and “{header[index]}”"
            raise unreadable(f"The columns {both} mean the same. Rename or delete one of them.")
        columns[meaning] = index
    if columns.keys() == {"email"}:
        raise unreadable("There is no Name or Username column. An email address alone does not name a player.")
    return columns


def _read_row(number: int, cells: Sequence[str], columns: Columns, csv_width: int | None) -> Row:
    read = {meaning: cells[index] if index < len(cells) else "" for meaning, index in columns.items()}
    if any(NOT_TEXT in text or text in ERROR_CODES for text in read.values()):
        return Row(number, error="A cell holds a date, a truth value or a formula's error. Type it again as text.")
    if csv_width:
        read = {meaning: unguard(text) for meaning, text in read.items()}
    read = {meaning: "" if text.lower() in _NO_VALUE else text for meaning, text in read.items()}
    email = _ADDRESS.fullmatch(read.get("email", ""))
    rest = hash(tuple(text.casefold() for index, text in enumerate(cells) if text and index not in columns.values()))
    row = Row(number, _name(read), read.get("username", ""), email[1] if email else "", rest)
    if csv_width and any(cells[csv_width:]):
        error = "It has more cells than the header. Put quotation marks around text that holds the separator."
    elif any(read.values()) and all(meaning_of(text) for text in read.values()):
        error = "This looks like a second header. Keep one list with one header."
    else:
        error = _fault(row)
    return Row(number, row.name[:60], row.username[:60], row.email[:254], error=error) if error else row


def _name(read: dict[str, str]) -> str:
    """Beside only a first name, "Name" is the surname unless it holds that name already, and the other way round."""
    name, first, last = (read.get(meaning, "") for meaning in ("name", "first", "last"))
    if name and (("first" in read) == ("last" in read) or f" {first or last} ".casefold() in f" {name} ".casefold()):
        return name
    return " ".join(filter(None, (first, name, last)))


def _fault(row: Row) -> str:
    if not (row.name or row.username):
        return "It has no name and no username."
    for field, longest in _LONGEST.items():
        if len(getattr(row, field)) > longest:
            return f"The {field} is longer than {longest} characters."
    if row.email:
        try:
            validate_email(row.email)
        except ValidationError:
            return f"“{row.email}” is not an email address. Correct it, or leave the cell empty."
    return ""


def _is_total(cells: Sequence[str]) -> bool:
    words = [text for text in cells if any(map(str.isalpha, text))]
    return len(words) == 1 and bool(_TOTAL.fullmatch(words[0]))
