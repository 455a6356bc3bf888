"""An app's users as players."""

import secrets
from typing import NamedTuple

from django.contrib.auth.hashers import make_password

from vegas.accounts import suspensions
from vegas.accounts.account import claim_account
from vegas.accounts.authentication import live_tokens
from vegas.accounts.models import Token, User
from vegas.accounts.tokens import digest_of, issue_token, require_full_control
from vegas.db.locks import locked
from vegas.exceptions import Invalid, Problem
from vegas.partners.keys import while_valid
from vegas.partners.models import App

#: A backend may ask for a token at every visit, so those longest unused make way.
MAX_TOKENS = 100


class Session(NamedTuple):
    token: str
    user: User
    created: bool


def sign_in(app: App, user_id: str, name: str | None = None, guest_token: str | None = None) -> Session:
    """The same id always gives the same player. Of the accounts that exist, only a guest's can be linked."""
    with while_valid(app), locked(f"app player:{app.pk}:{user_id}"):
        known = app.players.filter(user_id=user_id).select_related("player").first()
        if guest_token and not (known and known.player.tokens.filter(digest=digest_of(guest_token)).exists()):
            player = _adopt(app, user_id, guest_token, name, is_known=known is not None)
        else:
            player = _returning(known.player, name) if known else _new(app, user_id, name or "")
        return Session(issue_token(player), player, created=known is None)


def _new(app: App, user_id: str, name: str) -> User:
    player = User.objects.create_user(_new_username(), name=name)
    app.players.create(user_id=user_id, player=player)
    return player


def _new_username() -> str:
    # The app's id may be an email address, so the public username is not made from it.
    return f"player-{secrets.token_hex(8)}"


def _adopt(app: App, user_id: str, guest_token: str, name: str | None, *, is_known: bool) -> User:
    """The guest keeps their id, and so their games."""
    if not app.may_organize:
        raise Problem("forbidden", "This app key cannot take guests over. An admin can let it organize.")
    if is_known:
        raise Problem("conflict", "This user has a player already. Bring the guest along with POST /me/merge/.")
    token = live_tokens().filter(digest=digest_of(guest_token), user__is_guest=True).first()
    if token is None:
        raise Invalid.field("guest_token", "This is no guest's token.")
    require_full_control(token)
    player = claim_account(token.user, _new_username(), make_password(None))
    app.players.create(user_id=user_id, player=player)
    return _returning(player, name)


def _returning(player: User, name: str | None) -> User:
    if not player.is_active:
        raise suspensions.refusal(player=player) or Problem("forbidden", "This player's account is deactivated.")
    if player.is_staff or player.is_superuser:
        raise Problem("forbidden", "This player has been made staff, and an app key cannot act as staff.")
    if name is not None and name != player.name and not player.name_locked:
        player.name = name
        # Conditional, so that an account being deleted does not get its name back.
        User.objects.filter(pk=player.pk, is_active=True).update(name=name)
    if surplus := list(player.tokens.order_by("-used_at").values_list("pk", flat=True)[MAX_TOKENS - 1 :]):
        Token.objects.filter(pk__in=surplus).delete()
    return player
