"""App keys: random, stored as digests, and only a superuser's to give or take."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.utils import timezone

from vegas.accounts.models import Token, User
from vegas.accounts.tokens import digest_of
from vegas.accounts.usernames import APP_PREFIX
from vegas.db.locks import locked
from vegas.exceptions import Problem
from vegas.partners.models import App
from vegas.text import one_line

PREFIX = "vegasapp_"


def issue_key(actor: User, app_id: UUID) -> str:
    """The key itself, which cannot be read back later. Any earlier one stops, and players stay signed in."""
    key = PREFIX + secrets.token_urlsafe(32)
    with _managing(actor, app_id) as app:
        app.key_digest, app.key_ending, app.key_issued_at = digest_of(key), key[-4:], timezone.now()
        app.save()
    return key


def revoke_key(actor: User, app_id: UUID) -> None:
    """Its players are signed out too, since whoever held the key may hold their tokens."""
    with _managing(actor, app_id) as app:
        app.key_digest, app.key_ending, app.key_issued_at = "", "", None
        app.save()
        Token.objects.filter(user__in=app.players.values("player")).delete()


def allow_organizing(actor: User, app_id: UUID, allowed: bool) -> None:
    """Its events are organized by an account of its own, to which nobody can sign in."""
    with _managing(actor, app_id) as app:
        if allowed and app.account is None:
            app.account = User.objects.create_user(APP_PREFIX + app.pk.hex, is_app=True)
        app.may_organize = allowed
        app.save()
        # Inactive, it opens no more rounds and gets no webhooks.
        if app.account_id:
            User.objects.filter(pk=app.account_id).update(name=one_line(app.name), is_active=allowed)


def app_with_key(key: str) -> App:
    if app := App.objects.filter(key_digest=digest_of(key)).select_related("account").first():
        return app
    raise _unknown_key()


@contextmanager
def while_valid(app: App) -> Iterator[None]:
    """A transaction in which the key that found `app` cannot be revoked or replaced."""
    with locked(f"app:{app.pk}", shared=True):
        if not App.objects.filter(pk=app.pk, key_digest=app.key_digest).exists():
            raise _unknown_key()
        yield


@contextmanager
def _managing(actor: User, app_id: UUID) -> Iterator[App]:
    if not actor.is_superuser:
        raise Problem("forbidden", "Only a superuser manages app keys.")
    with locked(f"app:{app_id}"):
        yield App.objects.get(pk=app_id)


def _unknown_key() -> Problem:
    return Problem("unauthenticated", "Send an app key that is not revoked, as Authorization: Bearer <key>.")
