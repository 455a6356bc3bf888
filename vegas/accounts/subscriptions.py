"""Agreeing to get notices by mail, and stopping them. Both go by a signed code that only the mailbox receives."""

from datetime import timedelta

from django.conf import settings
from django.core import signing
from django.core.exceptions import ValidationError

from vegas.accounts.models import OwedMail, User
from vegas.exceptions import Invalid, Problem
from vegas.http import rate_limits

CONFIRMATION_LIFETIME = timedelta(days=1)
CONFIRMATIONS_BY_EMAIL = rate_limits.Rate("confirmations for this email address", 3, rate_limits.DAY)
CONFIRMATIONS_BY_ADDRESS = rate_limits.Rate("confirmations from this address", 200, rate_limits.DAY)
CONFIRMATIONS = rate_limits.Rate("confirmations", 5, rate_limits.DAY)


def require_mail() -> None:
    if not settings.MAIL_ENABLED:
        raise Problem("conflict", "This server sends no email.")


def ask_to_confirm(player: User, address: str) -> None:
    require_mail()
    if not player.email:
        raise Problem("conflict", "Give your email address first.")
    if not player.gets_mail:
        CONFIRMATIONS_BY_ADDRESS.spend(address)
        CONFIRMATIONS_BY_EMAIL.spend(player.email.upper())
        OwedMail.objects.update_or_create({"email": player.email}, confirms=player)


def confirmation_code(user: User) -> str:
    return _signer("confirm", user).sign(user.pk.hex)


def confirm(code: str, address: str) -> None:
    user = _owner_of("confirm", code, address, CONFIRMATION_LIFETIME)
    User.objects.filter(pk=user.pk, email=user.email).update(mailing_address=user.email)


def unsubscribe_url(user: User) -> str:
    return f"{settings.PUBLIC_URL}/unsubscribe/{_signer('unsubscribe', user).sign(user.pk.hex)}"


def unsubscribe_by_code(code: str, address: str) -> None:
    unsubscribe(_owner_of("unsubscribe", code, address))


def unsubscribe(user: User) -> None:
    User.objects.filter(pk=user.pk).update(mailing_address="")


def _owner_of(purpose: str, code: str, address: str, lifetime: timedelta | None = None) -> User:
    with rate_limits.WRONG_CODES.on_failure(address, guess=f"{purpose} {code}"):
        try:
            user = User.objects.get(pk=code.partition(":")[0])
            _signer(purpose, user).unsign(code, max_age=lifetime)
        except (User.DoesNotExist, ValidationError, signing.BadSignature):
            raise Invalid.field("code", "This link is wrong or too old, or the address has changed.") from None
    return user


def _signer(purpose: str, user: User) -> signing.TimestampSigner:
    return signing.TimestampSigner(salt=f"{purpose} {user.email}")
