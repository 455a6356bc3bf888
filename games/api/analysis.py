from uuid import UUID

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.analysis import hints
from games.analysis.jobs import review_of
from games.api.fields import MoveField
from games.services import games as game_services
from vegas.api.fields import PlainSerializer
from vegas.api.views import ApiView, operation
from vegas.exceptions import Problem
from vegas.http import rate_limits

PAR_NOTE = "Par knows every hidden card, and the player did not. A turning point is often bad luck, not a mistake."
#: What a review that was stored before the expert existed says in place of its findings.
_NOT_ASSESSED = {"accuracy": None, "expected": None, "luck": None, "play": None, "looked": False, "choices": ()}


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


class ChoiceSerializer(PlainSerializer):
    move_index = serializers.IntegerField(help_text="Where the choice began in the game's log, from 0.")
    played = serializers.CharField(help_text="The player's move, after any that prepared it. Empty is to finish.")
    best = serializers.CharField(help_text="The expert's, likewise.")
    cost = serializers.FloatField(help_text="The cards that `played` is expected to lose. It can be below zero.")
    error = serializers.FloatField(help_text="The standard error of `cost`.")
    mistake = serializers.BooleanField(help_text="The cost is well beyond its error, and large enough to matter.")
    looked = serializers.BooleanField(help_text="Undo had shown covered cards, and the expert was told them.")


class ReviewSerializer(PlainSerializer):
    par = ParSerializer()
    cards = serializers.IntegerField(help_text="What the player got home.")
    left_on_table = serializers.IntegerField(help_text="Par less `cards`.")
    reachable = serializers.IntegerField(help_text="The most that could still be reached where the player stopped.")
    exact = serializers.BooleanField(help_text="When false, the search ran out and these are lower bounds.")
    turning_points = TurningPointSerializer(many=True)
    note = serializers.CharField()
    accuracy = serializers.FloatField(
        allow_null=True,
        help_text="The percentage of the expected cards that the player's choices kept. Null if there were none.",
    )
    expected = serializers.FloatField(
        allow_null=True, help_text="The cards that sound play expects from the opening. Null in an older review."
    )
    luck = serializers.FloatField(allow_null=True, help_text="The cards that the unseen cards gave or took.")
    play = serializers.FloatField(
        allow_null=True, help_text="Those that the choices did. `cards` is `expected` + `luck` + `play`."
    )
    looked = serializers.BooleanField(help_text="Some choice was made after undo had shown covered cards.")
    choices = ChoiceSerializer(many=True)


class PendingSerializer(PlainSerializer):
    detail = serializers.CharField()


class HintSerializer(PlainSerializer):
    move = MoveField(allow_null=True, help_text="Null when the advice is to finish.")
    reason = serializers.CharField()


class ValuedMoveSerializer(PlainSerializer):
    moves = serializers.CharField(help_text="A move, after any that prepare it. Empty is to finish.")
    cards = serializers.FloatField(help_text="How many are expected home at the end.")
    error = serializers.FloatField(help_text="The standard error of `cards`.")


class ExpertHintSerializer(HintSerializer):
    """`move` is the first of `best.moves`. Make them all before asking again."""

    best = ValuedMoveSerializer()
    others = ValuedMoveSerializer(many=True, help_text="The other sensible moves.")


class GameReview(ApiView):
    @operation(
        "review_game",
        {200: ReviewSerializer, 202: PendingSerializer},
        errors=["not_finished", "not_closed", "conflict"],
    )
    def get(self, request: Request, game_id: UUID) -> Response:
        """Compare a finished game with par and with the expert, move by move. 202 until the solver has answered."""
        review = review_of(game_services.readable_game(self.player, game_id), self.player)
        if review.done_at is None:
            return _pending("The review")
        if review.result is None:
            raise Problem("conflict", "The solver failed on this game. The server's log has the cause.")
        points = [{**point, "lost": point["before"] - point["after"]} for point in review.result["turning_points"]]
        source = {**_NOT_ASSESSED, **review.result, "turning_points": points, "note": PAR_NOTE}
        return Response(ReviewSerializer(source).data)


class GameHint(ApiView):
    @operation("get_hint", {200: HintSerializer}, rate=rate_limits.MOVES, errors=["forbidden", "game_finished"])
    def get(self, request: Request, game_id: UUID) -> Response:
        """Get advice in a practice game, from the cards seen so far. The game counts its hints."""
        return Response(HintSerializer(hints.simple_hint(self.player, game_id)).data)


class GameExpertHint(ApiView):
    @operation(
        "get_expert_hint",
        {200: ExpertHintSerializer, 202: PendingSerializer},
        rate=rate_limits.MOVES,
        errors=["forbidden", "game_finished", "conflict"],
    )
    def get(self, request: Request, game_id: UUID) -> Response:
        """Ask the expert in a practice game. 202 until it has answered. Each position counts as one hint."""
        hint = hints.expert_hint(self.player, game_id)
        if hint.done_at is None:
            return _pending("The hint")
        if hint.result is None:
            raise Problem("conflict", "The expert failed on this position. The server's log has the cause.")
        first = next(iter(hint.result["best"]["moves"].split()), None)
        return Response(ExpertHintSerializer({**hint.result, "move": first}).data)


def _pending(what: str) -> Response:
    return Response({"detail": f"{what} is being computed. Ask again."}, 202, headers={"Retry-After": "1"})
