from typing import Any
from uuid import UUID

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.shapes import PointsField
from tournaments.api.standings import StandingsQuery
from tournaments.series import access, season
from tournaments.series.models import SeasonTable
from vegas.accounts.api.shapes import PlayerShape
from vegas.accounts.friends import friend_ids
from vegas.api.caching import unless_unchanged
from vegas.api.fields import Shape
from vegas.api.pagination import link_after, read_cursor
from vegas.api.views import ApiView, operation


class SeasonRowShape(Shape):
    rank = serializers.IntegerField()
    player = PlayerShape()
    points = PointsField()
    played = serializers.IntegerField(help_text="In how many of the closed tournaments they were ranked.")


class SeasonTableShape(Shape):
    occurrences = serializers.IntegerField(help_text="How many closed tournaments it covers.")
    best_of = serializers.IntegerField(allow_null=True)
    field = serializers.IntegerField(help_text="How many players are ranked.")
    me = SeasonRowShape(allow_null=True)
    results = SeasonRowShape(many=True)
    next = serializers.URLField(allow_null=True)


class Season(ApiView):
    @operation("get_season_table", {200: SeasonTableShape, 304: None}, query=StandingsQuery, public=True)
    def get(self, request: Request, series_id: UUID) -> Response:
        """Read the season table: points summed over the closed tournaments, a missed one counting as no cards."""
        series, query = access.visible_series(self.caller, series_id), self.query()
        table, after = None, None
        if "cursor" in query:
            table_id, after = map(int, read_cursor(request, query["cursor"]))
            # Stay on the table that the first page came from while it is kept, so that no row repeats.
            table = series.tables.filter(pk=table_id).first()
        shown = table or season.current_table(series)
        circle = sorted([self.player.pk, *friend_ids(self.player)]) if query["friends"] else None
        return unless_unchanged(request, (shown.pk, circle), lambda: self._page(shown, query, after, circle))

    def _page(
        self, table: SeasonTable, query: dict[str, Any], after: int | None, circle: list[UUID] | None
    ) -> Response:
        rows, limit = table.rows.select_related("player"), query["limit"]
        # Unordered, so that it is found by player rather than by walking the table.
        me = next(iter(rows.filter(player=self.caller)), None) if self.caller else None
        rows = (rows.filter(player__in=circle) if circle else rows).order_by("position")
        if after is None and me and "around" in query:
            positions = rows.values_list("position", flat=True)
            below = len(positions.filter(position__gt=me.position)[: (limit - 1) // 2])
            after = min(positions.filter(position__lte=me.position).reverse()[: limit - below]) - 1
        found = list(rows.filter(position__gt=after or 0)[: limit + 1])
        next_page = link_after(self.request, [table.pk, found[limit - 1].position]) if len(found) > limit else None
        about = {"occurrences": table.occurrences, "best_of": table.best_of, "field": table.size}
        return Response(SeasonTableShape({**about, "me": me, "results": found[:limit], "next": next_page}).data)
