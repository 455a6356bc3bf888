from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from vegas.accounts import passwords
from vegas.accounts.api.fields import password_field
from vegas.accounts.api.serializers import SessionSerializer
from vegas.accounts.api.sessions import session_reply
from vegas.accounts.models import Token
from vegas.api.fields import BodySerializer, StrictCharField
from vegas.api.views import ApiView, operation
from vegas.http import rate_limits


class ChangePasswordBody(BodySerializer):
    current_password = password_field()
    new_password = password_field()


class PasswordResetBody(BodySerializer):
    email = serializers.EmailField(max_length=254)


class ConfirmResetBody(BodySerializer):
    code = StrictCharField(max_length=200, help_text="What follows `#` in the link.")
    password = password_field()


class Password(ApiView):
    @operation("change_password", {204: None}, body=ChangePasswordBody, errors=["conflict"])
    def post(self, request: Request) -> Response:
        """Change my password, and revoke every token but the one that this request carries."""
        assert isinstance(request.auth, Token)
        passwords.change_password(
            self.player, **self.body(), address=rate_limits.address_of(request), keep=request.auth
        )
        return Response(status=204)


class PasswordReset(ApiView):
    authentication_classes = ()

    @operation(
        "ask_for_password_reset",
        {202: None},
        body=PasswordResetBody,
        public=True,
        rate=passwords.RESETS_BY_ADDRESS,
        errors=["conflict"],
    )
    def post(self, request: Request) -> Response:
        """Have a reset link sent. The reply is the same whether or not the address has an account."""
        passwords.ask_for_reset(**self.body())
        return Response(status=202)


class ConfirmReset(ApiView):
    authentication_classes = ()

    @operation(
        "reset_password", {200: SessionSerializer}, body=ConfirmResetBody, public=True, errors=["unauthenticated"]
    )
    def post(self, request: Request) -> Response:
        """Set a new password with the code from a reset link, revoke every token, and sign in."""
        return session_reply(passwords.reset_password(**self.body(), address=rate_limits.address_of(request)))
