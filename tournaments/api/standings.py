from collections.abc import Sequence
from functools import partial
from typing import Any
from uuid import UUID

from django.db.models import QuerySet, Subquery
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments import permissions
from tournaments.api.pagination import RankingPaginator, StandingsQuery
from tournaments.api.serializers import LabelField, PointsField, ReasonBody
from tournaments.models import Entry, Standing, Table, Tournament
from tournaments.models.standings import cards_in, games_in
from tournaments.selectors import SeenTournament
from tournaments.services import labels
from tournaments.standings import tables, visibility
from tournaments.standings.ranking import plain_points
from vegas.accounts.api.serializers import PlayerSerializer
from vegas.accounts.models import HOUSE_ID, User
from vegas.api.caching import conditional_response
from vegas.api.fields import MetadataField, PlainSerializer
from vegas.api.views import ApiView, operation
from vegas.db.compiled import compiled

_ENTRY_COLUMNS = [
    f"entry__{name}" for name in ("team", "division", "player", "player__username", "player__name", "player__is_guest")
]


class StandingSerializer(PlainSerializer):
    rank = serializers.IntegerField()
    player = PlayerSerializer()
    metadata = MetadataField(required=False, help_text="The player's, if it was asked for.")
    team = LabelField()
    division = LabelField()
    points = PointsField()
    scores = serializers.ListField(child=serializers.IntegerField(allow_null=True), help_text="One for each deal.")
    cards = serializers.ListField(child=serializers.IntegerField(allow_null=True))
    games = serializers.ListField(child=serializers.UUIDField(allow_null=True), required=False, help_text="Once final.")


class StandingsSerializer(PlainSerializer):
    final = serializers.BooleanField()
    as_of = serializers.DateTimeField()
    revision = serializers.IntegerField()
    field = serializers.IntegerField(help_text="How many players are ranked.")
    me = StandingSerializer(allow_null=True)
    results = StandingSerializer(many=True)
    next = serializers.URLField(allow_null=True)


class DivisionQuery(StandingsQuery):
    division = serializers.CharField(required=False, help_text="Only this division, with ranks of its own.")


class TeamPlayerSerializer(PlainSerializer):
    player = PlayerSerializer()
    points = PointsField()


class TeamSerializer(PlainSerializer):
    rank = serializers.IntegerField()
    team = serializers.CharField()
    points = PointsField()
    players = TeamPlayerSerializer(many=True, help_text="Those who count, best first.")


class TeamsSerializer(PlainSerializer):
    final = serializers.BooleanField()
    results = TeamSerializer(many=True)
    next = serializers.URLField(allow_null=True, help_text="Always null, since one page holds every team.")


class Standings(ApiView):
    @operation(
        "get_standings",
        {200: StandingsSerializer, 304: None},
        query=DivisionQuery,
        public=True,
        errors=["standings_hidden"],
    )
    def get(self, request: Request, tournament_id: UUID) -> Response:
        """Read the standings: provisional while it runs, counting finished games, and final once it has closed."""
        return standings_reply(self, permissions.visible_tournament(self.caller, tournament_id))


def standings_reply(view: ApiView, tournament: SeenTournament) -> Response:
    query = view.query()
    table, reading = visibility.table_for(view.caller, tournament), RankingPaginator(view, query)
    division = labels.read_labels(tournament, {"division": query.get("division")})["division"]
    if reading.table_id not in (None, table.pk):
        table = tournament.tables.filter(pk=reading.table_id, final=False).first() or table
    version = table.pk, tournament.updated_at
    return reading.reply(version, lambda: _page(view.caller, tournament, table, reading, division))


