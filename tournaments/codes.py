"""Invite codes that can be read aloud: Crockford's base 32, which has no I, L, O or U."""

import re
import secrets
from typing import Any, Protocol

from django.utils.crypto import salted_hmac

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")


class HasInviteCode(Protocol):
    pk: Any
    invite_code: Any


def new_code() -> str:
    """50 random bits, like 7K3QW-9XDM2."""
    return read_code("".join(secrets.choice(_ALPHABET) for _ in range(10)))


def key_for(purpose: str, event: HasInviteCode) -> str:
    """Opens one view of a private event without signing in. Replacing a leaked invite link replaces this too."""
    return salted_hmac(purpose, f"{event.pk} {event.invite_code}", algorithm="sha256").hexdigest()[:32]


def read_code(typed: str) -> str:
    """The code that was meant, whatever its case, spacing and lookalike letters."""
    plain = re.sub("[^0-9A-Z]", "", typed.upper()).translate(_LOOKALIKES)
    return f"{plain[:5]}-{plain[5:]}"
