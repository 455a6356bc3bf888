from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from vegas.accounts.api.serializers import PlayerSerializer, SessionSerializer
from vegas.accounts.models import User
from vegas.api.fields import BodySerializer, LineField, MetadataField, PlainSerializer, StrictCharField
from vegas.api.pagination import MAX_LIMIT, PageQuery, page_of, paginate
from vegas.api.views import ApiView, Operation, operation
from vegas.exceptions import Problem
from vegas.http.rate_limits import MINUTE, Rate
from vegas.partners import keys, players
from vegas.partners.models import MAX_USER_ID_LENGTH, App, AppPlayer

APP_SIGN_INS = Rate("sign-ins by this app", 6000, MINUTE)


class AppSignInBody(BodySerializer):
    user_id = StrictCharField(
        max_length=MAX_USER_ID_LENGTH, trim_whitespace=False, help_text="The app's own, compared exactly."
    )
    name = LineField(max_length=60, required=False, allow_blank=True, help_text="Sets the display name, if given.")
    guest_token = StrictCharField(max_length=200, required=False, help_text="This guest becomes the new user's player.")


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
        errors=["forbidden", "suspended", "conflict"],
        rate=APP_SIGN_INS,
    )
    def post(self, request: Request) -> Response:
        """Get a token for an app's own user, with the app key as the bearer token. 201 if the player is new."""
        session = players.sign_in(self.app, **self.body())
        return Response(SessionSerializer(session).data, 201 if session.created else 200)


class AppPlayerSerializer(PlainSerializer):
    user_id = serializers.CharField()
    player = PlayerSerializer()
    metadata = MetadataField(source="player.metadata")
    active = serializers.BooleanField(source="player.is_active", help_text="False while they are suspended.")


class AppPlayersQuery(PageQuery):
    user_id = serializers.ListField(
        child=serializers.CharField(max_length=MAX_USER_ID_LENGTH, trim_whitespace=False),
        max_length=MAX_LIMIT,
        required=False,
        help_text="Only these users. Repeat it for more than one.",
    )


def require_app(caller: User) -> None:
    if not caller.is_app:
        raise Problem("forbidden", "This is for an app's own server, with its key as the bearer token.")


class AppPlayers(ApiView):
    @operation("list_app_players", {200: page_of(AppPlayerSerializer)}, query=AppPlayersQuery)
    def get(self, request: Request) -> Response:
        """As an app, list or look up my players."""
        require_app(self.player)
        query, found = self.query(), AppPlayer.objects.filter(app__account=self.player).select_related("player")
        if "user_id" in query:
            found = found.filter(user_id__in=query["user_id"])
        return paginate(request, query, found, ["pk"]).reply(AppPlayerSerializer)
