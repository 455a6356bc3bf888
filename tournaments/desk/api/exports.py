from uuid import UUID

from django.http import FileResponse
from rest_framework.request import Request

from tournaments.desk.spreadsheets.exporting import MEDIA_TYPES, entrants_file, standings_file
from vegas.api.views import ApiView, operation
from vegas.http import rate_limits

_DOWNLOADS = rate_limits.Rate("downloads", 300, rate_limits.HOUR)


class _Download(ApiView):
    schema_tag = "organizing"


class StandingsCsv(_Download):
    @operation(
        "export_standings_csv",
        {200: MEDIA_TYPES["csv"]},
        public=True,
        errors=["standings_hidden", "conflict"],
        rate=_DOWNLOADS,
    )
    def get(self, request: Request, tournament_id: UUID) -> FileResponse:
        """Download the standings as CSV, with a column for each deal."""
        return standings_file(self.caller, tournament_id, "csv")


class StandingsXlsx(_Download):
    @operation(
        "export_standings_xlsx",
        {200: MEDIA_TYPES["xlsx"]},
        public=True,
        errors=["standings_hidden", "conflict"],
        rate=_DOWNLOADS,
    )
    def get(self, request: Request, tournament_id: UUID) -> FileResponse:
        """Download the standings as a workbook, with a column for each deal."""
        return standings_file(self.caller, tournament_id, "xlsx")


class EntrantsCsv(_Download):
    @operation("export_entrants_csv", {200: MEDIA_TYPES["csv"]}, errors=["forbidden"], rate=_DOWNLOADS)
    def get(self, request: Request, tournament_id: UUID) -> FileResponse:
        """Download the entrants as CSV, in a form that imports again."""
        return entrants_file(self.player, tournament_id, "csv")


class EntrantsXlsx(_Download):
    @operation("export_entrants_xlsx", {200: MEDIA_TYPES["xlsx"]}, errors=["forbidden"], rate=_DOWNLOADS)
    def get(self, request: Request, tournament_id: UUID) -> FileResponse:
        """Download the entrants as a workbook, in a form that imports again."""
        return entrants_file(self.player, tournament_id, "xlsx")
