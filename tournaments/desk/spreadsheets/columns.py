"""Guessing what each column of a list holds, from its heading and its cells."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass

from tournaments.desk.spreadsheets.headings import Meaning, Rank, read_heading
from tournaments.desk.spreadsheets.workbooks import NOT_TEXT
from vegas.exceptions import Invalid

NAME_PARTS = (Meaning.FIRST, Meaning.MIDDLE, Meaning.LAST)
NO_VALUE = {"", "-", "–", "—", "n/a"}
_NAMING = (Meaning.NAME, *NAME_PARTS)
_CELLS_JUDGED = 200
_ADDRESS = re.compile(r"(?:[^<>@]*<)?[^\s@,;|<>]+@[^\s@,;|<>]+\.\w+>?")
_NOT_IN_NAMES = re.compile(rf"[\d@/:?!#$%=_{NOT_TEXT}]")
_ANSWERS = {"yes", "no", "y", "n", "true", "false", "ja", "nein", "nee", "oui", "non", "sí", "si"}

#: Says whether all of these are usernames on this server.
AreAccounts = Callable[[Sequence[str]], bool]


@dataclass
class Column:
    index: int
    heading: str
    #: The first that are not empty.
    cells: list[str]
    meaning: Meaning = Meaning.IGNORE
    #: Whether the organizer gave the meaning.
    chosen: bool = False

    def __post_init__(self) -> None:
        self.says, self.rank = read_heading(self.heading)

    def __str__(self) -> str:
        return f"{self.letter} “{self.heading}”" if self.heading else self.letter

    @property
    def letter(self) -> str:
        from openpyxl.utils import get_column_letter  # here, since it loads numpy

        return get_column_letter(self.index + 1)

    @property
    def examples(self) -> list[str]:
        return [cell.removeprefix(NOT_TEXT) for cell in self.cells[:3]]

    def is_headed(self, meaning: Meaning) -> bool:
        return self.says == meaning and self.rank >= Rank.PLAIN

    def mostly(self, test: Callable[[str], object]) -> bool:
        return 2 * sum(1 for cell in self.cells if test(cell)) > len(self.cells)

    def holds_names(self) -> bool:
        varied = 2 * len(set(self.cells)) >= len(self.cells)
        return varied and self.mostly(_looks_like_a_name)

    def holds_single_words(self) -> bool:
        return self.mostly(lambda cell: " " not in cell)


def is_address(cell: str) -> bool:
    return "@" in cell and bool(_ADDRESS.fullmatch(cell))


def _looks_like_a_name(cell: str) -> bool:
    if len(cell.split()) > 6 or cell.casefold() in _ANSWERS:
        return False
    return any(map(str.isalpha, cell)) and not _NOT_IN_NAMES.search(cell)


def find_columns(header: Sequence[str], rows: Sequence[Sequence[str]]) -> list[Column]:
    """Every column that has a heading or a cell, with no meaning yet."""
    cells: dict[int, list[str]] = {index: [] for index, heading in enumerate(header) if heading}
    for row in rows:
        for index, cell in enumerate(row):
            if cell.lower() not in NO_VALUE and len(cells.setdefault(index, [])) < _CELLS_JUDGED:
                cells[index].append(cell)
    headings = {index: heading.removeprefix(NOT_TEXT) for index, heading in enumerate(header)}
    return [Column(index, headings.get(index, ""), cells[index]) for index in sorted(cells)]


def guess(columns: Sequence[Column], are_accounts: AreAccounts | None) -> None:
    addresses = [column for column in columns if column.mostly(is_address)]
    names = _guess_names([column for column in columns if column not in addresses])
    usernames = [column for column in columns if column.is_headed(Meaning.USERNAME)]
    if names:
        # Google Forms heads its addresses "Username". But a username may be an address too.
        usernames = [c for c in usernames if c not in addresses or (are_accounts and are_accounts(c.cells))]
    _assign(_best(usernames), Meaning.USERNAME)
    if not names and not usernames:
        _assign(_best([c for c in addresses if c.says == Meaning.NAME and c.rank >= Rank.WEAK]), Meaning.NAME)

    bought = any(column.rank == Rank.BUYER for column in names)
    unread = [c for c in columns if c.meaning == Meaning.IGNORE and (bought or c.rank != Rank.BUYER)]
    emails = [c for c in unread if (c in addresses and c.says != Meaning.IGNORE) or _is_meant_for_addresses(c)]
    if emails:
        best = max(emails, key=lambda c: (c in addresses, bool(c.cells), c.says == Meaning.EMAIL, c.rank, len(c.cells)))
        best.meaning = Meaning.EMAIL


def _is_meant_for_addresses(column: Column) -> bool:
    """Mistyped addresses are read, to be reported. "Yes" and "anonymous" are not addresses at all."""
    if not column.is_headed(Meaning.EMAIL):
        return False
    return not column.cells or any("@" in cell or "." in cell for cell in column.cells)


def _guess_names(columns: Sequence[Column]) -> list[Column]:
    headed = [c for c in columns if c.says in _NAMING and (c.rank >= Rank.WEAK or c.holds_names())]
    if any(column.cells and column.rank > Rank.BUYER for column in headed):
        headed = [column for column in headed if column.rank > Rank.BUYER]
    likely = [column for column in columns if column.says is None and column.holds_names()]
    if any(column.cells for column in headed):
        _name_by_headings([column for column in headed if column.cells])
        _find_prefix(columns)
    elif likely and not any(column.cells and column.is_headed(Meaning.USERNAME) for column in columns):
        _name_by_cells(likely)
    else:
        _name_by_headings(headed)
    return [column for column in columns if column.meaning in _NAMING]


def _name_by_headings(headed: Sequence[Column]) -> None:
    whole, first, middle, last = (_best([c for c in headed if c.says == meaning]) for meaning in _NAMING)
    if sum(column.says == Meaning.FIRST for column in headed) > 1:
        # Several people to a row, so two surnames are not one person's.
        first, middle, last = first[:1], middle[:1], last[:1]
    if whole and first and last:
        rank = min(first[0].rank, last[0].rank)
        if rank > whole[0].rank:
            whole = []
        elif rank < min(whole[0].rank, Rank.PLAIN):
            first, middle, last = [], [], []
    elif whole and not whole[0].holds_single_words():
        first, middle, last = ([c for c in part if c.rank >= Rank.PLAIN] for part in (first, middle, last))
    if not (first or last):
        middle = []
    for found, meaning in zip((whole, first, middle, last), _NAMING, strict=True):
        _assign(found, meaning)


def _find_prefix(columns: Sequence[Column]) -> None:
    """The "van der" between a first name and a surname, under any heading."""
    for before, column, after in zip(columns, columns[1:], columns[2:], strict=False):
        between = {before.meaning, after.meaning} == {Meaning.FIRST, Meaning.LAST}
        if between and column.says is None and column.mostly(lambda cell: cell.islower() and _looks_like_a_name(cell)):
            column.meaning = Meaning.MIDDLE


def _name_by_cells(likely: Sequence[Column]) -> None:
    """Under headings in an unknown language: the first column of names, and the next if the first has single words."""
    if len(likely) > 1 and likely[0].holds_single_words() and likely[1].index == likely[0].index + 1:
        likely[0].meaning, likely[1].meaning = Meaning.FIRST, Meaning.LAST
    else:
        _assign(likely[:1], Meaning.NAME)


def _best(columns: Sequence[Column]) -> list[Column]:
    """All that tie, but only one of those that hold the same."""

    def merit(column: Column) -> tuple[bool, bool, Rank, bool]:
        has_letters = column.mostly(lambda cell: any(map(str.isalpha, cell)))
        return bool(column.cells), has_letters, column.rank, column.holds_names()

    top = max(map(merit, columns), default=None)
    tied = [column for column in columns if merit(column) == top]
    return [column for at, column in enumerate(tied) if all(column.cells != other.cells for other in tied[:at])]


def _assign(columns: Collection[Column], meaning: Meaning) -> None:
    for column in columns:
        column.meaning = meaning


def override(columns: Sequence[Column], choices: Mapping[str, str]) -> None:
    """Give columns, each named by its letter or heading, the organizer's meanings. Guesses that clash give way."""
    for key, meaning in choices.items():
        if meaning not in Meaning.values:
            raise Invalid.field("columns", f"A column can be read as one of {', '.join(Meaning.values)}.")
        column = _named(columns, key.strip())
        column.meaning, column.chosen = Meaning(meaning), True
    taken = {column.meaning for column in columns if column.chosen}
    if Meaning.NAME in taken or {Meaning.FIRST, Meaning.LAST} <= taken:
        replaced = {*taken, *_NAMING}
    else:
        replaced = taken - set(NAME_PARTS)
    _assign([column for column in columns if not column.chosen and column.meaning in replaced], Meaning.IGNORE)


def _named(columns: Sequence[Column], key: str) -> Column:
    found = [column for column in columns if column.letter == key]
    found = found or [column for column in columns if column.heading.casefold() == key.casefold()]
    found = found or [column for column in columns if column.letter == key.upper()]
    if len(found) != 1:
        raise Invalid.field("columns", f"“{key[:60]}” does not name one column. Use a letter: {listed(columns)}.")
    return found[0]


def listed(columns: Sequence[Column]) -> str:
    return ", ".join(map(str, columns))
