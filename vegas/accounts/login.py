"""Checking a password, at a limited rate."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib.auth import authenticate

from vegas.accounts import suspensions
from vegas.accounts.account import lock_account
from vegas.accounts.models import User
from vegas.accounts.usernames import find_by_usernames, username_key
from vegas.exceptions import Invalid, Problem
from vegas.http import rate_limits


@contextmanager
def password_guess(username: str, address: str) -> Iterator[None]:
    """Counts against the limits if the block raises. The tight one is by address, so a stranger cannot lock me out."""
    key = username_key(username)
    with (
        rate_limits.WRONG_PASSWORDS_BY_ADDRESS.on_failure(address),
        rate_limits.WRONG_PASSWORDS.on_failure(f"{address} {key}"),
        rate_limits.WRONG_PASSWORDS_BY_ACCOUNT.on_failure(key),
    ):
        yield


def log_in(username: str, password: str, address: str) -> User:
    with password_guess(username, address):
        user = authenticate(username=username, password=password)
        if not isinstance(user, User):
            raise _suspension(username, password) or Problem("unauthenticated", "The username or password is wrong.")
    return user


def _suspension(username: str, password: str) -> Problem | None:
    for user in find_by_usernames(User.objects.filter(suspension__isnull=False), [username]).values():
        if user.check_password(password):
            return suspensions.refusal(player=user)
    return None


def confirm_password(user: User, password: str, address: str, field: str = "password") -> None:
    """For what a token alone must not be enough to do. Slow on purpose, so call it outside any transaction."""
    if not password:
        raise Invalid.field(field, "Give your password to confirm this.")
    with password_guess(user.username, address):
        if not user.check_password(password):
            raise Problem("unauthenticated", "The password is wrong.", errors={field: ["The password is wrong."]})


@contextmanager
def lock_unless_password_changed(checked: User) -> Iterator[User]:
    """Hold the account, unless its password was replaced while the old one was being checked."""
    with lock_account(checked) as user:
        if user.password != checked.password:
            raise Problem("unauthenticated", "The password has just been changed.")
        yield user
