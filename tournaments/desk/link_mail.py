"""Mailing imported guests their personal links. Nobody has confirmed those addresses, so only staff may."""

from collections.abc import Iterator
from uuid import UUID

from django.core.mail import EmailMessage
from django.db.models import F
from django.utils import timezone

from tournaments.desk import personal_links
from tournaments.desk.models import LinkMail
from tournaments.locks import lock_as_organizer
from tournaments.models import Ruling
from tournaments.permissions import require_running
from vegas.accounts.models import User
from vegas.accounts.subscriptions import require_mail
from vegas.exceptions import Problem

_LETTER = """\
Hello {name},

You are entered in {tournament}. This link is your seat. It works once, so open it on the device that you will play on:

{url}

This is the only mail that you will get about it. If you were not expecting it, ignore it.
"""


def mail_links(actor: User, tournament_id: UUID, reason: str = "") -> int:
    """Each link is mailed once, so asking again reaches only those who are new. Returns how many are."""
    with lock_as_organizer(actor, tournament_id) as tournament:
        if not actor.is_staff:
            raise Problem("forbidden", "Only staff can mail links. Print them, or send them yourself.")
        require_mail()
        require_running(tournament)
        listed = personal_links.unspent_links(actor, tournament_id).exclude(email="")
        links = listed.exclude(mailed_at__gte=F("issued_at"), mailed_at__isnull=False)
        mails = LinkMail.objects.bulk_create((LinkMail(link=link) for link in links), 1000, ignore_conflicts=True)
        links.update(mailed_at=timezone.now())
        detail = f"Mailed {len(mails)} personal link(s)."
        tournament.rulings.create(actor=actor, action=Ruling.Action.MAIL_LINKS, detail=detail, reason=reason)
        return len(mails)


def compose(mail: LinkMail) -> Iterator[EmailMessage]:
    link = mail.link
    if link.spent_at is None:
        text = _LETTER.format(name=link.name, tournament=link.tournament.name, url=personal_links.url_of(link.nonce))
        yield EmailMessage(f"Your seat in {link.tournament.name}", text, to=[link.email])
