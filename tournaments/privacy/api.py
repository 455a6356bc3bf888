from django.http import StreamingHttpResponse
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.people.api.serializers import TournamentNameSerializer
from tournaments.privacy.deletion import delete_account
from tournaments.privacy.export import export_of
from tournaments.privacy.merging import merge_guest
from vegas.accounts.api.fields import password_field
from vegas.accounts.authentication import live_tokens
from vegas.accounts.login import confirm_password
from vegas.accounts.tokens import digest_of, require_full_control
from vegas.api.fields import BodySerializer, PlainSerializer, StrictCharField
from vegas.api.views import ApiView, operation
from vegas.exceptions import Invalid
from vegas.http import rate_limits

EXPORTS = rate_limits.Rate("exports of your data", 10, rate_limits.HOUR)
# Few, since someone could play as many guests and bring along only the winners.
MERGES = rate_limits.Rate("guests brought along", 3, rate_limits.HOUR)


class DeleteAccountBody(BodySerializer):
    password = password_field(default="", allow_blank=True, help_text="Needed if the account has one.")


class MergeBody(BodySerializer):
    token = StrictCharField(max_length=200, help_text="The guest's.")


class MergeSerializer(PlainSerializer):
    games = serializers.IntegerField(help_text="How many became mine.")
    entries = serializers.IntegerField(help_text="How many became mine.")
    left_behind = TournamentNameSerializer(many=True, help_text="Where the entry and its games stay the guest's.")


class Export(ApiView):
    @operation("export_me", {200: "application/json"}, rate=EXPORTS)
    def get(self, request: Request) -> StreamingHttpResponse:
        """Download all that the server keeps about me. It holds no card that I have not been shown."""
        headers = {"Content-Disposition": 'attachment; filename="vegas-export.json"'}
        return StreamingHttpResponse(export_of(self.player), content_type="application/json", headers=headers)


class Deletion(ApiView):
    @operation("delete_me", {204: None}, body=DeleteAccountBody, errors=["forbidden", "conflict"])
    def post(self, request: Request) -> Response:
        """Delete my account for good. My games and results stay, as those of an anonymous player."""
        require_full_control(request.auth)
        password = self.body()["password"]
        if self.player.has_usable_password():
            confirm_password(self.player, password, rate_limits.address_of(request))
        delete_account(self.player)
        return Response(status=204)


class Merging(ApiView):
    @operation(
        "merge_guest",
        {200: MergeSerializer},
        body=MergeBody,
        errors=["forbidden", "conflict"],
        creates=True,
        rate=MERGES,
    )
    def post(self, request: Request) -> Response:
        """Bring a guest's games, entries and friends into my account, where that is fair, and revoke its tokens."""
        token = live_tokens().filter(digest=digest_of(self.body()["token"])).select_related("user").first()
        if token is None:
            raise Invalid.field("token", "This token is unknown, expired or revoked.")
        require_full_control(token)
        return Response(MergeSerializer(merge_guest(self.player, token.user)).data)
