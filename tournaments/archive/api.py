from collections.abc import Iterator
from uuid import UUID

from django.http import StreamingHttpResponse
from rest_framework.request import Request

from tournaments import permissions
from tournaments.archive import competition_writing
from tournaments.archive.writing import archive_of
from tournaments.competitions import advancing
from tournaments.competitions.selectors import visible_roster
from vegas.api.views import ApiView, operation
from vegas.exceptions import Problem
from vegas.http import rate_limits

MEDIA_TYPE = "application/jsonl"
ARCHIVES = rate_limits.Rate("archives", 240, rate_limits.HOUR)


class Archive(ApiView):
    @operation("get_archive", {200: MEDIA_TYPE}, public=True, errors=["not_closed"], rate=ARCHIVES)
    def get(self, request: Request, tournament_id: UUID) -> StreamingHttpResponse:
        """Download a closed tournament as one JSON Lines file, which `vegas verify` checks with no server."""
        permissions.require_closed(permissions.visible_tournament(self.caller, tournament_id))
        return _download(f"tournament-{tournament_id}", archive_of(tournament_id))


class CompetitionArchive(ApiView):
    @operation("get_competition_archive", {200: MEDIA_TYPE}, public=True, errors=["not_closed"], rate=ARCHIVES)
    def get(self, request: Request, competition_id: UUID) -> StreamingHttpResponse:
        """Download a closed competition with all its rounds. `vegas verify` checks every pairing, match and place."""
        if not visible_roster(self.caller, competition_id).is_closed:
            raise Problem("not_closed", "This waits until the competition has closed.")
        advancing.catch_up(competition_id)
        return _download(f"competition-{competition_id}", competition_writing.archive_of(competition_id))


def _download(name: str, chunks: Iterator[bytes]) -> StreamingHttpResponse:
    headers = {"Content-Disposition": f'attachment; filename="{name}.jsonl"'}
    return StreamingHttpResponse(chunks, content_type=MEDIA_TYPE, headers=headers)
