from uuid import UUID

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments import permissions
from tournaments.api.serializers import (
    EntrySerializer,
    LabelsBody,
    ReasonBody,
    TournamentSerializer,
    tournament_reply,
    tournaments_json,
    usernames,
)
from tournaments.models import Entry
from tournaments.selectors import SeenTournament
from tournaments.services import entries, labels, rulings
from tournaments.services import tournaments as tournament_services
from vegas.accounts.api.serializers import PlayerSerializer
from vegas.accounts.models import User
from vegas.api.fields import BodySerializer, PlainSerializer, StrictBooleanField, StrictCharField
from vegas.api.pagination import PageQuery, page_of, paginate
from vegas.api.views import ApiView, operation
from vegas.exceptions import NotFound
from vegas.http import rate_limits
from vegas.partners.api import require_app

_JOINED = {200: TournamentSerializer, 201: TournamentSerializer}
JOIN_ERRORS = ["not_open", "full", "removed", "not_invited", "guests_refused", "forbidden"]


class AcceptBody(LabelsBody):
    wait = StrictBooleanField(default=False, help_text="If it is full and has a waiting list, go on that.")


class JoinBody(AcceptBody):
    invite_code = StrictCharField(
        max_length=100, required=False, allow_blank=True, help_text="Needed for a private tournament."
    )


class InviteBody(BodySerializer):
    players = usernames(required=True)


class WaiterSerializer(PlainSerializer):
    player = PlayerSerializer()
    since = serializers.DateTimeField(source="waiting_since")


def entries_page(view: ApiView, tournament: SeenTournament) -> Response:
    found = tournament.entries.select_related("player")
    if not tournament.organizing:
        found = found.exclude(status=Entry.Status.REMOVED)
    return paginate(view.request, view.query(), found, ["pk"]).reply(EntrySerializer)


def join_by_request(view: ApiView, tournament_id: UUID) -> int:
    """Returns the status of the reply."""
    typed = view.body()
    code = typed.pop("invite_code", None)
    try:
        permissions.visible_tournament(view.player, tournament_id)
    except NotFound:
        if not code:
            raise
        permissions.tournament_by_code(view.player, code, rate_limits.address_of(view.request), pk=tournament_id)
    return _join(view.player, tournament_id, **typed)


def _join(player: User, tournament_id: UUID, wait: bool, **typed: str | None) -> int:
    join = entries.join_or_wait if wait else entries.join
    return 201 if join(player, tournament_id, typed) else 200


class Entries(ApiView):
    @operation("list_entries", {200: page_of(EntrySerializer)}, query=PageQuery, public=True)
    def get(self, request: Request, tournament_id: UUID) -> Response:
        """List who has joined, in order."""
        return entries_page(self, permissions.visible_tournament(self.caller, tournament_id))

    @operation("join_tournament", _JOINED, body=JoinBody, creates=True, errors=JOIN_ERRORS)
    def post(self, request: Request, tournament_id: UUID) -> Response:
        """Join. 200 if I had already, or am `waiting`."""
        return tournament_reply(self.player, tournament_id, join_by_request(self, tournament_id))


class MyEntry(ApiView):
    @operation(
        "choose_team",
        {200: TournamentSerializer},
        body=LabelsBody,
        errors=["not_open", "not_entered", "already_started", "forbidden"],
    )
    def patch(self, request: Request, tournament_id: UUID) -> Response:
        """Change my team or division, until I start a game."""
        labels.choose(self.player, permissions.visible_tournament(self.player, tournament_id).pk, self.body())
        return tournament_reply(self.player, tournament_id)

    @operation("withdraw", {204: None}, errors=["not_open", "not_entered", "already_started", "forbidden"])
    def delete(self, request: Request, tournament_id: UUID) -> Response:
        """Withdraw before starting a game, leave the waiting list, or decline an invitation."""
        entries.withdraw(self.player, permissions.visible_tournament(self.player, tournament_id).pk)
        return Response(status=204)


class WaitingList(ApiView):
    @operation("list_waiting", {200: page_of(WaiterSerializer)}, query=PageQuery, errors=["forbidden"])
    def get(self, request: Request, tournament_id: UUID) -> Response:
        """As an organizer, list who waits for a seat, next first."""
        invitations = permissions.organized_tournament(self.player, tournament_id).invitations
        waiting = invitations.filter(waiting_since__isnull=False).select_related("player")
        return paginate(request, self.query(), waiting, ["waiting_since", "pk"]).reply(WaiterSerializer)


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


class Entrants(ApiView):
    schema_tag = "apps"

    @operation("enter_players", {200: TournamentSerializer}, body=InviteBody, errors=["forbidden", "not_open", "full"])
    def post(self, request: Request, tournament_id: UUID) -> Response:
        """As an app, enter my players in my tournament or competition. Those who have entered are passed over."""
        permissions.organized_tournament(self.player, tournament_id)
        require_app(self.player)
        entries.enter_own_players(self.player, tournament_id, self.body()["players"])
        return tournament_reply(self.player, tournament_id)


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

    @operation("accept_invite", _JOINED, body=AcceptBody, creates=True, errors=JOIN_ERRORS)
    def post(self, request: Request, code: str) -> Response:
        """Join by code, typed in any case. 200 if I had already, or am `waiting`."""
        tournament = permissions.tournament_by_code(self.player, code, rate_limits.address_of(request))
        return tournament_reply(self.player, tournament.pk, _join(self.player, tournament.pk, **self.body()))