def _page(
    caller: User | None, tournament: Tournament, table: Table, reading: RankingPaginator, division: str
) -> Response:
    """A whole field polls this, so it is built without model instances. Its serializer only describes it."""
    me = next(iter(_rows_of(table.pk, tournament.pk, caller.pk, division or None)), None) if caller else None
    if reading.is_filtered:
        rows = _rows(table.pk, division)
        shown = _of(rows, tournament, reading.circle) if reading.circle else rows
        page = reading.page(table.pk, shown, me and me.position)
    else:
        page = reading.whole_page(table, partial(_rows_between, table.pk), me and me.position)
    ranks = tables.division_ranks(table, division) if division else {}
    return Response(
        {
            "final": table.final,
            "as_of": table.as_of,
            "revision": tournament.revision if table.final else 0,
            "field": rows.count() if division else table.size,
            "me": me and _row(tournament, table, me, ranks),
            "results": [_row(tournament, table, row, ranks) for row in page.rows],
            "next": page.next,
        }
    )


def _rows(table_id: int, division: str | None = None) -> QuerySet[Standing, Any]:
    rows = Standing.objects.filter(table=table_id, **({"entry__division": division} if division else {}))
    return rows.values_list("position", "rank", "points", "results", *_ENTRY_COLUMNS, named=True)


@compiled
def _rows_between(table_id: int, first: int, last: int) -> QuerySet[Standing, Any]:
    return _rows(table_id).filter(position__range=(first, last)).order_by("position")


@compiled
def _rows_of(table_id: int, tournament_id: UUID, player_id: UUID, division: str | None) -> QuerySet[Standing, Any]:
    entry = Entry.objects.filter(tournament=tournament_id, player=player_id).values("pk")
    return _rows(table_id, division).filter(entry=Subquery(entry))


def _of(rows: QuerySet[Standing, Any], tournament: Tournament, player_ids: list[UUID]) -> QuerySet[Standing, Any]:
    entries = Entry.objects.filter(tournament=tournament, player__in=player_ids)
    return rows.filter(entry__in=list(entries.values_list("pk", flat=True)))


def _row(tournament: Tournament, table: Table, stored: Sequence[Any], ranks: dict[int, int]) -> dict[str, Any]:
    _, rank, points, results, team, division, player, username, name, guest = stored
    cards = cards_in(results)
    row = {
        "rank": ranks.get(rank, rank),
        "player": {
            "id": str(player),
            "username": username,
            "name": name or username,
            "guest": guest,
            "bot": player == HOUSE_ID,
        },
        "team": team or None,
        "division": division or None,
        "points": plain_points(points),
        "scores": tournament.scores(cards),
        "cards": cards,
    }
    return row | {"games": games_in(results)} if table.final else row


class Teams(ApiView):
    @operation("get_teams", {200: TeamsSerializer, 304: None}, public=True, errors=["standings_hidden"])
    def get(self, request: Request, tournament_id: UUID) -> Response:
        """Rank the teams by the points of their `team_size` best players. A missing player counts as no cards."""
        tournament = permissions.visible_tournament(self.caller, tournament_id)
        table = visibility.table_for(self.caller, tournament)
        return conditional_response(request, (table.pk, tournament.updated_at), lambda: _teams(tournament, table))


def _teams(tournament: Tournament, table: Table) -> Response:
    teams = tables.teams_of(tournament, table)
    people = User.objects.in_bulk([id for team in teams for id, _ in team.players])
    rows = [
        {
            "rank": rank,
            "team": name,
            "points": points,
            "players": [{"player": people[id], "points": own} for id, own in players],
        }
        for rank, name, points, players in teams
    ]
    return Response(TeamsSerializer({"final": table.final, "results": rows, "next": None}).data)


class UnlockStandings(ApiView):
    @operation("unlock_standings", {204: None}, body=ReasonBody, errors=["forbidden", "standings_hidden"])
    def post(self, request: Request, tournament_id: UUID) -> Response:
        """As an organizer who has not entered, read hidden standings from now on. I can then never play in it."""
        visibility.unlock_standings(self.player, tournament_id, **self.body())
        return Response(status=204)
