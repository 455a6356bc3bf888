from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments import permissions
from tournaments.api.pagination import RankingPaginator, StandingsQuery
from tournaments.api.serializers import PointsField, ReasonBody
from tournaments.models import Entry, Standing, Table, Tournament
from tournaments.models.standings import cards_in, games_in
from tournaments.standings import visibility
from tournaments.standings.ranking import plain_points
from vegas.accounts.api.serializers import PlayerSerializer
from vegas.accounts.models import HOUSE_ID
from vegas.api.caching import conditional_response
from vegas.api.fields import PlainSerializer
from vegas.api.views import ApiView, operation

_PLAYER_COLUMNS = ("entry__player", "entry__player__username", "entry__player__name", "entry__player__is_guest")


class StandingSerializer(PlainSerializer):
    rank = serializers.IntegerField()
    player = PlayerSerializer()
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


class Standings(ApiView):
    @operation(
        "get_standings",
        {200: StandingsSerializer, 304: None},
        query=StandingsQuery,
        public=True,
        errors=["standings_hidden"],
    )
    def get(self, request: Request, tournament_id: UUID) -> Response:
        """Read the standings: provisional while it runs, counting finished games, and final once it has closed."""
        tournament, query = permissions.visible_tournament(self.caller, tournament_id), self.query()
        table, reading = visibility.table_for(self.caller, tournament), RankingPaginator(self, query)
        if reading.table_id not in (None, table.pk):
            table = tournament.tables.filter(pk=reading.table_id, final=False).first() or table
        return conditional_response(request, (table.pk, reading.circle), lambda: self._page(tournament, table, reading))

    def _page(self, tournament: Tournament, table: Table, reading: RankingPaginator) -> Response:
        """A whole field polls this, so it is built without model instances. Its serializer only describes it."""
        rows = table.rows.values_list("position", "rank", "points", "results", *_PLAYER_COLUMNS, named=True)
        me = next(iter(_of(rows, tournament, [self.caller.pk])), None) if self.caller else None
        shown = _of(rows, tournament, reading.circle) if reading.circle else rows
        page = reading.page(table.pk, shown, me.position if me else None)
        return Response(
            {
                "final": table.final,
                "as_of": table.as_of,
                "revision": tournament.revision if table.final else 0,
                "field": table.size,
                "me": me and _row(tournament, table, me),
                "results": [_row(tournament, table, row) for row in page.rows],
                "next": page.next,
            }
        )


def _of(rows: QuerySet[Standing, Any], tournament: Tournament, player_ids: list[UUID]) -> QuerySet[Standing, Any]:
    entries = Entry.objects.filter(tournament=tournament, player__in=player_ids)
    return rows.filter(entry__in=list(entries.values_list("pk", flat=True)))


def _row(tournament: Tournament, table: Table, stored: Sequence[Any]) -> dict[str, Any]:
    _, rank, points, results, player, username, name, guest = stored
    cards = cards_in(results)
    row = {
        "rank": rank,
        "player": {
            "id": player,
            "username": username,
            "name": name or username,
            "guest": guest,
            "bot": player == HOUSE_ID,
        },
        "points": plain_points(points),
        "scores": tournament.scores(cards),
        "cards": cards,
    }
    return row | {"games": games_in(results)} if table.final else row


class UnlockStandings(ApiView):
    @operation("unlock_standings", {204: None}, body=ReasonBody, errors=["forbidden", "standings_hidden"])
    def post(self, request: Request, tournament_id: UUID) -> Response:
        """As an organizer who has not entered, read hidden standings from now on. I can then never play in it."""
        visibility.unlock_standings(self.player, tournament_id, **self.body())
        return Response(status=204)
