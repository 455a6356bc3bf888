from django.http import StreamingHttpResponse
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.privacy.deletion import delete_account
from tournaments.privacy.export import export_of
from vegas.accounts.api.fields import password_field
from vegas.accounts.login import confirm_password
from vegas.accounts.tokens import require_full_control
from vegas.api.fields import BodySerializer
from vegas.api.views import ApiView, operation
from vegas.http import rate_limits

EXPORTS = rate_limits.Rate("exports of your data", 10, rate_limits.HOUR)


class DeleteAccountBody(BodySerializer):
    password = password_field(default="", allow_blank=True, help_text="Needed if the account has one.")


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
