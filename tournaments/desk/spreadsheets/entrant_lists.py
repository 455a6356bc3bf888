"""Reading a list of entrants from a spreadsheet, as people save one. It needs no database."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.core.validators import validate_email

from tournaments.desk.spreadsheets.columns import NO_VALUE, AreAccounts, Column, is_address, listed
from tournaments.desk.spreadsheets.files import TOP_ROWS, unreadable
from tournaments.desk.spreadsheets.formulas import unguard
from tournaments.desk.spreadsheets.headings import Meaning, meaning_of
from tournaments.desk.spreadsheets.layouts import Choices, Layout, lay_out
from tournaments.desk.spreadsheets.workbooks import NOT_TEXT
from vegas.accounts.usernames import MAX_USERNAME_LENGTH
from vegas.exceptions import Problem

MAX_ROWS = 100_000
_LONGEST = {"name": 60, "username": MAX_USERNAME_LENGTH, "email": 254}

_TOTAL = re.compile(
    r"(grand )?(totals?|totaal|totale|totales|totaux|totalt|summe|gesamt|razem|celkem|toplam|итого|合計)\b[\s:=\d]*",
    re.IGNORECASE,
)
_RULE = re.compile(r"[-–—_=*.`\s]*|```\w*")
_ADDRESS = re.compile(r"(?:.*<|mailto:)?(.*?)>?", re.IGNORECASE)

#: By meaning, the indexes of its columns.
Columns = dict[str, list[int]]


class Row(NamedTuple):
    #: As a spreadsheet shows it.
    number: int
    name: str = ""
    username: str = ""
    email: str = ""
    #: A hash of the other columns, which only tell a repeated row from a namesake.
    rest: int = 0
    error: str = ""
    team: str = ""
    division: str = ""


@dataclass(frozen=True)
class Sheet:
    rows: Sequence[Row]
    #: What the organizer should know about how the file was read.
    notes: Sequence[str] = ()
    columns: Sequence[Column] = ()
    #: Only of a CSV file.
    encoding: str = ""
    header_row: int = 0
    #: True if letters outside ASCII may be wrong.
    assumed_encoding: bool = False


def read_entrants(
    data: bytes, filename: str, choices: Choices | None = None, are_accounts: AreAccounts | None = None
) -> Sheet:
    """Raises `Invalid` or `too_large` for a fault of the whole file. A fault of one row is that row's `error`."""
    return read_rows(lay_out(data, filename, choices or Choices(), are_accounts))


def read_rows(layout: Layout) -> Sheet:
    grid, header, columns = layout.grid, layout.header, _columns(layout)
    csv_width = (len(header) or max(map(len, grid.rows))) if grid.encoding else None
    rows, notes = [], list(_notes(layout))
    for number, cells in enumerate(grid.rows[layout.header_row :], layout.header_row + 1):
        if not _RULE.fullmatch("".join(cells)) and cells != header:
            rows.append(_read_row(number, cells, columns, csv_width))
    if rows and _is_total(grid.rows[rows[-1].number - 1], rows[-1]):
        notes.append(f"Row {rows.pop().number} is a total, and is left out.")
    if not rows:
        raise unreadable(f"Nobody is listed below the header in row {layout.header_row}.")
    if len(rows) > MAX_ROWS:
        raise Problem("too_large", f"A list may name {MAX_ROWS:,} people at most.")
    return Sheet(rows, notes, layout.columns, grid.encoding, layout.header_row, layout.assumed_encoding)


def _notes(layout: Layout) -> Iterator[str]:
    if layout.assumed_encoding:
        yield "The file was read as Windows-1252. If names look wrong, choose another encoding."
    guessed = [column for column in layout.columns if not column.chosen]
    for column in guessed:
        if column.meaning not in (Meaning.IGNORE, column.says):
            yield f"Column {column} is read as “{column.meaning.label}”, going by its cells."
    if left_out := [column for column in guessed if column.meaning == Meaning.IGNORE and column.cells]:
        yield f"These columns are left out: {listed(left_out)}."


