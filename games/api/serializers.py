"""Replies about games. `games.representation` builds positions and games by hand, for speed; these describe them."""

from typing import get_args

from rest_framework import serializers

from games.api.fields import CardField, MoveField
from games.klondike.errors import Reason
from games.klondike.rules import CHOICES
from games.models import Game
from vegas.api.fields import PROBLEM_MEMBERS, PlainSerializer, name_choices

GAME_STATUSES = ["playing", "finished"]

name_choices(GameKind=Game.Kind.values, GameStatus=GAME_STATUSES)


class RulesSerializer(PlainSerializer):
    draw = serializers.ChoiceField(CHOICES["draw"])
    passes = serializers.IntegerField(min_value=1, max_value=10, allow_null=True, help_text="Null for no limit.")
    spaces = serializers.ChoiceField(CHOICES["spaces"])
    thoughtful = serializers.BooleanField()
    undo = serializers.ChoiceField(CHOICES["undo"])
    scoring = serializers.ChoiceField(CHOICES["scoring"])


class LayoutSerializer(PlainSerializer):
    tableau = serializers.ListField(child=serializers.ListField(child=CardField()), help_text="Bottom card first.")
    stock = serializers.ListField(child=CardField(), help_text="First drawn first.")


class DealSerializer(PlainSerializer):
    """All but the commitment is absent until the deal may be known."""

    commitment = serializers.CharField()
    seed = serializers.CharField(required=False)
    pysol = serializers.CharField(required=False)
    salt = serializers.CharField(required=False)
    layout = LayoutSerializer(required=False)


class ColumnSerializer(PlainSerializer):
    down = serializers.ListField(child=CardField(allow_null=True))
    up = serializers.ListField(child=CardField())


class BoardSerializer(PlainSerializer):
    """Piles list their bottom card first, the stock its next card first. An unseen card is null."""

    tableau = ColumnSerializer(many=True)
    foundations = serializers.ListField(child=serializers.ListField(child=CardField()))
    waste = serializers.ListField(child=CardField())
    stock = serializers.ListField(child=CardField(allow_null=True))


class _Progress(PlainSerializer):
    rules = RulesSerializer()
    cards = serializers.IntegerField(help_text="On the foundations.")
    score = serializers.IntegerField()
    move_count = serializers.IntegerField()


class PositionSerializer(_Progress):
    board = BoardSerializer()
    won = serializers.BooleanField()
    dead = serializers.BooleanField(help_text="No line turns a card or gets more cards home.")
    redeals_left = serializers.IntegerField(allow_null=True, help_text="Null for no limit.")
    legal_moves = serializers.ListField(child=MoveField(), help_text="All of them, in any order.")


class GameSummarySerializer(_Progress):
    id = serializers.UUIDField()
    status = serializers.ChoiceField(GAME_STATUSES)
    kind = serializers.ChoiceField(Game.Kind.values)
    tournament = serializers.UUIDField(source="event", allow_null=True)
    deal_number = serializers.IntegerField(allow_null=True)
    started_at = serializers.DateTimeField()
    deadline = serializers.DateTimeField(allow_null=True)
    finished_at = serializers.DateTimeField(allow_null=True)
    hints = serializers.IntegerField(help_text="How many were asked for.")


class GameSerializer(GameSummarySerializer, PositionSerializer):
    deal = DealSerializer()
    moves = serializers.CharField(required=False, help_text="The log. Replies to moves leave it out.")
    move_times = serializers.ListField(
        child=serializers.IntegerField(),
        required=False,
        allow_null=True,
        help_text="With the log: when each move arrived, in milliseconds from `started_at`. Null in an older game.",
    )


class IllegalMoveSerializer(PlainSerializer):
    """What an `illegal_move` problem adds."""

    move_index = serializers.IntegerField(help_text="In this request, from 0.")
    move = MoveField()
    reason = serializers.ChoiceField(get_args(Reason))


PROBLEM_MEMBERS["illegal_move"] = IllegalMoveSerializer
