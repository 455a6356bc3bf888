from uuid import UUID

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.people import profiles
from tournaments.people.accuracy import assessed_games
from vegas.api.fields import PlainSerializer
from vegas.api.pagination import PageQuery, page_of, paginate
from vegas.api.views import ApiView, operation


class AssessedGameSerializer(PlainSerializer):
    game = serializers.UUIDField(allow_null=True, help_text="Its id, if it is mine.")
    finished_at = serializers.DateTimeField()
    accuracy = serializers.FloatField(help_text="As in its review.")


class Accuracy(ApiView):
    @operation("list_accuracy", {200: page_of(AssessedGameSerializer)}, query=PageQuery, public=True)
    def get(self, request: Request, player_id: UUID) -> Response:
        """List the accuracy of a player's reviewed games on secret deals, without hints, latest first."""
        player = profiles.find_player(player_id)
        games = assessed_games(player).defer("log", "log_times", "snapshot")
        rows, next = paginate(request, self.query(), games, ("-finished_at", "-pk"))
        sources = [{**vars(game), "game": game.pk if player == self.caller else None} for game in rows]
        return Response({"results": AssessedGameSerializer(sources, many=True).data, "next": next})
