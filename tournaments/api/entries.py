from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from tournaments import permissions
from tournaments.api.serializers import (
    EntrySerializer,
    ReasonBody,
    TournamentSerializer,
    tournament_reply,
    tournaments_json,
    usernames,
)
from tournaments.models import Entry
from tournaments.services import entries, rulings
from tournaments.services import tournaments as tournament_services
from vegas.api.fields import BodySerializer, StrictCharField
from vegas.api.pagination import PageQuery, page_of, paginate
from vegas.api.views import ApiView, operation
from vegas.exceptions import NotFound
from vegas.http import rate_limits

_JOINED = {200: TournamentSerializer, 201: TournamentSerializer}
_JOIN_ERRORS = ["not_open", "full", "removed", "not_invited", "guests_refused", "forbidden"]


class JoinBody(BodySerializer):
    invite_code = StrictCharField(
        max_length=100, required=False, allow_blank=True, help_text="Needed for a private tournament."
    )


class InviteBody(BodySerializer):
    players = usernames(required=True)


class Entries(ApiView):
    @operation("list_entries", {200: page_of(EntrySerializer)}, query=PageQuery, public=True)
    def get(self, request: Request, tournament_id: UUID) -> Response:
        """List who has joined, in order."""
        tournament = permissions.visible_tournament(self.caller, tournament_id)
        found = tournament.entries.select_related("player")
        if not tournament.organizing:
            found = found.exclude(status=Entry.Status.REMOVED)
        return paginate(request, self.query(), found, ["pk"]).reply(EntrySerializer)

    @operation("join_tournament", _JOINED, body=JoinBody, creates=True, errors=_JOIN_ERRORS)
    def post(self, request: Request, tournament_id: UUID) -> Response:
        """Join. 200 if I had already."""
        code = self.body().get("invite_code")
        try:
            permissions.visible_tournament(self.player, tournament_id)
        except NotFound:
            if not code:
                raise
            permissions.tournament_by_code(self.player, code, rate_limits.address_of(request), pk=tournament_id)
        return tournament_reply(self.player, tournament_id, 201 if entries.join(self.player, tournament_id) else 200)


class MyEntry(ApiView):
    @operation("withdraw", {204: None}, errors=["not_open", "not_entered", "already_started"])
    def delete(self, request: Request, tournament_id: UUID) -> Response:
        """Withdraw before starting a game, or decline an invitation."""
        entries.withdraw(self.player, permissions.visible_tournament(self.player, tournament_id).pk)
        return Response(status=204)


class OneEntry(ApiView):
    @operation("remove_player", {204: None}, body=ReasonBody, errors=["forbidden", "not_open"])
    def delete(self, request: Request, tournament_id: UUID, player_id: UUID) -> Response:
        """Remove an entrant or invitee, who then cannot join again."""
        rulings.remove(self.player, tournament_id, player_id, **self.body())
        return Response(status=204)


class Invitations(ApiView):
    @operation("invite_players", {204: None}, body=InviteBody, creates=True, errors=["forbidden", "not_open"])
    def post(self, request: Request, tournament_id: UUID) -> Response:
        """Invite players by username. They find it in their inbox, and need no code."""
        entries.invite(self.player, tournament_id, self.body()["players"])
        return Response(status=204)


class InviteCode(ApiView):
    @operation("replace_invite_code", {200: TournamentSerializer}, body=ReasonBody, creates=True, errors=["forbidden"])
    def post(self, request: Request, tournament_id: UUID) -> Response:
        """Replace the invite code. The old one and its link stop working."""
        tournament_services.replace_code(self.player, tournament_id, **self.body())
        return tournament_reply(self.player, tournament_id)


class Invite(ApiView):
    @operation("preview_invite", {200: TournamentSerializer}, public=True)
    def get(self, request: Request, code: str) -> Response:
        """See what a code invites me to, without joining."""
        return Response(
            tournaments_json([permissions.tournament_by_code(self.caller, code, rate_limits.address_of(request))])[0]
        )

    @operation("accept_invite", _JOINED, creates=True, errors=_JOIN_ERRORS)
    def post(self, request: Request, code: str) -> Response:
        """Join by code, typed in any case. 200 if I had already."""
        tournament = permissions.tournament_by_code(self.player, code, rate_limits.address_of(request))
        return tournament_reply(self.player, tournament.pk, 201 if entries.join(self.player, tournament.pk) else 200)
