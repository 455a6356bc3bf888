import base64
from typing import Any
from uuid import UUID

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.desk.api.base import DeskView
from tournaments.desk.spreadsheets import importing
from tournaments.desk.spreadsheets.charsets import ENCODINGS
from tournaments.desk.spreadsheets.entrant_lists import Sheet, read_entrants
from tournaments.desk.spreadsheets.headings import Meaning
from tournaments.desk.spreadsheets.layouts import Choices
from tournaments.desk.spreadsheets.matching import Action, are_accounts
from tournaments.models import Tournament
from tournaments.services import labels
from vegas.accounts.models import User
from vegas.api.fields import (
    BodySerializer,
    LineField,
    PlainSerializer,
    StrictBooleanField,
    StrictCharField,
    StrictChoiceField,
    StrictIntegerField,
)
from vegas.api.views import operation
from vegas.exceptions import Invalid, Problem
from vegas.http import rate_limits

# Anyone may organize, and an import makes accounts.
MAX_ROWS_UNLESS_STAFF = 1000
_UPLOADS = rate_limits.Rate("uploaded lists", 60, rate_limits.HOUR)
_MOST_ERRORS_NAMED = 50


class EntrantListBody(BodySerializer):
    file = StrictCharField(help_text="The bytes of a CSV, XLSX, XLS or ODS file, in base64.")
    filename = LineField(max_length=255, allow_blank=True, default="")
    columns = serializers.DictField(
        child=StrictChoiceField(Meaning.values),
        required=False,
        help_text="How to read columns, each named by its letter or heading. The others are guessed.",
    )
    encoding = LineField(
        max_length=40, allow_blank=True, default="", help_text=f"Of a CSV file. One of {', '.join(ENCODINGS)}."
    )
    header_row = StrictIntegerField(
        min_value=0, required=False, help_text="The header's row, or 0 if the list has none."
    )


class ImportBody(EntrantListBody):
    limit_to_list = StrictBooleanField(
        default=False, help_text="Also set `invited_only`, so that nobody else can join."
    )


class ImportRowSerializer(PlainSerializer):
    number = serializers.IntegerField(help_text="As a spreadsheet shows it.")
    name = serializers.CharField()
    username = serializers.CharField()
    email = serializers.CharField()
    team = serializers.CharField(source="labels.team", required=False, help_text="If the row names one.")
    division = serializers.CharField(source="labels.division", required=False, help_text="If the row names one.")
    action = serializers.ChoiceField(Action.values)
    message = serializers.CharField()


class ImportColumnSerializer(PlainSerializer):
    letter = serializers.CharField(help_text="As a spreadsheet shows it.")
    heading = serializers.CharField()
    meaning = serializers.ChoiceField(Meaning.values, help_text="How it was read. `ignore` means left out.")
    examples = serializers.ListField(child=serializers.CharField(), help_text="Its first cells.")


class ImportSerializer(PlainSerializer):
    ok = serializers.BooleanField(help_text="There are no `problems`, and no row is an `error`.")
    added = serializers.IntegerField(help_text="New entrants.")
    counts = serializers.DictField(child=serializers.IntegerField(), help_text="Rows, by `action`.")
    problems = serializers.ListField(child=serializers.CharField(), help_text="Faults of the list as a whole.")
    notes = serializers.ListField(child=serializers.CharField())
    encoding = serializers.CharField(source="sheet.encoding", help_text="As it was read. Empty for a workbook.")
    header_row = serializers.IntegerField(source="sheet.header_row", help_text="0 if the list has none.")
    columns = ImportColumnSerializer(source="sheet.columns", many=True)
    rows = ImportRowSerializer(many=True)


class PreviewImport(DeskView):
    @operation(
        "preview_import", {200: ImportSerializer}, body=EntrantListBody, errors=["forbidden", "not_open"], rate=_UPLOADS
    )
    def post(self, request: Request, tournament_id: UUID) -> Response:
        """See what importing a list would do with each row. It changes nothing."""
        sheet = _sheet(self.player, self.tournament, self.body())
        return Response(ImportSerializer(importing.preview_import(self.player, tournament_id, sheet)).data)


class Import(DeskView):
    @operation(
        "import_entrants", {200: ImportSerializer}, body=ImportBody, errors=["forbidden", "not_open"], rate=_UPLOADS
    )
    def post(self, request: Request, tournament_id: UUID) -> Response:
        """Enter everyone on a list, or with any error nobody. Sending it again adds nobody."""
        body = self.body()
        sheet = _sheet(self.player, self.tournament, body)
        done = importing.import_entrants(self.player, tournament_id, sheet, limit_to_list=body["limit_to_list"])
        if not done.imported:
            errors = [f"Row {row.number}: {row.message}" for row in done.errors[:_MOST_ERRORS_NAMED]]
            raise Invalid({"file": [*done.problems, *errors]})
        return Response(ImportSerializer(done).data)


def _sheet(sender: User, tournament: Tournament, body: dict[str, Any]) -> Sheet:
    try:
        data = base64.b64decode("".join(body["file"].split()), validate=True)
    except ValueError:
        raise Invalid.field("file", "Send the file's bytes in standard base64.") from None
    choices = Choices(body.get("columns", {}), body["encoding"], body.get("header_row"), labels.offered_by(tournament))
    sheet = read_entrants(data, body["filename"], choices, are_accounts)
    if len(sheet.rows) > MAX_ROWS_UNLESS_STAFF and not sender.is_trusted:
        raise Problem("too_large", f"Only staff can send a list of more than {MAX_ROWS_UNLESS_STAFF:,} people.")
    return sheet
