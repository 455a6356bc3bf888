from uuid import UUID

from django.db.models import Q
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments import permissions as tournament_permissions
from tournaments import selectors as tournament_access
from tournaments.api.serializers import RulingSerializer, TournamentSerializer, tournaments_json, version_of
from tournaments.models import Tournament
from tournaments.series import daily, permissions, selectors, services
from tournaments.series.api.serializers import SeriesBody, SeriesSerializer, series_json, series_reply
from vegas.api.caching import conditional_response
from vegas.api.pagination import PageQuery, page_of, paginate
from vegas.api.views import ApiView, operation
from vegas.exceptions import Invalid
from vegas.http import rate_limits


class SeriesQuery(PageQuery):
    mine = serializers.BooleanField(default=False, help_text="Only those I organize or am a member of.")


class AllSeries(ApiView):
    @operation("list_series", {200: page_of(SeriesSerializer)}, query=SeriesQuery, public=True)
    def get(self, request: Request) -> Response:
        """List the series that I may see, newest first."""
        query = self.query()
        which = selectors.involving(self.player) if query["mine"] else selectors.visible_to(self.caller)
        rows, next = paginate(request, query, selectors.seen_by(self.caller).filter(which))
        return Response({"results": [series_json(series) for series in rows], "next": next})

    @operation(
        "create_series",
        {201: SeriesSerializer},
        body=SeriesBody,
        creates=True,
        rate=rate_limits.NEW_TOURNAMENTS,
        errors=["conflict", "guests_refused"],
    )
    def post(self, request: Request) -> Response:
        """Start a series: by default one secret deal a day, from now, with me as its first member."""
        fields = dict(self.body())
        member = fields.pop("member", True)
        return series_reply(self.player, services.create_series(self.player, fields, member=member).pk, 201)


class OneSeries(ApiView):
    @operation("get_series", {200: SeriesSerializer}, public=True)
    def get(self, request: Request, series_id: UUID) -> Response:
        """Read a series."""
        return series_reply(self.caller, series_id)

    @operation(
        "edit_series",
        {200: SeriesSerializer},
        body=SeriesBody,
        rate=rate_limits.NEW_TOURNAMENTS,
        errors=["forbidden", "not_open", "already_started"],
    )
    def patch(self, request: Request, series_id: UUID) -> Response:
        """Change its schedule or terms. Tournaments that have opened keep theirs."""
        permissions.organized_series(self.player, series_id)
        fields = self.body()
        if "member" in fields:
            raise Invalid.field("member", "To join or leave a series that has started, use its members/ routes.")
        return series_reply(self.player, services.edit_series(self.player, series_id, fields).pk)


class Pause(ApiView):
    @operation("pause_series", {200: SeriesSerializer}, errors=["forbidden", "not_open"])
    def post(self, request: Request, series_id: UUID) -> Response:
        """Open no more tournaments until it is resumed."""
        return series_reply(self.player, services.pause(self.player, series_id).pk)


class Resume(ApiView):
    @operation("resume_series", {200: SeriesSerializer}, errors=["forbidden", "not_open", "conflict"])
    def post(self, request: Request, series_id: UUID) -> Response:
        """Carry on from the current occurrence."""
        return series_reply(self.player, services.resume(self.player, series_id).pk)


class End(ApiView):
    @operation("end_series", {200: SeriesSerializer}, errors=["forbidden", "conflict"])
    def post(self, request: Request, series_id: UUID) -> Response:
        """End it for good. A tournament that is open runs to its end and counts."""
        return series_reply(self.player, services.end(self.player, series_id).pk)


class Occurrences(ApiView):
    @operation("list_occurrences", {200: page_of(TournamentSerializer)}, query=PageQuery, public=True)
    def get(self, request: Request, series_id: UUID) -> Response:
        """List those of its tournaments that I may see, newest first."""
        series = permissions.visible_series(self.caller, series_id)
        found = tournament_access.seen_by(self.caller).filter(occurrence__series=series)
        if not series.organizing:
            found = found.filter(Q(visibility=Tournament.Visibility.PUBLIC) | tournament_access.visible_to(self.caller))
        rows, next = paginate(request, self.query(), found)
        return Response({"results": tournaments_json(rows), "next": next})


class Rulings(ApiView):
    @operation("list_series_rulings", {200: page_of(RulingSerializer)}, query=PageQuery, errors=["forbidden"])
    def get(self, request: Request, series_id: UUID) -> Response:
        """Read the audit log of a series, newest first. Each of its tournaments has a log of its own."""
        rulings = permissions.organized_series(self.player, series_id).rulings.select_related("actor", "player")
        return paginate(request, self.query(), rulings, ["-pk"]).reply(RulingSerializer)


class Daily(ApiView):
    @operation("get_daily_deal", {200: TournamentSerializer, 304: None}, public=True, errors=["not_found"])
    def get(self, request: Request) -> Response:
        """Read today's public tournament."""
        tournament = tournament_permissions.visible_tournament(self.caller, daily.todays_tournament_id())
        mine = {"streak": daily.streak_of(self.caller)} if self.caller else {}
        version = version_of(tournament), mine
        return conditional_response(request, version, lambda: Response(tournaments_json([tournament])[0] | mine))
