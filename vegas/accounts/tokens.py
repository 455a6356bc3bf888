"""Bearer tokens: random, stored as digests, revocable, and good until left unused for a year."""

import secrets
from datetime import timedelta
from hashlib import sha256

from vegas.accounts.models import Token, User

IDLE_LIFETIME = timedelta(days=365)


def issue_token(user: User) -> str:
    """The token itself, which cannot be read back later."""
    token = "vegas_" + secrets.token_urlsafe(32)
    Token.objects.create(user=user, digest=digest_of(token))
    return token


def digest_of(token: str) -> str:
    # 256 random bits need no slow hash.
    return sha256(token.encode(errors="replace")).hexdigest()
