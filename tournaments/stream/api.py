from typing import Any

from rest_framework.request import Request

from tournaments import permissions
from tournaments.stream.followers import Follower
from vegas.api.fields import BoundedListField, PlainSerializer, StrictUUIDField
from vegas.api.views import ApiView, operation
from vegas.events.stream import MEDIA_TYPE, EventStreamResponse

MAX_FOLLOWED = 10


class EventsQuery(PlainSerializer):
    tournament = BoundedListField(
        child=StrictUUIDField(),
        max_length=MAX_FOLLOWED,
        required=False,
        help_text="A tournament to follow besides my own. A public one needs no token.",
    )


class Events(ApiView):
    @operation("stream_events", {200: MEDIA_TYPE}, query=EventsQuery, public=True, errors=["not_found"])
    def get(self, request: Request) -> EventStreamResponse:
        """Hear of changes as they happen. The reply is a stream of server-sent events that stays open.

        Each event's `data` is JSON with its `type` and, where there is one, the id of its `tournament`. The first is
        `ready`. The stored ones have an `id`: `tournament.opened`, `tournament.changed`, `tournament.closed`,
        `tournament.revised`, `entry.created`, `game.finished` and `notice.created`. `standings.changed` and `progress`
        have none. After `ready` or `reset`, read afresh what you show.
        """
        ids = frozenset(self.query().get("tournament", ()))
        viewer = self.caller if ids else self.player
        for id in ids:
            permissions.visible_tournament(viewer, id)
        token: Any = request.auth
        return EventStreamResponse(request, Follower(viewer=viewer, tournament_ids=ids, token_id=token and token.pk))
