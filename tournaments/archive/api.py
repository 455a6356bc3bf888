from uuid import UUID

from django.http import StreamingHttpResponse
from rest_framework.request import Request

from tournaments import permissions
from tournaments.archive.writing import archive_of
from vegas.api.views import ApiView, operation
from vegas.http import rate_limits

MEDIA_TYPE = "application/jsonl"
ARCHIVES = rate_limits.Rate("archives", 240, rate_limits.HOUR)


class Archive(ApiView):
    @operation("get_archive", {200: MEDIA_TYPE}, public=True, errors=["not_closed"], rate=ARCHIVES)
    def get(self, request: Request, tournament_id: UUID) -> StreamingHttpResponse:
        """Download a closed tournament as one JSON Lines file, which `vegas verify` checks with no server."""
        permissions.require_closed(permissions.visible_tournament(self.caller, tournament_id))
        headers = {"Content-Disposition": f'attachment; filename="tournament-{tournament_id}.jsonl"'}
        return StreamingHttpResponse(archive_of(tournament_id), content_type=MEDIA_TYPE, headers=headers)
