from uuid import UUID

from django.db.models import F
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games import klondike
from games.analysis.jobs import review_of
from games.api.fields import MoveField
from games.models import Game
from games.services import games as game_services
from vegas.api.fields import PlainSerializer
from vegas.api.views import ApiView, operation
from vegas.exceptions import Problem
from vegas.http import rate_limits

PAR_NOTE = "Par knows every hidden card, and the player did not. A turning point is often bad luck, not a mistake."


class ParSerializer(PlainSerializer):
    cards = serializers.IntegerField()
    exact = serializers.BooleanField(help_text='When false, show par as "at least `cards`".')
    moves = serializers.CharField(help_text="A line that reaches it.")


class TurningPointSerializer(PlainSerializer):
    move_index = serializers.IntegerField(help_text="In the game's log, from 0.")
    move = MoveField()
    before = serializers.IntegerField(help_text="The most cards that could be reached before the move.")
    after = serializers.IntegerField()
    lost = serializers.IntegerField(help_text="`before` less `after`.")
    better = MoveField(help_text="A move that kept `before` within reach.")
    exact = serializers.BooleanField()


class ReviewSerializer(PlainSerializer):
    par = ParSerializer()
    cards = serializers.IntegerField(help_text="What the player got home.")
    left_on_table = serializers.IntegerField(help_text="Par less `cards`.")
    reachable = serializers.IntegerField(help_text="The most that could still be reached where the player stopped.")
    exact = serializers.BooleanField(help_text="When false, the search ran out and these are lower bounds.")
    turning_points = TurningPointSerializer(many=True)
    note = serializers.CharField()


class PendingSerializer(PlainSerializer):
    detail = serializers.CharField()


class HintSerializer(PlainSerializer):
    move = MoveField(allow_null=True, help_text="Null when the advice is to finish.")
    reason = serializers.CharField()


class GameReview(ApiView):
    @operation(
        "review_game",
        {200: ReviewSerializer, 202: PendingSerializer},
        errors=["not_finished", "not_closed", "conflict"],
    )
    def get(self, request: Request, game_id: UUID) -> Response:
        """Compare a finished game with par, move by move. 202 until the solver has answered."""
        review = review_of(game_services.readable_game(self.player, game_id), self.player)
        if review.done_at is None:
            return Response({"detail": "The review is being computed. Ask again."}, 202, headers={"Retry-After": "1"})
        if review.result is None:
            raise Problem("conflict", "The solver failed on this game. The server's log has the cause.")
        points = [{**point, "lost": point["before"] - point["after"]} for point in review.result["turning_points"]]
        return Response(ReviewSerializer({**review.result, "turning_points": points, "note": PAR_NOTE}).data)


class GameHint(ApiView):
    @operation("get_hint", {200: HintSerializer}, rate=rate_limits.MOVES, errors=["forbidden", "game_finished"])
    def get(self, request: Request, game_id: UUID) -> Response:
        """Get advice in a practice game, from the cards seen so far. The game counts its hints."""
        game = game_services.own_game(self.player, game_id)
        if game.kind != Game.Kind.PRACTICE:
            raise Problem("forbidden", "Hints are for practice games only.")
        if not game_services.if_playing(game.pk).update(hints=F("hints") + 1):
            raise Problem("game_finished", "This game has ended. Ask for its review instead.")
        return Response(HintSerializer(klondike.hint(game.position())).data)
