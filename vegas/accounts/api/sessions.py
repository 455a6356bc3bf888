from collections.abc import Callable
from uuid import UUID

from django.conf import settings
from django.db.models import QuerySet
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from vegas.accounts import signup
from vegas.accounts.account import lock_account_id
from vegas.accounts.api.fields import password_field, username_field
from vegas.accounts.api.serializers import SessionSerializer
from vegas.accounts.login import lock_unless_password_changed, log_in
from vegas.accounts.models import Token, User
from vegas.accounts.tokens import issue_token
from vegas.api.fields import BodySerializer, LineField
from vegas.api.idempotency import idempotent
from vegas.api.views import ApiView, operation
from vegas.db.compiled import compiled
from vegas.exceptions import Problem
from vegas.http import rate_limits


class LoginBody(BodySerializer):
    username = username_field()
    password = password_field()


class RegisterBody(LoginBody):
    name = LineField(max_length=60, required=False, allow_blank=True, help_text="A display name, in any script.")
    email = serializers.EmailField(max_length=254, required=False, allow_blank=True, help_text="For password resets.")


class GuestBody(BodySerializer):
    name = LineField(max_length=60)


def session_reply(user: User, status: int = 200) -> Response:
    return Response(SessionSerializer({"token": issue_token(user), "user": user}).data, status)


@compiled
def _active_user(id: UUID) -> QuerySet[User]:
    return User.objects.filter(pk=id, is_active=True)


def _sign_up(request: Request, create: Callable[[], User]) -> Response:
    """A repeated request finds the same account and gets a new token, since tokens are never stored."""

    def first_time() -> Response:
        if not settings.SIGN_UP:
            raise Problem("forbidden", "This server takes no new players. Sign in, or ask an organizer for a link.")
        user = create()
        return Response({"id": user.pk, "password": user.get_session_auth_hash()}, 201)

    created = idempotent(request, first_time)
    with lock_account_id(created.data["id"]):
        user = next(iter(_active_user(created.data["id"])), None)
        # Or a repeat would outlive the change of password that revoked every token.
        if not user or user.get_session_auth_hash() != created.data["password"]:
            raise Problem("conflict", "That sign-up went through, and the account has changed since. Log in.")
        reply = session_reply(user, 201)
    if "Idempotent-Replayed" in created:
        reply["Idempotent-Replayed"] = "true"
    return reply


class Register(ApiView):
    authentication_classes = ()

    @operation(
        "register",
        {201: SessionSerializer},
        body=RegisterBody,
        public=True,
        creates=True,
        rate=rate_limits.SIGN_UPS,
        errors=["conflict", "forbidden"],
    )
    def post(self, request: Request) -> Response:
        """Create an account and sign in."""
        body = self.body()
        password_hash = signup.hash_password(body.pop("password"))
        return _sign_up(request, lambda: signup.register(password_hash=password_hash, **body))


class Guest(ApiView):
    authentication_classes = ()

    @operation(
        "create_guest",
        {201: SessionSerializer},
        body=GuestBody,
        public=True,
        creates=True,
        rate=rate_limits.SIGN_UPS,
        errors=["conflict", "forbidden"],
    )
    def post(self, request: Request) -> Response:
        """Start playing with only a name. The token is the only way into the account until it gets a password."""
        guest = signup.new_guest(self.body()["name"])
        return _sign_up(request, lambda: User.objects.bulk_create([guest])[0])


class Login(ApiView):
    authentication_classes = ()

    @operation("log_in", {200: SessionSerializer}, body=LoginBody, public=True, errors=["unauthenticated", "suspended"])
    def post(self, request: Request) -> Response:
        """Get a new token for a username and password."""
        with lock_unless_password_changed(log_in(**self.body(), address=rate_limits.address_of(request))) as user:
            return session_reply(user)


class Logout(ApiView):
    @operation("log_out", {204: None})
    def post(self, request: Request) -> Response:
        """Revoke the token that this request carries."""
        assert isinstance(request.auth, Token)
        request.auth.delete()
        return Response(status=204)
