import re
from uuid import UUID

from rest_framework.request import Request

from tournaments.desk import projector
from tournaments.stream.followers import Follower
from vegas.api.views import ApiView, Operation, operation
from vegas.events.stream import MEDIA_TYPE, EventStreamResponse
from vegas.exceptions import Problem
from vegas.http.rate_limits import address_of


class ScreenEvents(ApiView):
    schema_tag, schema_key = "organizing", "screenKey"
    authentication_classes = ()

    def admit(self, operation: Operation) -> None:
        """The caller is a projector, and not a player."""
        self.operation, self.allowance = operation, operation.rate_for("GET").spend(address_of(self.request))

    @operation("stream_screen_events", {200: MEDIA_TYPE})
    def get(self, request: Request, tournament_id: UUID) -> EventStreamResponse:
        """Follow a tournament on a projector. It hears what `stream_events` tells a spectator who has not entered."""
        given = re.fullmatch("(?i:bearer) +([0-9a-f]{32})", request.headers.get("Authorization", ""))
        if given is None:
            raise Problem("unauthenticated", "Send the screen's key in the header Authorization: Bearer <key>.")
        tournament = projector.tournament_by_key(None, tournament_id, given[1])
        follower = Follower(tournament_ids=frozenset([tournament.pk]), invite_code=tournament.invite_code)
        return EventStreamResponse(request, follower)
