"""Sending the password resets that are owed."""

import time
from datetime import timedelta

from django.conf import settings
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.core.mail import send_mail
from django.db.models import Value
from django.db.models.functions import Upper
from django.utils import timezone

from vegas.accounts.models import OwedMail, User
from vegas.accounts.passwords import reset_code
from vegas.celery import contained

#: How long to wait after each failed try. After the last, the mail is dropped.
RETRY_AFTER = [timedelta(minutes=minutes) for minutes in (1, 5, 15, 30)]
MOST_ACCOUNTS_NAMED = 20

_LETTER = """\
Someone asked to reset your password at {server}. Choose a new one here:

{links}

A link works once, within an hour. If you did not ask for this, ignore it: nothing has changed.
"""


def send_owed(for_seconds: float) -> None:
    stop = time.monotonic() + for_seconds
    due = OwedMail.objects.filter(due_at__lte=timezone.now()).order_by("due_at")
    while time.monotonic() < stop and (mail := due.first()):
        if _claim(mail):
            with contained("Sending a password reset"):
                _send(mail.email)
                mail.delete()


def _claim(mail: OwedMail) -> bool:
    """Books the next try first, so that neither a crash nor a second worker needs any other care."""
    unclaimed = OwedMail.objects.filter(pk=mail.pk, tries=mail.tries)
    if mail.tries == len(RETRY_AFTER):
        return bool(unclaimed.delete()[0])
    return bool(unclaimed.update(tries=mail.tries + 1, due_at=timezone.now() + RETRY_AFTER[mail.tries]))


def _send(email: str) -> None:
    owners = User.objects.alias(address=Upper("email")).filter(address=Upper(Value(email)), is_active=True)
    with_password = owners.exclude(password__startswith=UNUSABLE_PASSWORD_PREFIX).order_by("created_at")
    # By the address as stored, so that a link never goes to one that only looks like it.
    links: dict[str, list[str]] = {}
    for user in with_password[:MOST_ACCOUNTS_NAMED]:
        links.setdefault(user.email, []).append(f"{user.username}: {settings.PUBLIC_URL}/reset#{reset_code(user)}")
    for address, lines in links.items():
        letter = _LETTER.format(server=settings.PUBLIC_URL, links="\n".join(lines))
        send_mail("Reset your Vegas password", letter, None, [address])
