from typing import Any, cast
from uuid import UUID

from django.http import JsonResponse
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games import klondike
from games.analysis import deal_pool
from games.analysis.models import Difficulty
from games.api.fields import DealInput, MovesInput, RulesInput
from games.api.serializers import GAME_STATUSES, GameSerializer, GameSummarySerializer, PositionSerializer
from games.models import Deal, Game
from games.representation import game_json
from games.services import games as game_services
from games.services.moves import illegal_move, player_and_game, send_moves
from vegas.accounts.authentication import BearerAuthentication, QuickAuthentication
from vegas.accounts.models import User
from vegas.api.fields import BodySerializer, StrictChoiceField, StrictIntegerField
from vegas.api.pagination import PageQuery, page_of, paginate
from vegas.api.views import ApiView, operation
from vegas.exceptions import Invalid
from vegas.http import rate_limits


class ReplayBody(BodySerializer):
    deal = DealInput()
    moves = MovesInput()
    rules = RulesInput(required=False)


class PracticeBody(BodySerializer):
    rules = RulesInput(required=False)
    deal = DealInput(required=False, help_text="By default, a fresh secret one.")
    difficulty = StrictChoiceField(Difficulty.choices, default=Difficulty.ANY)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "deal" in attrs and attrs["difficulty"] != Difficulty.ANY:
            raise Invalid.field("difficulty", "Either name a deal or ask for a difficulty.")
        return attrs


class MovesBody(BodySerializer):
    at = StrictIntegerField(min_value=0, max_value=2**31 - 1, help_text="The `move_count` that you last saw.")
    moves = MovesInput()


class FinishBody(BodySerializer):
    at = StrictIntegerField(
        min_value=0, required=False, help_text="Finish only if the game holds exactly this many moves."
    )


class GamesQuery(PageQuery):
    status = serializers.ChoiceField(GAME_STATUSES, required=False)
    kind = serializers.ChoiceField(Game.Kind.values, required=False)
    tournament = serializers.UUIDField(required=False)


class Replays(ApiView):
    @operation(
        "replay",
        {200: PositionSerializer},
        body=ReplayBody,
        public=True,
        rate=rate_limits.REPLAYS,
        errors=["illegal_move"],
    )
    def post(self, request: Request) -> Response:
        """Play moves on any deal and see the position with every card shown. Nothing is stored."""
        body = self.body()
        self.charge(len(body["moves"]) // 200)
        start = klondike.Position(body["deal"].layout, body.get("rules", klondike.VEGAS))
        position, _, refusal = klondike.play_moves(start, body["moves"])
        if refusal:
            raise illegal_move(refusal)
        return Response(klondike.view(position, reveal=True))


class Games(ApiView):
    @operation("list_games", {200: page_of(GameSummarySerializer)}, query=GamesQuery)
    def get(self, request: Request) -> Response:
        """List my games, newest first."""
        query = self.query()
        game_services.finish_overdue_without_waiting(self.player.games.all())
        games = self.player.games.defer("log", "log_times", "snapshot")
        if "status" in query:
            games = games.filter(finished_at__isnull=query["status"] == "playing")
        if "kind" in query:
            games = games.filter(kind=query["kind"])
        if "tournament" in query:
            games = games.filter(event=query["tournament"])
        return paginate(request, query, games, ("-started_at", "-pk")).reply(GameSummarySerializer)

    @operation(
        "start_practice",
        {201: GameSerializer},
        body=PracticeBody,
        creates=True,
        rate=rate_limits.NEW_GAMES,
        errors=["preparing"],
    )
    def post(self, request: Request) -> Response:
        """Start a practice game."""
        body = self.body()
        rules = body.get("rules", klondike.VEGAS)
        deal = (
            Deal.of(body["deal"]) if "deal" in body else deal_pool.practice_deal(self.player, rules, body["difficulty"])
        )
        return Response(game_json(game_services.start_practice(self.player, deal, rules), with_log=True), 201)


class OneGame(ApiView):
    @operation("get_game", {200: GameSerializer}, public=True)
    def get(self, request: Request, game_id: UUID) -> Response:
        """Read a game with its log: my own, one that I may watch, or anyone's in a closed tournament that I may see."""
        return Response(game_json(game_services.readable_game(self.caller, game_id), with_log=True))


class _MoverAuthentication(BearerAuthentication):
    """Reads the game along with the caller, and leaves it in `request.auth`."""

    def authenticate(self, request: Request) -> tuple[User, Any] | None:
        self.game_id = request.parser_context["kwargs"]["game_id"]
        return super().authenticate(request)

    def find(self, digest: str) -> tuple[User, Game | None] | None:
        return player_and_game(digest, self.game_id)


class Moves(ApiView):
    authentication_classes = (_MoverAuthentication,)

    @operation(
        "send_moves",
        {200: GameSerializer},
        body=MovesBody,
        rate=rate_limits.MOVES,
        errors=["out_of_step", "game_finished", "illegal_move"],
    )
    def post(self, request: Request, game_id: UUID) -> JsonResponse:
        """Send one move, a batch or a whole game. Sending the same moves again is always safe."""
        reply = send_moves(self.player, game_id, game=cast(Game | None, request.auth), **self.body())
        # Already plain JSON values, so DRF's rendering would only add time.
        return JsonResponse(reply, json_dumps_params={"separators": (",", ":"), "check_circular": False})


class Finish(ApiView):
    authentication_classes = (QuickAuthentication,)

    @operation("finish_game", {200: GameSerializer}, body=FinishBody, rate=rate_limits.MOVES, errors=["out_of_step"])
    def post(self, request: Request, game_id: UUID) -> Response:
        """End the game as it stands. A finished game is returned as it is."""
        return Response(game_json(game_services.finish(self.player, game_id, **self.body()), with_log=True))
