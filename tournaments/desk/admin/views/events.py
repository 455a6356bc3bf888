"""The stream by which a tournament's pages learn that something has changed."""

from functools import partial
from importlib import import_module
from uuid import UUID

from django.conf import settings
from django.contrib import admin, auth
from django.http import HttpRequest

from tournaments.desk.admin.permissions import tournaments_of
from tournaments.desk.admin.views.base import tournament_page
from tournaments.selectors import SeenTournament
from tournaments.stream.followers import Follower
from vegas.accounts.authentication import user_of
from vegas.events.stream import EventStreamResponse


@tournament_page()
def events(request: HttpRequest, tournament: SeenTournament) -> EventStreamResponse:
    at_desk = partial(_is_at_desk, request.session.session_key, tournament.pk)
    return EventStreamResponse(request, Follower(tournament_ids=frozenset([tournament.pk]), at_desk=at_desk))


def _is_at_desk(session_key: str | None, tournament_id: UUID) -> bool:
    """Whether a new request with this session would still get the stream."""
    request = HttpRequest()
    request.session = import_module(settings.SESSION_ENGINE).SessionStore(session_key)
    request.user = auth.get_user(request)
    if not (admin.site.has_permission(request) and request.user.has_perm("tournaments.view_tournament")):
        return False
    return tournaments_of(user_of(request)).filter(pk=tournament_id).exists()
