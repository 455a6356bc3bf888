"""Replacing a password: by knowing the old one, or by a link sent to the account's email address."""

from datetime import timedelta

from django.conf import settings
from django.core import signing
from django.core.exceptions import ValidationError

from vegas.accounts.login import confirm_password, lock_unless_password_changed
from vegas.accounts.models import OwedMail, Token, User
from vegas.accounts.signup import hash_password
from vegas.exceptions import Invalid, Problem
from vegas.http import rate_limits

RESET_LIFETIME = timedelta(hours=1)
RESETS_BY_ADDRESS = rate_limits.Rate("password resets from this address", 200, rate_limits.HOUR)
RESETS_BY_EMAIL = rate_limits.Rate("password resets for this email address", 3, rate_limits.HOUR)


def change_password(player: User, current_password: str, new_password: str, address: str, keep: Token | None) -> None:
    """Revokes every token but `keep`."""
    if not player.has_usable_password():
        raise Problem("conflict", "This account has no password. A guest sets one with POST /me/account/.")
    confirm_password(player, current_password, address, "current_password")
    _replace(player, hash_password(new_password, "new_password"), keep)


def ask_for_reset(email: str) -> None:
    """Does the same work whether or not the address has an account, so neither the reply nor its time tells."""
    if not settings.MAIL_ENABLED:
        raise Problem("conflict", "This server sends no email. Ask whoever runs it to set a new password for you.")
    RESETS_BY_EMAIL.spend(email.upper())
    OwedMail.objects.create(email=email)


def reset_code(user: User) -> str:
    """Stored nowhere. It stops working when the password or the email address changes."""
    return _signer(user).sign(user.pk.hex)


def reset_password(code: str, password: str, address: str) -> User:
    """Revokes every token."""
    with rate_limits.WRONG_CODES.on_failure(address, guess=f"reset {code}"):
        user = _owner_of(code)
    return _replace(user, hash_password(password))


def _owner_of(code: str) -> User:
    try:
        user = User.objects.get(pk=code.partition(".")[0], is_active=True)
        _signer(user).unsign(code, max_age=RESET_LIFETIME)
    except (User.DoesNotExist, ValidationError, signing.BadSignature):
        raise Invalid.field("code", "This link is wrong, used or over an hour old. Ask for a new one.") from None
    return user


def _signer(user: User) -> signing.TimestampSigner:
    return signing.TimestampSigner(salt=f"password-reset {user.password} {user.email}", sep=".")


def _replace(checked: User, password_hash: str, keep: Token | None = None) -> User:
    with lock_unless_password_changed(checked) as user:
        user.password = password_hash
        user.save(update_fields=["password"])
        user.tokens.exclude(pk__in=[keep.pk] if keep else []).delete()
        return user
