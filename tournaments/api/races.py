"""Starting a race, and watching games while they are played."""

from uuid import UUID

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.serializers import GAME_STATUSES
from tournaments import permissions
from tournaments.api.serializers import ReasonBody, TournamentSerializer, tournament_reply
from tournaments.models import Tournament
from tournaments.services import races
from tournaments.standings import progress
from vegas.accounts.api.serializers import PlayerSerializer
from vegas.api.fields import PlainSerializer
from vegas.api.pagination import PageQuery, page_of, paginate, paginate_compiled
from vegas.api.views import ApiView, operation
from vegas.exceptions import Problem

_READY_ERRORS = ["conflict", "not_open", "not_entered", "disqualified"]


class GameProgressSerializer(PlainSerializer):
    player = PlayerSerializer()
    deal_number = serializers.IntegerField()
    game = serializers.UUIDField()
    status = serializers.ChoiceField(GAME_STATUSES)
    cards = serializers.IntegerField(help_text="On the foundations.")
    move_count = serializers.IntegerField()


class StillPlayingSerializer(PlainSerializer):
    player = PlayerSerializer()
    playing = serializers.BooleanField(
        allow_null=True,
        help_text="In a game now, or else with one yet to start. Null while I am an entrant who may not see standings.",
    )


class Start(ApiView):
    @operation("start_race", {202: TournamentSerializer}, body=ReasonBody, errors=["forbidden", "conflict", "not_open"])
    def post(self, request: Request, tournament_id: UUID) -> Response:
        """Open a race that waits for its host, five seconds from now. Asking again changes nothing."""
        races.start_race(self.player, tournament_id, **self.body())
        return tournament_reply(self.player, tournament_id, 202)


class Ready(ApiView):
    @operation("set_ready", {204: None}, errors=_READY_ERRORS)
    def post(self, request: Request, tournament_id: UUID) -> Response:
        """Say that I am ready for this race."""
        races.set_ready(self.player, permissions.visible_tournament(self.player, tournament_id).pk, ready=True)
        return Response(status=204)

    @operation("unset_ready", {204: None}, errors=_READY_ERRORS)
    def delete(self, request: Request, tournament_id: UUID) -> Response:
        """Say that I am not ready after all."""
        races.set_ready(self.player, permissions.visible_tournament(self.player, tournament_id).pk, ready=False)
        return Response(status=204)


class Progress(ApiView):
    @operation(
        "list_progress",
        {200: page_of(GameProgressSerializer)},
        query=PageQuery,
        public=True,
        errors=["standings_hidden"],
    )
    def get(self, request: Request, tournament_id: UUID) -> Response:
        """List the counts of every game in a watched tournament, most cards first."""
        tournament = permissions.visible_tournament(self.caller, tournament_id)
        if not progress.may_see_progress(self.caller, tournament):
            cancelled = tournament.state == Tournament.State.CANCELLED
            detail = "This tournament was cancelled." if cancelled else "This tournament's games cannot be watched."
            raise Problem("standings_hidden", detail)
        games, next = paginate_compiled(
            request, self.query(), progress.watched_games, tournament.pk, order=progress.ORDER
        )
        return Response({"results": progress.rows_of(games), "next": next})


class StillPlaying(ApiView):
    @operation(
        "list_still_playing", {200: page_of(StillPlayingSerializer)}, query=PageQuery, errors=["forbidden", "not_open"]
    )
    def get(self, request: Request, tournament_id: UUID) -> Response:
        """As an organizer, list whom closing now would cut short, those in a game first. It shows no score."""
        tournament = permissions.organized_tournament(self.player, tournament_id)
        permissions.require_running(tournament)
        found, order = progress.still_playing(self.player, tournament)
        return paginate(request, self.query(), found, order).reply(StillPlayingSerializer)
