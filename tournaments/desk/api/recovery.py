from uuid import UUID

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.desk import recovery
from tournaments.desk.api.base import DeskView, RulingBody
from vegas.accounts.api.serializers import PlayerSerializer
from vegas.accounts.models import Token
from vegas.api.fields import PlainSerializer
from vegas.api.pagination import PageQuery, page_of, paginate
from vegas.api.views import ApiView, operation


class RecoveryLinkSerializer(PlainSerializer):
    url = serializers.URLField(help_text="Whoever opens it first is signed in as this guest.")
    expires_at = serializers.DateTimeField()


class RecoverySerializer(PlainSerializer):
    issuer = PlayerSerializer()
    tournament_name = serializers.CharField(source="tournament.name")
    issued_at = serializers.DateTimeField()
    used_at = serializers.DateTimeField(source="spent_at", allow_null=True)


class IssueRecovery(DeskView):
    # No Idempotency-Key, which would put the link in the database.
    @operation("issue_recovery_link", {200: RecoveryLinkSerializer}, body=RulingBody, errors=["forbidden", "conflict"])
    def post(self, request: Request, tournament_id: UUID, player_id: UUID) -> Response:
        """Give a guest who has changed device a one-time link back into their account. Their other devices are told."""
        issued = recovery.issue(self.player, tournament_id, player_id, **self.body())
        return Response(RecoveryLinkSerializer({"url": recovery.url_of(issued), "expires_at": issued.expires_at}).data)


class Recoveries(ApiView):
    @operation("list_recoveries", {200: page_of(RecoverySerializer)}, query=PageQuery)
    def get(self, request: Request) -> Response:
        """List the recovery links into my account since this token was made, newest first. Show them to the player."""
        assert isinstance(request.auth, Token)
        rows = recovery.since(request.auth).select_related("issuer", "tournament")
        return paginate(request, self.query(), rows, ["-pk"]).reply(RecoverySerializer)

    @operation("refuse_recoveries", {204: None})
    def delete(self, request: Request) -> Response:
        """Say that I did not ask for those links. They stop working, and the tokens that they gave are revoked."""
        assert isinstance(request.auth, Token)
        recovery.refuse(request.auth)
        return Response(status=204)
