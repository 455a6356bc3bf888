from uuid import UUID

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.pagination import RankingPaginator, StandingsQuery
from tournaments.api.serializers import PointsField
from tournaments.series import permissions, season
from tournaments.series.models import SeasonTable
from vegas.accounts.api.serializers import PlayerSerializer
from vegas.api.caching import conditional_response
from vegas.api.fields import PlainSerializer
from vegas.api.views import ApiView, operation


class SeasonRowSerializer(PlainSerializer):
    rank = serializers.IntegerField()
    player = PlayerSerializer()
    points = PointsField()
    played = serializers.IntegerField(help_text="In how many of the closed tournaments they were ranked.")


class SeasonTableSerializer(PlainSerializer):
    occurrences = serializers.IntegerField(help_text="How many closed tournaments it covers.")
    best_of = serializers.IntegerField(allow_null=True)
    field = serializers.IntegerField(help_text="How many players are ranked.")
    me = SeasonRowSerializer(allow_null=True)
    results = SeasonRowSerializer(many=True)
    next = serializers.URLField(allow_null=True)


class Season(ApiView):
    @operation("get_season_table", {200: SeasonTableSerializer, 304: None}, query=StandingsQuery, public=True)
    def get(self, request: Request, series_id: UUID) -> Response:
        """Read the season table: points summed over the closed tournaments, a missed one counting as no cards."""
        series, query = permissions.visible_series(self.caller, series_id), self.query()
        reading = RankingPaginator(self, query)
        earlier = series.tables.filter(pk=reading.table_id).first() if reading.table_id else None
        table = earlier or season.current_table(series)
        return conditional_response(request, (table.pk, reading.circle), lambda: self._page(table, reading))

    def _page(self, table: SeasonTable, reading: RankingPaginator) -> Response:
        rows = table.rows.select_related("player")
        # Unordered, so that it is found by player rather than by walking the table.
        me = next(iter(rows.filter(player=self.caller)), None) if self.caller else None
        shown = rows.filter(player__in=reading.circle) if reading.circle else rows
        page = reading.page(table.pk, shown, me.position if me else None)
        about = {"occurrences": table.occurrences, "best_of": table.best_of, "field": table.size}
        return Response(SeasonTableSerializer({**about, "me": me, "results": page.rows, "next": page.next}).data)
