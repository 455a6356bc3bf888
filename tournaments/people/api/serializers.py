"""Parts that several replies about people share."""

from rest_framework import serializers

from tournaments.api.serializers import PointsField
from tournaments.models.tournament import STATUSES
from vegas.api.fields import PlainSerializer


class TournamentNameSerializer(PlainSerializer):
    id = serializers.UUIDField()
    name = serializers.CharField()
    status = serializers.ChoiceField(STATUSES)
    is_competition = serializers.BooleanField(help_text="It is a whole competition, and this is its id.")


class FinishSerializer(PlainSerializer):
    """By the latest revision of the results."""

    rank = serializers.IntegerField()
    field = serializers.IntegerField(source="table.size", help_text="How many were ranked.")
    points = PointsField()


class PlayerResultSerializer(FinishSerializer):
    tournament = TournamentNameSerializer(source="table.tournament")
    closed_at = serializers.DateTimeField()
    rating_change = serializers.IntegerField(allow_null=True, help_text="Null if it did not rate the player.")


class RatingSerializer(PlainSerializer):
    rank = serializers.IntegerField(help_text="In the rating list.")
    rating = serializers.IntegerField(help_text="1000 for a newcomer.")
    change = serializers.IntegerField(help_text="In the player's last rated tournament.")
    events = serializers.IntegerField()
    mu = serializers.FloatField(help_text="The estimate of skill.")
    sigma = serializers.FloatField(help_text="Its uncertainty.")


class DuelRatingSerializer(PlainSerializer):
    rating = serializers.IntegerField(help_text="1000 for a newcomer.")
    change = serializers.IntegerField(help_text="In the player's last rated duel.")
    duels = serializers.IntegerField(help_text="How many were rated.")
    mu = serializers.FloatField(help_text="The estimate of skill.")
    sigma = serializers.FloatField(help_text="Its uncertainty.")
