"""Checking a password, at a limited rate."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib.auth import authenticate

from vegas import rates
from vegas.accounts.models import User
from vegas.accounts.usernames import username_key
from vegas.problems import Problem


@contextmanager
def password_guess(username: str, address: str) -> Iterator[None]:
    """Counts against the limits if the block raises. The tight one is by address, so a stranger cannot lock me out."""
    key = username_key(username)
    with (
        rates.WRONG_PASSWORDS_BY_ADDRESS.on_failure(address),
        rates.WRONG_PASSWORDS.on_failure(f"{address} {key}"),
        rates.WRONG_PASSWORDS_BY_ACCOUNT.on_failure(key),
    ):
        yield


def log_in(username: str, password: str, address: str) -> User:
    with password_guess(username, address):
        user = authenticate(username=username, password=password)
        if not isinstance(user, User):
            raise Problem("unauthenticated", "The username or password is wrong.")
    return user
