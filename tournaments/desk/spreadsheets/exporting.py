"""Standings and entrant lists as CSV and XLSX downloads.

Rows stream from the database to a temporary file, and from there to the client. So memory stays flat, a slow
download holds no table and no connection, and its Content-Length shows if it is cut short.
"""

import csv
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from io import TextIOWrapper
from tempfile import TemporaryFile
from typing import IO, Any
from uuid import UUID

from django.db import connection
from django.db.models import OuterRef, Subquery
from django.db.models.functions import Coalesce
from django.http import FileResponse
from django.utils.text import slugify

from tournaments.desk.spreadsheets import competition_results
from tournaments.desk.spreadsheets.formulas import guard
from tournaments.models import Entry, Table, Tournament
from tournaments.models.standings import cards_in
from tournaments.permissions import organized_tournament, visible_tournament
from tournaments.services import labels
from tournaments.standings.ranking import plain_points
from tournaments.standings.tables import teams_of
from tournaments.standings.visibility import table_for
from vegas.accounts.models import User
from vegas.exceptions import Invalid, Problem

MEDIA_TYPES = {"csv": "text/csv", "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"}

Cells = Sequence[str | float | None]


def standings_file(viewer: User | None, tournament_id: UUID, format: str) -> FileResponse:
    tournament = visible_tournament(viewer, tournament_id)
    table = table_for(viewer, tournament)
    title = "Standings" if table.final else "Provisional standings"
    rows = (competition_results.results if tournament.is_competition else _standings)(tournament, table)
    sheets = {title: rows}
    if tournament.is_competition:
        sheets["Matches"] = competition_results.matches(tournament)
    if tournament.teams:
        sheets["Teams"] = _teams(tournament, table)
    return _download(tournament, format, sheets)


def entrants_file(actor: User, tournament_id: UUID, format: str) -> FileResponse:
    """It imports again. Its addresses are those that the organizer listed, never an account's own."""
    tournament = organized_tournament(actor, tournament_id)
    return _download(tournament, format, {"Entrants": _entrants(tournament)})


def _standings(tournament: Tournament, table: Table) -> Iterator[Cells]:
    void = set(tournament.deals.filter(void=True).values_list("number", flat=True))
    numbers = range(1, tournament.deal_count + 1)
    deals = [f"Deal {number} (void)" if number in void else f"Deal {number}" for number in numbers]
    offered = labels.offered_by(tournament)
    yield ["Rank", "Name", "Username", "Points", *deals, *map(str.capitalize, offered)]
    rows = table.rows.order_by("position")
    columns = [f"entry__{name}" for name in ("player__name", "player__username", *offered)]
    facts = rows.values_list("rank", "points", "results", *columns)
    written = 0
    for rank, points, results, name, username, *own in facts.iterator():
        cards = cards_in(results)
        # Where only a win scores, the cards say more than a 0 would, and they break ties.
        scores = tournament.scores(cards) if tournament.rules.scoring == "vegas" else cards
        yield [rank, name or username, username, plain_points(points), *scores, *own]
        written += 1
    if written != table.size:
        raise Problem("conflict", "The standings were replaced while they were being read. Download them again.")


def _teams(tournament: Tournament, table: Table) -> Iterator[Cells]:
    yield ["Rank", "Team", "Points", "Players who count"]
    for team in teams_of(tournament, table):
        yield [team.rank, team.name, team.points, len(team.players)]


def _entrants(tournament: Tournament) -> Iterator[Cells]:
    offered = labels.offered_by(tournament)
    yield ["Name", "Username", "Email", "Status", *map(str.capitalize, offered)]
    lists = tournament.links, tournament.listed_addresses
    listed = Coalesce(*(Subquery(rows.filter(player=OuterRef("player")).values("email")) for rows in lists))
    seated = tournament.entries.exclude(status=Entry.Status.REMOVED).order_by("pk")
    facts = seated.values_list("player__name", "player__username", listed, "status", *offered)
    for name, username, email, *rest in facts.iterator():
        yield [name or username, username, email or None, *rest]


def _download(tournament: Tournament, format: str, sheets: dict[str, Iterator[Cells]]) -> FileResponse:
    """A CSV file holds only the first sheet."""
    title = next(iter(sheets))
    if format not in MEDIA_TYPES:
        raise Invalid.field("format", f"Use one of {', '.join(MEDIA_TYPES)}.")
    with ExitStack() as on_failure:
        file = on_failure.enter_context(TemporaryFile())
        if format == "csv":
            _write_csv(file, sheets[title])
        else:
            _write_xlsx(file, sheets)
        on_failure.pop_all()
    file.seek(0)
    if not connection.in_atomic_block:
        connection.close()
    filename = f"{slugify(f'{tournament.name[:60]} {title}', allow_unicode=True)}.{format}"
    media_type = "text/csv; charset=utf-8" if format == "csv" else MEDIA_TYPES[format]
    response = FileResponse(file, as_attachment=True, filename=filename, content_type=media_type)
    response.block_size = 64 * 1024
    response["Cache-Control"] = "no-store"
    return response


def _write_csv(file: IO[bytes], rows: Iterable[Cells]) -> None:
    # Excel takes a file for UTF-8 only if it starts with a byte-order mark.
    text = TextIOWrapper(file, "utf-8-sig", newline="")
    csv.writer(text).writerows([guard(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    text.detach()


def _write_xlsx(file: IO[bytes], sheets: dict[str, Iterator[Cells]]) -> None:
    # Imported here, since it loads numpy, and most web processes never write a workbook.
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    def as_text(sheet: Any, value: str) -> Any:
        cell = WriteOnlyCell(sheet, value)
        cell.data_type = "s"  # or openpyxl would store =1+1 as a formula
        return cell

    workbook = Workbook(write_only=True)
    try:
        for title, rows in sheets.items():
            sheet = workbook.create_sheet(title)
            sheet.freeze_panes = "A2"
            for column in {"Entrants": "ABC", "Matches": "DEF"}.get(title, "BC"):
                sheet.column_dimensions[column].width = 28
            for row in rows:
                sheet.append([as_text(sheet, cell) if isinstance(cell, str) else cell for cell in row])
    finally:
        workbook.save(file)  # which also deletes openpyxl's own temporary file