def _columns(layout: Layout) -> Columns:
    read = {meaning: [column for column in layout.columns if column.meaning == meaning] for meaning in Meaning}
    for meaning in (Meaning.NAME, Meaning.USERNAME, Meaning.EMAIL, Meaning.TEAM, Meaning.DIVISION):
        if len(read[meaning]) > 1:
            both = " and ".join(map(str, read[meaning][:2]))
            raise unreadable(f"The columns {both} are both read as “{meaning.label}”. Choose one, or delete the other.")
    if not any(read[meaning] for meaning in (Meaning.NAME, Meaning.FIRST, Meaning.LAST, Meaning.USERNAME)):
        if layout.found:
            cause = "There is no Name or Username column. An email address alone does not name a player."
        else:
            cause = f"No header was found in the first {TOP_ROWS} rows."
        advice = "Head the names with Name (or First name and Last name), or choose their column"
        raise unreadable(f"{cause} {advice}: {listed(layout.columns)}.")
    del read[Meaning.IGNORE]
    return {meaning: [column.index for column in found] for meaning, found in read.items() if found}


def _read_row(number: int, cells: Sequence[str], columns: Columns, csv_width: int | None) -> Row:
    from openpyxl.cell.cell import ERROR_CODES  # here, since it loads numpy

    used = {index: cells[index] if index < len(cells) else "" for indexes in columns.values() for index in indexes}
    if any(NOT_TEXT in text or text in ERROR_CODES for text in used.values()):
        return Row(number, error="A cell holds a date, a truth value or a formula's error. Type it again as text.")
    if csv_width:
        used = {index: unguard(text) for index, text in used.items()}
    read = {
        meaning: " ".join(used[index] for index in indexes if used[index].lower() not in NO_VALUE)
        for meaning, indexes in columns.items()
    }
    rest = hash(tuple(text.casefold() for index, text in enumerate(cells) if text and index not in used))
    row = Row(number, _name(read), read.get("username", ""), _address(read.get("email", "")), rest)
    row = row._replace(team=read.pop("team", ""), division=read.pop("division", ""))
    if csv_width and any(cells[csv_width:]):
        error = "It has more cells than the header. Put quotation marks around text that holds the separator."
    elif _is_header(list(read.values())):
        error = "This looks like a second header. Keep one list with one header."
    else:
        error = _fault(row)
    return Row(number, row.name[:60], row.username[:60], row.email[:254], error=error) if error else row


def _name(read: dict[str, str]) -> str:
    """Beside only a first name, "Name" is the surname unless it holds that name already, and the other way round."""
    name, first, middle, last = (read.get(meaning, "") for meaning in ("name", "first", "middle", "last"))
    if name and (("first" in read) == ("last" in read) or f" {first or last} ".casefold() in f" {name} ".casefold()):
        return name
    if "first" in read:
        last = last or name
    else:
        first = name
    # Chinese, Japanese and Korean names begin with the family's.
    wide = all(unicodedata.east_asian_width(letter) == "W" for letter in first + last)
    return " ".join(filter(None, (last, middle, first) if wide else (first, middle, last)))


def _address(text: str) -> str:
    """Microsoft Forms writes "anonymous" for someone who has not signed in."""
    found = _ADDRESS.fullmatch(text)
    return found[1] if found and text != "anonymous" else ""


def _is_header(texts: Sequence[str]) -> bool:
    if len(texts) == 1 and len(texts[0]) <= 5:
        # Nimi and Ime mean "name" in some languages, and are names in others.
        return meaning_of(texts[0]) not in (None, "person")
    return not any("@" in text for text in texts) and all(map(meaning_of, texts))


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


def _is_total(cells: Sequence[str], row: Row) -> bool:
    words = [text for text in cells if any(map(str.isalpha, text))]
    if not words or not _TOTAL.fullmatch(words[0]) or any(map(is_address, cells)):
        return False
    return len(words) == 1 or not (row.name or row.username)
