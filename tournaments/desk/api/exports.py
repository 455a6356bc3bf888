from uuid import UUID

from django.http import FileResponse
from rest_framework.request import Request

from tournaments.desk.spreadsheets.exporting import MEDIA_TYPES, entrants_file, standings_file
from vegas.api.views import ApiView, operation
from vegas.http import rate_limits

_DOWNLOADS = rate_limits.Rate("downloads", 300, rate_limits.HOUR)
_STANDINGS = {"public": True, "errors": ["standings_hidden", "conflict"], "rate": _DOWNLOADS}
_ENTRANTS = {"errors": ["forbidden"], "rate": _DOWNLOADS}


class StandingsCsv(ApiView):
    @operation("export_standings_csv", {200: MEDIA_TYPES["csv"]}, **_STANDINGS)
    def get(self, request: Request, tournament_id: UUID) -> FileResponse:
        """Download the standings as CSV, with a column for each deal."""
        return standings_file(self.caller, tournament_id, "csv")


class StandingsXlsx(ApiView):
    @operation("export_standings_xlsx", {200: MEDIA_TYPES["xlsx"]}, **_STANDINGS)
    def get(self, request: Request, tournament_id: UUID) -> FileResponse:
        """Download the standings as a workbook, with a column for each deal."""
        return standings_file(self.caller, tournament_id, "xlsx")


class EntrantsCsv(ApiView):
    @operation("export_entrants_csv", {200: MEDIA_TYPES["csv"]}, **_ENTRANTS)
    def get(self, request: Request, tournament_id: UUID) -> FileResponse:
        """Download the entrants as CSV, in a form that imports again."""
        return entrants_file(self.player, tournament_id, "csv")


class EntrantsXlsx(ApiView):
    @operation("export_entrants_xlsx", {200: MEDIA_TYPES["xlsx"]}, **_ENTRANTS)
    def get(self, request: Request, tournament_id: UUID) -> FileResponse:
        """Download the entrants as a workbook, in a form that imports again."""
        return entrants_file(self.player, tournament_id, "xlsx")
