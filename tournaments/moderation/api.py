from uuid import UUID

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.serializers import ReasonBody
from tournaments.models import Tournament
from tournaments.moderation import permissions, services
from tournaments.moderation.models import Report
from tournaments.series.models import Series
from vegas.accounts.api.fields import username_field
from vegas.accounts.api.serializers import PlayerSerializer
from vegas.api.fields import (
    AwareDateTimeField,
    BodySerializer,
    LineField,
    PlainSerializer,
    StrictBooleanField,
    StrictChoiceField,
    StrictUUIDField,
    TextField,
    name_choices,
)
from vegas.api.pagination import PageQuery, page_of, paginate
from vegas.api.views import ApiView, Operation, operation
from vegas.http.rate_limits import HOUR, Rate

REPORTS = Rate("reports", 30, HOUR)

name_choices(ReportStatus=Report.Status.values)


class ReportBody(BodySerializer):
    player = StrictUUIDField(required=False)
    tournament = StrictUUIDField(required=False, help_text="Or a competition. Give this or `player`.")
    reason = TextField(max_length=2000)


class ReportSerializer(PlainSerializer):
    id = serializers.UUIDField()
    reporter = PlayerSerializer(allow_null=True)
    player = PlayerSerializer(allow_null=True)
    tournament = serializers.UUIDField(source="tournament_id", allow_null=True)
    reason = serializers.CharField()
    status = serializers.ChoiceField(Report.Status.values)
    created_at = serializers.DateTimeField()


class ReportsQuery(PageQuery):
    status = serializers.ChoiceField(Report.Status.values, default=Report.Status.OPEN.value)


class RenameBody(ReasonBody):
    name = LineField(max_length=60)
    username = username_field(required=False)
    locked = StrictBooleanField(default=True, help_text="The player cannot change the name back.")


class SuspendBody(BodySerializer):
    reason = LineField(max_length=500, help_text="The player is told it.")
    until = AwareDateTimeField(required=False, allow_null=True, help_text="By default, it is for good.")


class ListingBody(ReasonBody):
    listing = StrictChoiceField(Tournament.Listing.values)


class Reports(ApiView):
    @operation("list_reports", {200: page_of(ReportSerializer)}, query=ReportsQuery)
    def get(self, request: Request) -> Response:
        """As staff or an app, read the queue, oldest first."""
        reports, query = permissions.reports_for(self.player), self.query()
        found = reports.filter(status=query["status"])
        return paginate(request, query, found, ["created_at", "pk"]).reply(ReportSerializer)

    @operation(
        "create_report", {201: ReportSerializer}, body=ReportBody, creates=True, rate=REPORTS, errors=["not_found"]
    )
    def post(self, request: Request) -> Response:
        """Report a player or a tournament to the staff."""
        return Response(ReportSerializer(services.report(self.player, **self.body())).data, 201)


class ModeratorView(ApiView):
    schema_tag = "moderation"

    def admit(self, operation: Operation) -> None:
        super().admit(operation)
        permissions.require_moderator(self.player)


class Dismiss(ModeratorView):
    @operation("dismiss_report", {200: ReportSerializer}, body=ReasonBody)
    def post(self, request: Request, report_id: UUID) -> Response:
        """Take a report out of the queue without acting on it."""
        return Response(ReportSerializer(services.dismiss(self.player, report_id, **self.body())).data)


class Rename(ModeratorView):
    @operation("rename_player", {204: None}, body=RenameBody, errors=["conflict"])
    def post(self, request: Request, player_id: UUID) -> Response:
        """Give a player another name, and if need be another username."""
        services.rename(self.player, player_id, **self.body())
        return Response(status=204)


class Suspension(ModeratorView):
    @operation("suspend_player", {204: None}, body=SuspendBody)
    def post(self, request: Request, player_id: UUID) -> Response:
        """Suspend a player. Their results stay, under the name Suspended player."""
        services.suspend(self.player, player_id, **self.body())
        return Response(status=204)

    @operation("lift_suspension", {204: None}, body=ReasonBody)
    def delete(self, request: Request, player_id: UUID) -> Response:
        """Lift a suspension. Their names and tokens come back."""
        services.unsuspend(self.player, player_id, **self.body())
        return Response(status=204)


class TournamentListing(ModeratorView):
    @operation("set_listing", {204: None}, body=ListingBody)
    def post(self, request: Request, tournament_id: UUID) -> Response:
        """Feature a public tournament or competition, or take it off the public list."""
        services.set_listing(self.player, Tournament, tournament_id, **self.body())
        return Response(status=204)


class SeriesListing(ModeratorView):
    @operation("set_series_listing", {204: None}, body=ListingBody)
    def post(self, request: Request, series_id: UUID) -> Response:
        """Feature a public series with its rounds, or take them off the public list."""
        services.set_listing(self.player, Series, series_id, **self.body())
        return Response(status=204)
