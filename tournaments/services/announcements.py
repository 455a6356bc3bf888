"""What a tournament tells its players: an organizer's words, its opening, a new time, and that time is short."""

from collections.abc import Collection
from datetime import timedelta
from uuid import UUID

from django.utils import timezone

from tournaments.locks import lock_as_organizer, lock_tournament
from tournaments.models import Announcement, Ruling, Tournament
from tournaments.services import event_log
from tournaments.services.audit_text import moment
from vegas.accounts.models import User
from vegas.exceptions import Invalid
from vegas.http import rate_limits

MAX_LENGTH = 2000
ANNOUNCEMENTS = rate_limits.Rate("announcements", 30, rate_limits.HOUR)
#: A reminder comes when a quarter of the time is left, within these bounds. A shorter tournament has none.
_LEAST_WARNING, _MOST_WARNING = timedelta(minutes=5), timedelta(days=1)


def announce(actor: User, tournament_id: UUID, text: str) -> Announcement:
    with lock_as_organizer(actor, tournament_id) as tournament:
        if not text:
            raise Invalid.field("text", "This has only invisible characters. Use some that show.")
        ANNOUNCEMENTS.spend(str(actor.pk))
        tournament.rulings.create(actor=actor, action=Ruling.Action.ANNOUNCE, changes=text)
        event_log.changed(tournament)
        return _post(tournament, Announcement.Kind.ANNOUNCEMENT, text, actor)


def opened(tournament: Tournament) -> None:
    """Whoever enters one that is open already needs no telling."""
    if tournament.entrant_count and not (tournament.is_duel or tournament.is_competition):
        _post(tournament, Announcement.Kind.OPENED, f"It is open until {_time(tournament, 'closes_at')}.")


def rescheduled(tournament: Tournament, changed: Collection[str], actor: User | None) -> None:
    sentences = {"opens_at": "It now opens on {}.", "closes_at": "It now closes on {}."}
    if tournament.is_competition or tournament.awaiting_start:
        del sentences["closes_at"]
    told = [sentence.format(_time(tournament, name)) for name, sentence in sentences.items() if name in changed]
    if told and tournament.awaiting_start:
        told = ["It now waits for its organizer to start it."]
    if told and tournament.entrant_count:
        _post(tournament, Announcement.Kind.RESCHEDULED, " ".join(told), actor)


def plan_reminder(tournament: Tournament) -> None:
    """Sets `remind_at` without saving."""
    warning = min((tournament.closes_at - tournament.opens_at) / 4, _MOST_WARNING)
    wanted = warning >= _LEAST_WARNING and not (tournament.is_duel or tournament.is_competition)
    at = tournament.closes_at - warning
    tournament.remind_at = at if wanted and at > timezone.now() else None


def remind(tournament_id: UUID) -> None:
    with lock_tournament(tournament_id) as tournament:
        due = Tournament.objects.filter(pk=tournament_id, remind_at__lte=timezone.now())
        if due.update(remind_at=None) and tournament.status == "open":
            event_log.changed(tournament)
            _post(tournament, Announcement.Kind.REMINDER, f"It closes soon, on {_time(tournament, 'closes_at')}.")


def _time(tournament: Tournament, name: str) -> str:
    return moment(getattr(tournament, name), tournament.time_zone)


def _post(tournament: Tournament, kind: str, text: str, sender: User | None = None) -> Announcement:
    return tournament.announcements.create(kind=kind, text=text, sender=sender)
