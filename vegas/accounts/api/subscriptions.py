from rest_framework.request import Request
from rest_framework.response import Response

from vegas.accounts import subscriptions
from vegas.api.fields import BodySerializer, StrictCharField
from vegas.api.views import ApiView, operation
from vegas.http.rate_limits import address_of


class ConfirmMailBody(BodySerializer):
    code = StrictCharField(max_length=200, help_text="What follows `#` in the link.")


class MyMail(ApiView):
    @operation("ask_for_mail", {202: None}, errors=["conflict"], rate=subscriptions.CONFIRMATIONS)
    def post(self, request: Request) -> Response:
        """Ask to get notices by mail. A link goes to my `email`, and they begin once it is confirmed."""
        subscriptions.ask_to_confirm(self.player, address_of(request))
        return Response(status=202)

    @operation("stop_mail", {204: None})
    def delete(self, request: Request) -> Response:
        """Get no more notices by mail."""
        subscriptions.unsubscribe(self.player)
        return Response(status=204)


class ConfirmMail(ApiView):
    authentication_classes = ()

    @operation("confirm_mail", {204: None}, body=ConfirmMailBody, public=True)
    def post(self, request: Request) -> Response:
        """Confirm an address with the code that was mailed to it."""
        subscriptions.confirm(self.body()["code"], address_of(request))
        return Response(status=204)
