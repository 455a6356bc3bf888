from functools import partial
from typing import Any
from uuid import UUID

from django.db.models import Exists, OuterRef, QuerySet, Subquery
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.pagination import RankingPaginator, StandingsQuery
from tournaments.api.serializers import PointsField
from tournaments.models import Tournament
from tournaments.series import permissions, season
from tournaments.series.models import Occurrence, SeasonRow, SeasonTable, Series
from vegas.accounts.api.serializers import PlayerSerializer
from vegas.api.fields import MetadataField, PlainSerializer
from vegas.api.pagination import PageQuery, page_of, paginate
from vegas.api.views import ApiView, operation
from vegas.db.compiled import compiled
from vegas.exceptions import Invalid

MOST_WINNERS = 10


class SeasonRowSerializer(PlainSerializer):
    rank = serializers.IntegerField()
    player = PlayerSerializer()
    metadata = MetadataField(required=False, help_text="The player's, if it was asked for.")
    points = PointsField()
    played = serializers.IntegerField(help_text="In how many of the closed tournaments they were ranked.")
    streak = serializers.IntegerField(help_text="The closed rounds that they played in a row, in any season.")
    group = serializers.IntegerField(allow_null=True, help_text="In a league, from 1 at the top. `rank` is within it.")
    move = serializers.ChoiceField(["up", "down"], allow_null=True, help_text="Where that place goes next season.")


class SeasonTableSerializer(PlainSerializer):
    season = serializers.IntegerField()
    streak = serializers.IntegerField(help_text="Mine, even while I have no row.")
    groups = serializers.IntegerField(allow_null=True, help_text="How many a league has.")
    occurrences = serializers.IntegerField(help_text="How many closed tournaments it covers.")
    best_of = serializers.IntegerField(allow_null=True)
    field = serializers.IntegerField(help_text="How many players are ranked.")
    me = SeasonRowSerializer(allow_null=True)
    results = SeasonRowSerializer(many=True)
    next = serializers.URLField(allow_null=True)


class SeasonSerializer(PlainSerializer):
    number = serializers.IntegerField()
    starts_at = serializers.DateTimeField(help_text="When its first round opened.")
    final = serializers.BooleanField(help_text="No more of its rounds will close.")
    winners = SeasonRowSerializer(many=True, help_text=f"Up to {MOST_WINNERS} who share first place, or lead so far.")


class SeasonQuery(StandingsQuery):
    season = serializers.IntegerField(min_value=1, max_value=10**6, required=False, help_text="By default, the latest.")
    group = serializers.IntegerField(min_value=1, max_value=10**6, required=False, help_text="Only this, of a league.")


def _rows(table_id: int) -> QuerySet[SeasonRow]:
    shown = ("rank", "points", "played", "streak", "player__username", "player__name", "player__is_guest")
    return SeasonRow.objects.filter(table=table_id).select_related("player").only("table", "position", *shown)


@compiled
def _rows_between(table_id: int, first: int, last: int) -> QuerySet[SeasonRow]:
    return _rows(table_id).filter(position__range=(first, last)).order_by("position")


@compiled
def _rows_of(table_id: int, player_id: UUID) -> QuerySet[SeasonRow]:
    return _rows(table_id).filter(player=player_id)  # unordered, so that it is found by player


def _row(table: SeasonTable, row: SeasonRow) -> dict[str, Any]:
    league = table.ladder
    group, move = (league.group_at(row.position), league.move_at(row.position, table.size)) if league else (None, None)
    return {**vars(row), "player": row.player, "group": group, "move": move}


class Season(ApiView):
    @operation("get_season_table", {200: SeasonTableSerializer, 304: None}, query=SeasonQuery, public=True)
    def get(self, request: Request, series_id: UUID) -> Response:
        """Read a season's table: points summed over the closed tournaments, a missed one counting as no cards."""
        series, query = permissions.visible_series(self.caller, series_id), self.query()
        reading = RankingPaginator(self, query)
        earlier = series.tables.filter(pk=reading.table_id).first() if reading.table_id else None
        table = earlier or season.current_table(series, query.get("season"))
        if "group" in query and not table.league:
            raise Invalid.field("group", "This season has no league.")
        return reading.reply(table.pk, lambda: self._page(table, reading, query.get("group")))

    def _page(self, table: SeasonTable, reading: RankingPaginator, group: int | None) -> Response:
        league, me = table.ladder, next(iter(_rows_of(table.pk, self.caller.pk)), None) if self.caller else None
        span = league.positions_in(group) if league and group else (1, table.size)
        position = me.position if me and span[0] <= me.position <= span[1] else None
        if reading.circle:
            rows = _rows(table.pk).filter(player__in=reading.circle, position__range=span)
            page = reading.page(table.pk, rows, position)
        else:
            page = reading.whole_page(table, partial(_rows_between, table.pk), position, span)
        about = {
            **{name: getattr(table, name) for name in ("season", "occurrences", "best_of")},
            "field": table.size,
            "groups": league and league.group_at(table.size),
            "streak": me.streak if me else season.streak_of(self.caller, table) if self.caller else 0,
        }
        listed = {"me": me and _row(table, me), "results": [_row(table, row) for row in page.rows], "next": page.next}
        return Response(SeasonTableSerializer(about | listed).data)


class Seasons(ApiView):
    @operation("list_seasons", {200: page_of(SeasonSerializer)}, query=PageQuery, public=True)
    def get(self, request: Request, series_id: UUID) -> Response:
        """List the seasons with their winners, newest first."""
        series = permissions.visible_series(self.caller, series_id)
        season.current_table(series)
        rounds = Occurrence.objects.filter(series=series, season=OuterRef("season"))
        unclosed = rounds.filter(tournament__state__in=[Tournament.State.PREPARING, Tournament.State.READY])
        tables = series.tables.filter(Exists(rounds), superseded_at=None).annotate(
            starts_at=Subquery(rounds.order_by("number").values("starts_at")[:1]), is_running=Exists(unclosed)
        )
        found, next = paginate(request, self.query(), tables, ["-season"])
        firsts = SeasonRow.objects.filter(table__in=found, position__lte=MOST_WINNERS, rank=1, played__gt=0)
        leaders = list(firsts.select_related("player").order_by("position"))

        def described(table: Any) -> dict[str, Any]:
            is_past = table.season < series.season_number or series.state == Series.State.ENDED
            rows = [_row(table, row) for row in leaders if row.table_id == table.pk]
            winners = [row for row in rows if row["group"] in (None, 1)]
            final = is_past and not table.is_running
            return {"number": table.season, "starts_at": table.starts_at, "final": final, "winners": winners}

        return Response({"results": SeasonSerializer(map(described, found), many=True).data, "next": next})
