"""Notices by mail. Anyone can organize, so a stranger's words reach only those who chose to play in their event."""

from collections.abc import Iterator, Sequence

from django.conf import settings
from django.core.mail import EmailMessage
from django.db.models import F

from tournaments.models import Entry, Notice, NoticeMail
from vegas.accounts import friends
from vegas.accounts.models import User
from vegas.accounts.subscriptions import unsubscribe_url
from vegas.http import rate_limits

MAILS = rate_limits.Rate("mails to a player", 30, rate_limits.DAY)

#: The kinds that are mailed, each with its subject.
_SUBJECTS: dict[str, str] = {
    Notice.Kind.ANNOUNCEMENT: "An announcement",
    Notice.Kind.RESCHEDULED: "A change of time",
    Notice.Kind.OPENED: "Now open",
    Notice.Kind.REMINDER: "You have yet to play",
    Notice.Kind.SEATED: "You have a seat",
    Notice.Kind.MATCH: "You have a match",
}
_LETTER = """\
{text}

{url}

--
You get this because you are entered in this event. To get no more mail from this server, open:
{unsubscribe}
"""


def queue(notices: Sequence[Notice]) -> None:
    mailed = [notice for notice in notices if notice.kind in _SUBJECTS]
    if settings.MAIL_ENABLED and mailed:
        players = User.objects.filter(pk__in=[notice.player_id for notice in mailed], mailing_address=F("email"))
        readers = set(players.exclude(email="").values_list("pk", flat=True))
        NoticeMail.objects.bulk_create(NoticeMail(notice=notice) for notice in mailed if notice.player_id in readers)


def compose(mail: NoticeMail) -> Iterator[EmailMessage]:
    notice = mail.notice
    player, tournament = notice.player, notice.tournament
    if not (player.is_active and player.gets_mail and _is_welcome(notice)):
        return
    if mail.tries == 1 and not MAILS.allows(str(player.pk)):
        return
    subject, unsubscribe = _SUBJECTS[notice.kind], unsubscribe_url(player)
    text = notice.announcement.text if notice.announcement else f"{subject} in {tournament.name}."
    yield EmailMessage(
        f"{subject}: {tournament.name}",
        _LETTER.format(text=text, url=(tournament.competition or tournament).page_url, unsubscribe=unsubscribe),
        to=[player.email],
        headers={"List-Unsubscribe": f"<{unsubscribe}>", "List-Unsubscribe-Post": "List-Unsubscribe=One-Click"},
    )


def _is_welcome(notice: Notice) -> bool:
    tournament, player = notice.tournament, notice.player
    organizer = tournament.organizer
    if organizer is None or organizer.is_staff:
        return True
    if friends.blocked_among(player, [organizer.pk]):
        return False
    entry = Entry.objects.filter(tournament=tournament.competition_id or tournament.pk, player=player, by_choice=True)
    membership = player.memberships.filter(series__occurrences__tournament=tournament, removed=False)
    return entry.exists() or membership.exists() or friends.status_between(player, organizer) == "friend"
