from uuid import UUID

from django.conf import settings
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.serializers import BoardSerializer
from tournaments import permissions
from tournaments.api.races import GameProgressSerializer
from tournaments.api.serializers import EntrySerializer, PointsField, TournamentSerializer, tournaments_json
from tournaments.competitions.api.rounds import RoundSerializer, SeatSerializer, rounds_json
from tournaments.competitions.selectors import rounds_of
from tournaments.desk import projector
from tournaments.models import Entry, Tournament
from tournaments.selectors import SeenTournament
from tournaments.standings import progress, visibility
from vegas.accounts.api.serializers import PlayerSerializer
from vegas.api.fields import PlainSerializer
from vegas.api.views import ApiView, operation

LEADERS = 20
ENTRANTS = 40
SEATS = 48


class ScreenQuery(PlainSerializer):
    key = serializers.RegexField("^[0-9a-f]{32}$", required=False, help_text="What follows the # in `url`.")


class LeaderSerializer(PlainSerializer):
    rank = serializers.IntegerField()
    player = PlayerSerializer(source="entry.player")
    points = PointsField()


class WatchedBoardSerializer(PlainSerializer):
    game = serializers.UUIDField()
    board = BoardSerializer()


class ScreenSerializer(PlainSerializer):
    tournament = TournamentSerializer()
    leaders = LeaderSerializer(many=True, allow_null=True, help_text="The first 20, or null while they are hidden.")
    entrants = EntrySerializer(many=True, allow_null=True, help_text="The first 40 to join a race. Otherwise null.")
    progress = GameProgressSerializer(
        many=True,
        allow_null=True,
        help_text="Every game of the 20 players with most cards. Null unless it is watched, and open or closing.",
    )
    boards = WatchedBoardSerializer(
        many=True,
        allow_null=True,
        help_text="The latest game of the first 8 of them. Null unless `watch` lets the caller see all of these.",
    )
    rounds = RoundSerializer(many=True, required=False, help_text="Of a competition: those of its latest stage.")
    table = SeatSerializer(many=True, required=False, help_text="Of a competition: the top of that stage's table.")
    url = serializers.URLField(required=False, help_text="For organizers: the page to open on a projector.")


class Screen(ApiView):
    schema_tag = "organizing"

    @operation("get_screen", {200: ScreenSerializer}, query=ScreenQuery, public=True)
    def get(self, request: Request, tournament_id: UUID) -> Response:
        """Read what a projector shows. The standings are those of a spectator who has not entered, whoever asks."""
        if key := self.query().get("key"):
            tournament = projector.tournament_by_key(self.caller, tournament_id, key)
        else:
            tournament = permissions.visible_tournament(self.caller, tournament_id)
        reply: dict[str, object] = dict.fromkeys(["tournament", "leaders", "entrants", "progress", "boards"])
        reply["tournament"] = tournaments_json([tournament])[0]
        if tournament.status != "cancelled" and visibility.may_see_standings(None, tournament):
            rows = visibility.table_for(None, tournament).rows.filter(position__lte=LEADERS)
            reply["leaders"] = LeaderSerializer(
                rows.select_related("entry__player").order_by("position"), many=True
            ).data
        if tournament.is_race:
            entrants = tournament.entries.filter(status=Entry.Status.ENTERED).select_related("player").order_by("pk")
            reply["entrants"] = EntrySerializer(entrants[:ENTRANTS], many=True).data
        if tournament.watch != Tournament.Watch.NONE and tournament.status in ("open", "closing"):
            games = projector.leading_games(tournament, LEADERS)
            reply["progress"] = progress.rows_of(games)
            reply["boards"] = projector.boards_of(self.caller, tournament, games)
        if tournament.is_competition:
            reply |= _latest_stage(tournament)
        if tournament.organizing:
            reply["url"] = settings.PUBLIC_URL + projector.screen_path(tournament)
        return Response(reply)


def _latest_stage(roster: SeenTournament) -> dict[str, object]:
    rounds = rounds_of(roster.as_competition)
    stage = rounds[-1].stage if rounds else 0
    seats = roster.as_competition.seats.filter(stage=stage, position__lte=SEATS).select_related("entry__player")
    return {
        "rounds": rounds_json(None, roster, [round for round in rounds if round.stage == stage]),
        "table": SeatSerializer(seats.order_by("position"), many=True).data,
    }
