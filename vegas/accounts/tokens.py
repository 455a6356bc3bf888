"""Bearer tokens: random, stored as digests, revocable, and good until left unused for a year."""

import secrets
from datetime import timedelta
from hashlib import sha256

from django.utils import timezone

from vegas.accounts.models import Token, User
from vegas.exceptions import Problem

IDLE_LIFETIME = timedelta(days=365)
#: How long the devices that a guest had before a recovery are sure to stay signed in, to see it and undo it.
TIME_TO_OBJECT = timedelta(days=7)


def issue_token(user: User, *, recovered: bool = False) -> str:
    """The token itself, which cannot be read back later."""
    token = "vegas_" + secrets.token_urlsafe(32)
    Token.objects.create(user=user, digest=digest_of(token), recovered=recovered)
    return token


def require_full_control(token: object) -> None:
    """Before anything by which a recovered device could shut out those that were signed in before it."""
    assert isinstance(token, Token)
    until = token.created_at + TIME_TO_OBJECT
    if token.recovered and timezone.now() < until:
        raise Problem(
            "forbidden",
            f"This device came in by a recovery link. It can play, but this waits until {until:%Y-%m-%d %H:%M} UTC.",
        )


def digest_of(token: str) -> str:
    # 256 random bits need no slow hash.
    return sha256(token.encode(errors="replace")).hexdigest()
