"""Sending the mail that is owed, and writing that about accounts."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from django.conf import settings
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.core.mail import EmailMessage
from django.db.models import Value
from django.db.models.functions import Upper

from vegas.accounts.models import Letter, OwedMail, User
from vegas.accounts.passwords import reset_code
from vegas.accounts.subscriptions import confirmation_code
from vegas.db.jobs import JobQuerySet, run_due_jobs
from vegas.db.locks import exclusive

L = TypeVar("L", bound=Letter)

MOST_ACCOUNTS_NAMED = 20

_RESET = """\
Someone asked to reset your password at {server}. Choose a new one here:

{links}

A link works once, within an hour. If you did not ask for this, ignore it: nothing has changed.
"""
# It holds nothing that the asker wrote, so it is of no use for sending a stranger a message.
_CONFIRMATION = """\
Someone asked to have the news of their tournaments at {server} sent to this address. To agree, open:

{server}/mail#{code}

The link works for a day. If you did not ask for this, ignore it: nothing more will be sent.
"""


def send_owed(letters: JobQuerySet[L], compose: Callable[[L], Iterable[EmailMessage]]) -> None:
    def send(letter: L) -> None:
        for message in () if letter.is_out_of_tries else compose(letter):
            message.send()
        letter.delete()

    if not letters.due().exists():
        return
    # One at a time, so that a slow mail server cannot take every worker from the sweeps.
    with exclusive("mail") as ours:
        if ours:
            run_due_jobs(letters, send, for_seconds=2)


def compose(mail: OwedMail) -> Iterator[EmailMessage]:
    if mail.confirms is None:
        yield from _resets(mail.email)
    elif mail.confirms.email == mail.email:
        text = _CONFIRMATION.format(server=settings.PUBLIC_URL, code=confirmation_code(mail.confirms))
        yield EmailMessage("Confirm your address for Vegas", text, to=[mail.email])


def _resets(email: str) -> Iterator[EmailMessage]:
    owners = User.objects.alias(address=Upper("email")).filter(address=Upper(Value(email)), is_active=True)
    with_password = owners.exclude(password__startswith=UNUSABLE_PASSWORD_PREFIX).order_by("created_at")
    # By the address as stored, so that a link never goes to one that only looks like it.
    links: dict[str, list[str]] = {}
    for user in with_password[:MOST_ACCOUNTS_NAMED]:
        links.setdefault(user.email, []).append(f"{user.username}: {settings.PUBLIC_URL}/reset#{reset_code(user)}")
    for address, lines in links.items():
        text = _RESET.format(server=settings.PUBLIC_URL, links="\n".join(lines))
        yield EmailMessage("Reset your Vegas password", text, to=[address])
