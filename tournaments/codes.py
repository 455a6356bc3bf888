"""Invite codes that can be read aloud: Crockford's base 32, which has no I, L, O or U."""

import re
import secrets

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")


def new_code() -> str:
    """50 random bits, like 7K3QW-9XDM2."""
    return read_code("".join(secrets.choice(_ALPHABET) for _ in range(10)))


def read_code(typed: str) -> str:
    """The code that was meant, whatever its case, spacing and lookalike letters."""
    plain = re.sub("[^0-9A-Z]", "", typed.upper()).translate(_LOOKALIKES)
    return f"{plain[:5]}-{plain[5:]}"
