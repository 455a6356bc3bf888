"""Sending the password resets that are owed."""

from django.conf import settings
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.core.mail import send_mail
from django.db.models import Value
from django.db.models.functions import Upper

from vegas.accounts.models import OwedMail, User
from vegas.accounts.passwords import reset_code

MOST_ACCOUNTS_NAMED = 20

_LETTER = """\
Someone asked to reset your password at {server}. Choose a new one here:

{links}

A link works once, within an hour. If you did not ask for this, ignore it: nothing has changed.
"""


def send_reset(mail: OwedMail) -> None:
    if not mail.is_out_of_tries:
        _send(mail.email)
    mail.delete()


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
