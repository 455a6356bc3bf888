from uuid import UUID

from django.utils import timezone
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from vegas.accounts import account, signup
from vegas.accounts.api.fields import password_field
from vegas.accounts.api.serializers import MeSerializer
from vegas.accounts.api.sessions import LoginBody
from vegas.accounts.login import confirm_password
from vegas.accounts.models import Token
from vegas.accounts.tokens import IDLE_LIFETIME, require_full_control
from vegas.api.fields import BodySerializer, LineField, MetadataField, PlainSerializer
from vegas.api.pagination import PageQuery, page_of, paginate
from vegas.api.views import ApiView, operation
from vegas.exceptions import NotFound
from vegas.http import rate_limits


class MeBody(BodySerializer):
    name = LineField(max_length=60, required=False, allow_blank=True, help_text="Blank to go by my username.")
    email = serializers.EmailField(max_length=254, required=False, allow_blank=True, help_text="For password resets.")
    metadata = MetadataField(required=False, help_text="Replaces it whole. Anyone who sees my results can read it.")
    password = password_field(required=False, help_text="Staff need it to change `email`.")


class ClaimAccountBody(LoginBody):
    email = serializers.EmailField(max_length=254, required=False, allow_blank=True, help_text="For password resets.")


class TokenSerializer(PlainSerializer):
    id = serializers.UUIDField()
    created_at = serializers.DateTimeField()
    used_at = serializers.DateTimeField(help_text="To within a day.")
    current = serializers.BooleanField(help_text="This request carries it.")


class Me(ApiView):
    @operation("get_me", {200: MeSerializer})
    def get(self, request: Request) -> Response:
        """Read my account."""
        return Response(MeSerializer(self.player).data)

    @operation("edit_me", {200: MeSerializer}, body=MeBody, errors=["forbidden"])
    def patch(self, request: Request) -> Response:
        """Change my display name, email address or metadata."""
        body, player = self.body(), self.player
        # The address can reset the password, and so would turn a token into a way into the admin panel.
        if body.get("email", player.email) != player.email:
            require_full_control(request.auth)
            if player.is_staff:
                confirm_password(player, body.get("password", ""), rate_limits.address_of(request))
        return Response(MeSerializer(account.edit_account(player, body)).data)


class Account(ApiView):
    @operation("claim_account", {200: MeSerializer}, body=ClaimAccountBody, errors=["forbidden", "conflict"])
    def post(self, request: Request) -> Response:
        """As a guest, set a username and password. My id, token, games and results stay mine."""
        require_full_control(request.auth)
        body = self.body()
        password_hash = signup.hash_password(body.pop("password"))
        return Response(MeSerializer(account.claim_account(self.player, password_hash=password_hash, **body)).data)


class Tokens(ApiView):
    @operation("list_tokens", {200: page_of(TokenSerializer)}, query=PageQuery)
    def get(self, request: Request) -> Response:
        """List the tokens that can act as me, newest first."""
        live = self.player.tokens.filter(used_at__gt=timezone.now() - IDLE_LIFETIME)
        page = paginate(request, self.query(), live)
        for token in page.rows:
            token.current = token == request.auth
        return page.reply(TokenSerializer)

    @operation("revoke_other_tokens", {204: None}, errors=["forbidden"])
    def delete(self, request: Request) -> Response:
        """Revoke every token but the one that this request carries."""
        assert isinstance(request.auth, Token)
        require_full_control(request.auth)
        self.player.tokens.exclude(pk=request.auth.pk).delete()
        return Response(status=204)


class OneToken(ApiView):
    @operation("revoke_token", {204: None}, errors=["forbidden"])
    def delete(self, request: Request, token_id: UUID) -> Response:
        """Revoke one of my tokens."""
        require_full_control(request.auth)
        if not self.player.tokens.filter(pk=token_id).delete()[0]:
            raise NotFound("token")
        return Response(status=204)
