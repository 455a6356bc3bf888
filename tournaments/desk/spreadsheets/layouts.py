"""Finding the list in a file: its sheet, its header and what each column means."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from tournaments.desk.spreadsheets.charsets import ASSUMED
from tournaments.desk.spreadsheets.columns import AreAccounts, Column, find_columns, guess, is_address, override
from tournaments.desk.spreadsheets.files import TOP_ROWS, Grid, read_grids, unreadable
from tournaments.desk.spreadsheets.headings import Meaning, Rank, label_in, read_heading
from vegas.exceptions import Invalid

#: What a heading adds to a row's likeness to a header. "Players" alone may be a title, so it counts for less.
_WEIGHTS = {Rank.UNKNOWN: 0, Rank.BUYER: 1, Rank.VAGUE: 1, Rank.WEAK: 5, Rank.PLAIN: 10, Rank.HOLDER: 10}


@dataclass(frozen=True)
class Choices:
    """What the organizer says about a file. The rest is guessed."""

    #: A meaning, by a column's letter or heading.
    columns: Mapping[str, str] = field(default_factory=dict)
    encoding: str = ""
    #: As a spreadsheet numbers it, or 0 for a list with no header.
    header_row: int | None = None
    #: `team` and `division`, if the tournament has them.
    labels: Sequence[str] = ()


@dataclass(frozen=True)
class Layout:
    grid: Grid
    header_row: int
    columns: Sequence[Column]
    #: False if nothing showed where the list begins.
    found: bool
    #: True if letters outside ASCII may be wrong.
    assumed_encoding: bool

    @property
    def header(self) -> Sequence[str]:
        return self.grid.rows[self.header_row - 1] if self.header_row else []


def lay_out(data: bytes, filename: str, choices: Choices, are_accounts: AreAccounts | None = None) -> Layout:
    grid = _find_sheet(read_grids(data, filename, _how_well_split, choices.encoding))
    number = _find_header(grid) if choices.header_row is None else choices.header_row
    found = number is not None
    if number is None:
        number = _fullest_row(grid)
    if not 0 <= number <= len(grid.rows):
        raise Invalid.field("header_row", f"Use a row from 1 to {len(grid.rows)}, or 0 if there is no header.")
    header = grid.rows[number - 1] if number else []
    columns = find_columns(header, [row for row in grid.rows[number:] if row != header])
    if found:
        guess(columns, are_accounts)
        for label in choices.labels:
            if column := next((column for column in columns if label_in(column.heading) == label), None):
                column.meaning = column.says = Meaning(label)
    override(columns, choices.columns)
    return Layout(grid, number, columns, found, grid.encoding == ASSUMED and not choices.encoding)


def _likeness(cells: Sequence[str]) -> int:
    """How much a row looks like a header."""
    if any(map(is_address, cells)):
        return 0
    headings = sorted((read_heading(cell) for cell in cells if cell), key=lambda heading: heading.rank)
    return sum({heading.meaning: _WEIGHTS[heading.rank] for heading in headings}.values())


def _how_well_split(cells: Sequence[str]) -> int:
    """An address in a cell of its own shows the right separator too, where the headings are unknown."""
    return _WEIGHTS[Rank.WEAK] - 1 if any(map(is_address, cells)) else _likeness(cells)


def _find_sheet(grids: Sequence[Grid]) -> Grid:
    filled = [grid for grid in grids if any(map(any, grid.rows))]
    if not filled:
        raise unreadable("The file is empty.")
    merits = [(grid, max(map(_how_well_split, grid.rows[:TOP_ROWS]))) for grid in filled]
    headed = [grid for grid, merit in merits if merit >= _WEIGHTS[Rank.WEAK]]
    lists = [grid for grid in headed if any(map(any, grid.rows[_find_header(grid) :]))]
    if len(lists) > 1:
        titles = " and ".join(f"“{grid.title}”" for grid in lists[:5])
        raise unreadable(f"The sheets {titles} each hold a list. Hide or delete all but one.")
    return lists[0] if lists else max(merits, key=lambda pair: pair[1])[0]


def _find_header(grid: Grid) -> int | None:
    top = grid.rows[:TOP_ROWS]
    scores = [_likeness(row) for row in top]
    best = scores.index(max(scores))
    alone = sum(map(bool, top[best])) == 1
    if scores[best] >= _WEIGHTS[Rank.PLAIN] or (scores[best] >= _WEIGHTS[Rank.WEAK] and not alone):
        return best + 1
    # The words are no sure guide, so look for whatever stands above the first address.
    for number, row in enumerate(top):
        for index, cell in enumerate(row):
            if is_address(cell) and sum(map(bool, row)) > 1:
                above = [at + 1 for at in range(number) if any(top[at][index : index + 1])]
                return max(above, default=best + 1 if scores[best] and best < number else 0)
    return best + 1 if scores[best] else None


def _fullest_row(grid: Grid) -> int:
    widths = [sum(map(bool, row)) for row in grid.rows[:TOP_ROWS]]
    return widths.index(max(widths)) + 1
