from rest_framework.request import Request
from rest_framework.response import Response

from vegas.accounts.api.serializers import SessionSerializer
from vegas.api.fields import BodySerializer, LineField, StrictCharField
from vegas.api.views import ApiView, Operation, operation
from vegas.http.rate_limits import MINUTE, Rate
from vegas.partners import keys, players
from vegas.partners.models import MAX_USER_ID_LENGTH, App

APP_SIGN_INS = Rate("sign-ins by this app", 6000, MINUTE)


class AppSignInBody(BodySerializer):
    user_id = StrictCharField(
        max_length=MAX_USER_ID_LENGTH, trim_whitespace=False, help_text="The app's own, compared exactly."
    )
    name = LineField(max_length=60, required=False, allow_blank=True, help_text="Sets the display name, if given.")


class AppSignIn(ApiView):
    authentication_classes = ()
    app: App

    def admit(self, operation: Operation) -> None:
        """The caller is an app, and not a player."""
        scheme, _, key = self.request.META.get("HTTP_AUTHORIZATION", "").partition(" ")
        self.operation, self.app = operation, keys.app_with_key(key.strip() if scheme.lower() == "bearer" else "")
        self.allowance = APP_SIGN_INS.spend(str(self.app.pk))

    @operation(
        "sign_in_app_user",
        {200: SessionSerializer, 201: SessionSerializer},
        body=AppSignInBody,
        errors=["forbidden"],
        rate=APP_SIGN_INS,
    )
    def post(self, request: Request) -> Response:
        """Get a token for an app's own user, with the app key as the bearer token. 201 if the player is new."""
        session = players.sign_in(self.app, **self.body())
        return Response(SessionSerializer(session).data, 201 if session.created else 200)
