from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments import access, spectating
from tournaments.api.bodies import ReasonBody
from tournaments.api.shapes import PointsField
from tournaments.models import Entry, Standing, Table, Tournament
from vegas.accounts.api.shapes import PlayerShape
from vegas.accounts.friends import friend_ids
from vegas.api.caching import unless_unchanged
from vegas.api.fields import Shape
from vegas.api.pagination import PageQuery, link_after, read_cursor
from vegas.api.views import ApiView, operation


class StandingsQuery(PageQuery):
    around = serializers.ChoiceField(["me"], required=False, help_text="Centre the page on my row.")
    friends = serializers.BooleanField(default=False, help_text="Only my friends and me, with our ranks in the field.")


class StandingShape(Shape):
    rank = serializers.IntegerField()
    player = PlayerShape()
    points = PointsField()
    scores = serializers.ListField(child=serializers.IntegerField(allow_null=True), help_text="One for each deal.")
    cards = serializers.ListField(child=serializers.IntegerField(allow_null=True))
    games = serializers.ListField(child=serializers.UUIDField(allow_null=True), required=False, help_text="Once final.")


class StandingsShape(Shape):
    final = serializers.BooleanField()
    as_of = serializers.DateTimeField()
    revision = serializers.IntegerField()
    field = serializers.IntegerField(help_text="How many players are ranked.")
    me = StandingShape(allow_null=True)
    results = StandingShape(many=True)
    next = serializers.URLField(allow_null=True)


class Standings(ApiView):
    @operation(
        "get_standings",
        {200: StandingsShape, 304: None},
        query=StandingsQuery,
        public=True,
        errors=["standings_hidden"],
    )
    def get(self, request: Request, tournament_id: UUID) -> Response:
        """Read the standings: provisional while it runs, counting finished games, and final once it has closed."""
        tournament, query = access.visible_tournament(self.caller, tournament_id), self.query()
        table, after = spectating.table_for(self.caller, tournament), None
        if "cursor" in query:
            table_id, after = map(int, read_cursor(request, query["cursor"]))
            # Stay on the table that the first page came from while it is kept, so that no row repeats.
            if table_id != table.pk:
                table = tournament.tables.filter(pk=table_id, final=False).first() or table
        circle = sorted([self.player.pk, *friend_ids(self.player)]) if query["friends"] else None
        version = table.pk, circle
        return unless_unchanged(request, version, lambda: self._page(tournament, table, query, after, circle))

    def _page(
        self, tournament: Tournament, table: Table, query: dict[str, Any], after: int | None, circle: list[UUID] | None
    ) -> Response:
        limit = query["limit"]
        rows: QuerySet[Standing] = table.rows.select_related("entry__player").order_by("position")
        me = _of(rows, tournament, [self.caller.pk]).first() if self.caller else None
        if circle:
            rows = _of(rows, tournament, circle)
        if after is None:
            after = _start_around(me, rows, limit) if me and "around" in query else 0
        # Without a filter the page's positions are known, which keeps the query to one short range.
        window = (
            rows.filter(position__gt=after) if circle else rows.filter(position__range=(after + 1, after + limit + 1))
        )
        found = list(window[: limit + 1])
        page = {
            "final": table.final,
            "as_of": table.as_of,
            "revision": tournament.revision if table.final else 0,
            "field": table.size,
            "me": me and _row(tournament, table, me),
            "results": [_row(tournament, table, row) for row in found[:limit]],
            "next": link_after(self.request, [table.pk, found[limit - 1].position]) if len(found) > limit else None,
        }
        return Response(StandingsShape(page).data)


def _of(rows: QuerySet[Standing], tournament: Tournament, player_ids: list[UUID]) -> QuerySet[Standing]:
    entries = Entry.objects.filter(tournament=tournament, player__in=player_ids)
    return rows.filter(entry__in=list(entries.values_list("pk", flat=True)))


def _start_around(me: Standing, rows: QuerySet[Standing], limit: int) -> int:
    """The position after which a full page has `me` as near its middle as it can."""
    positions = rows.values_list("position", flat=True)
    below = len(positions.filter(position__gt=me.position)[: limit // 2])
    above = positions.filter(position__lte=me.position).reverse()[: limit - min(below, (limit - 1) // 2)]
    return min(above) - 1


def _row(tournament: Tournament, table: Table, standing: Standing) -> dict[str, Any]:
    cards = standing.cards
    row = {"rank": standing.rank, "player": standing.entry.player, "points": standing.points, "cards": cards}
    return row | {"scores": tournament.scores(cards)} | ({"games": standing.games} if table.final else {})


class UnlockStandings(ApiView):
    @operation("unlock_standings", {204: None}, body=ReasonBody, errors=["forbidden", "standings_hidden"])
    def post(self, request: Request, tournament_id: UUID) -> Response:
        """As an organizer who has not entered, read hidden standings from now on. I can then never play in it."""
        spectating.unlock_standings(self.player, tournament_id, **self.body())
        return Response(status=204)
