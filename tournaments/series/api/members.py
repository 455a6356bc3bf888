from uuid import UUID

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.series import membership, permissions, selectors, services
from tournaments.series.api.serializers import SeriesSerializer, series_json, series_reply
from vegas.accounts.api.friends import UsernameBody
from vegas.accounts.api.serializers import PlayerSerializer
from vegas.api.fields import PlainSerializer
from vegas.api.pagination import PageQuery, page_of, paginate
from vegas.api.views import ApiView, operation
from vegas.http import rate_limits

_JOINED = {200: SeriesSerializer, 201: SeriesSerializer}
_JOIN_ERRORS = ["not_open", "full", "removed", "guests_refused", "forbidden", "conflict"]


class MemberSerializer(PlainSerializer):
    player = PlayerSerializer()
    joined_at = serializers.DateTimeField(source="created_at")


class Members(ApiView):
    @operation("list_members", {200: page_of(MemberSerializer)}, query=PageQuery, public=True)
    def get(self, request: Request, series_id: UUID) -> Response:
        """List the members of a series, in the order they joined."""
        found = selectors.members().filter(series=permissions.visible_series(self.caller, series_id))
        return paginate(request, self.query(), found.select_related("player"), ["pk"]).reply(MemberSerializer)

    @operation("join_series", _JOINED, creates=True, errors=_JOIN_ERRORS)
    def post(self, request: Request, series_id: UUID) -> Response:
        """Join a series that I can see, to be entered and told each time. 200 if I had already."""
        new = membership.join(self.player, permissions.visible_series(self.player, series_id).pk)
        return series_reply(self.player, series_id, 201 if new else 200)


class Invitations(ApiView):
    @operation("add_member", _JOINED, body=UsernameBody, creates=True, errors=_JOIN_ERRORS)
    def post(self, request: Request, series_id: UUID) -> Response:
        """As its organizer, make a friend a member. 200 if they were already."""
        new = membership.add(self.player, series_id, self.body()["username"])
        return series_reply(self.player, series_id, 201 if new else 200)


class MyMembership(ApiView):
    @operation("leave_series", {204: None}, errors=["not_entered"])
    def delete(self, request: Request, series_id: UUID) -> Response:
        """Leave a series. My results stay in its table."""
        membership.leave(self.player, permissions.visible_series(self.player, series_id).pk)
        return Response(status=204)


class OneMember(ApiView):
    @operation("remove_member", {204: None}, errors=["forbidden", "conflict"])
    def delete(self, request: Request, series_id: UUID, player_id: UUID) -> Response:
        """Remove a member, who then cannot join again."""
        membership.remove(self.player, series_id, player_id)
        return Response(status=204)


class InviteCode(ApiView):
    @operation("replace_series_code", {200: SeriesSerializer}, creates=True, errors=["forbidden"])
    def post(self, request: Request, series_id: UUID) -> Response:
        """Replace the invite code of a series. The old one and its link stop working."""
        return series_reply(self.player, services.replace_code(self.player, series_id).pk)


class Invite(ApiView):
    @operation("preview_series_invite", {200: SeriesSerializer}, public=True)
    def get(self, request: Request, code: str) -> Response:
        """See which series a code invites me to, without joining."""
        return Response(series_json(permissions.series_by_code(self.caller, code, rate_limits.address_of(request))))

    @operation("accept_series_invite", _JOINED, creates=True, errors=_JOIN_ERRORS)
    def post(self, request: Request, code: str) -> Response:
        """Join a series by code, typed in any case, and enter its open tournament. 200 if I had already."""
        series = permissions.series_by_code(self.player, code, rate_limits.address_of(request))
        return series_reply(self.player, series.pk, 201 if membership.join(self.player, series.pk) else 200)
