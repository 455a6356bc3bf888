"""An app's users as players."""

import secrets
from typing import NamedTuple

from vegas.accounts.models import Token, User
from vegas.accounts.tokens import issue_token
from vegas.db.locks import locked
from vegas.exceptions import Problem
from vegas.partners.keys import while_valid
from vegas.partners.models import App

#: A backend may ask for a token at every visit, so those longest unused make way.
MAX_TOKENS = 100


class Session(NamedTuple):
    token: str
    user: User
    created: bool


def sign_in(app: App, user_id: str, name: str | None = None) -> Session:
    """The same id always gives the same player. Nothing here can link an account that already exists."""
    with while_valid(app), locked(f"app player:{app.pk}:{user_id}"):
        known = app.players.filter(user_id=user_id).select_related("player").first()
        player = _returning(known.player, name) if known else _new(app, user_id, name or "")
        return Session(issue_token(player), player, created=known is None)


def _new(app: App, user_id: str, name: str) -> User:
    # The app's id may be an email address, so the public username is not made from it.
    player = User.objects.create_user(f"player-{secrets.token_hex(8)}", name=name)
    app.players.create(user_id=user_id, player=player)
    return player


def _returning(player: User, name: str | None) -> User:
    if not player.is_active:
        raise Problem("forbidden", "This player's account is deactivated.")
    if player.is_staff or player.is_superuser:
        raise Problem("forbidden", "This player has been made staff, and an app key cannot act as staff.")
    if name is not None and name != player.name:
        player.name = name
        # Conditional, so that an account being deleted does not get its name back.
        User.objects.filter(pk=player.pk, is_active=True).update(name=name)
    if surplus := list(player.tokens.order_by("-used_at").values_list("pk", flat=True)[MAX_TOKENS - 1 :]):
        Token.objects.filter(pk__in=surplus).delete()
    return player
