from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path
from typing import Any
from uuid import UUID

from django.core.management import BaseCommand, CommandError
from django.db.models import Q

from tournaments.codes import read_code
from tournaments.desk.spreadsheets.entrant_lists import read_entrants
from tournaments.desk.spreadsheets.files import MAX_BYTES
from tournaments.desk.spreadsheets.headings import Meaning
from tournaments.desk.spreadsheets.importing import Preview, import_entrants, preview_import
from tournaments.desk.spreadsheets.layouts import Choices
from tournaments.desk.spreadsheets.matching import are_accounts
from tournaments.models import Tournament
from vegas.accounts.models import User
from vegas.exceptions import Problem


class Command(BaseCommand):
    help = "Enter the people of a CSV, XLSX, XLS or ODS list in a tournament, all or none, in its organizer's name."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("tournament", help="its id or invite code")
        parser.add_argument("file", type=Path)
        parser.add_argument("--dry-run", action="store_true", help="show what would happen, and change nothing")
        parser.add_argument("--limit-to-list", action="store_true", help="let nobody else join from now on")
        parser.add_argument(
            "--column",
            action="append",
            type=_column,
            metavar="COLUMN=MEANING",
            help=f"read the column with this letter or heading as one of {', '.join(Meaning.values)}; repeatable",
        )
        parser.add_argument("--encoding", default="", help="of a CSV file, such as windows-1250")
        parser.add_argument("--header-row", type=int, metavar="ROW", help="the header's row, or 0 if there is none")

    def handle(self, *, tournament: str, file: Path, dry_run: bool, limit_to_list: bool, **options: Any) -> None:
        found = _find(tournament)
        choices = Choices(dict(options["column"] or []), options["encoding"], options["header_row"])
        try:
            with file.open("rb") as opened:
                sheet = read_entrants(opened.read(MAX_BYTES + 1), file.name, choices, are_accounts)
            for column in sheet.columns:
                self.stderr.write(f"Column {column}: {column.meaning}")
            if dry_run:
                preview = preview_import(_actor(found), found.pk, sheet)
            else:
                preview = import_entrants(_actor(found), found.pk, sheet, limit_to_list=limit_to_list)
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
        except Problem as problem:
            raise CommandError(problem.detail) from None
        self._report(preview)

    def _report(self, preview: Preview) -> None:
        """Standard output depends only on who is listed. Whatever names a row or column goes to standard error."""
        for row in preview.rows:
            self.stdout.write("\t".join((row.action, row.name, row.username, row.email)))
            if row.message:
                self.stderr.write(f"Row {row.number}: {row.message}")
        for line in (*preview.notes, *preview.problems):
            self.stderr.write(line)
        if not preview.ok:
            raise CommandError("Nobody was entered.")
        self.stdout.write(f"{'Entered' if preview.imported else 'Would enter'} {preview.added}. {preview.summary}")


def _column(argument: str) -> tuple[str, str]:
    column, _, meaning = argument.rpartition("=")
    if not column:
        raise ArgumentTypeError("write a column and its meaning, like B=last")
    return column, meaning.strip().lower()


def _find(name: str) -> Tournament:
    try:
        which = Q(pk=UUID(name))
    except ValueError:
        which = Q(invite_code=read_code(name))
    if tournament := Tournament.objects.filter(which).first():
        return tournament
    raise CommandError(f"No tournament has the id or invite code {name}.")


def _actor(tournament: Tournament) -> User:
    if actor := tournament.organizer or User.objects.filter(is_superuser=True).order_by("created_at").first():
        return actor
    raise CommandError("This tournament has no organizer, and there is no superuser to act for it.")
