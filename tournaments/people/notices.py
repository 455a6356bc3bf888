"""Filling inboxes from the event log."""

from collections import defaultdict
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from tournaments.models import Announcement, Entry, Notice, Tournament
from tournaments.people import letters
from tournaments.people.models import NoticeJob
from tournaments.services.event_log import EventType
from vegas.accounts.models import User
from vegas.events.models import NOTICE_CREATED, Event
from vegas.events.readers import Reader

BATCH = 1000
_FOR_ONE_PLAYER: dict[str, str] = {EventType.INVITED: Notice.Kind.INVITATION, EventType.ENTERED: Notice.Kind.ENTERED}
_FOR_THE_FIELD: dict[str, str] = {
    EventType.CLOSED: Notice.Kind.RESULT,
    EventType.REVISED: Notice.Kind.REVISION,
    EventType.CANCELLED: Notice.Kind.CANCELLED,
}


def _create_notices(events: list[Event]) -> None:
    """A field may be huge, so it gets a job, which tells it in batches."""
    notices = []
    # An evening of duels would bury everything else, and they have a list of their own.
    duels = Tournament.objects.filter(pk__in={event.topic for event in events}, is_duel=True)
    quiet = set(duels.values_list("pk", flat=True))
    for event in events:
        if event.topic in quiet:
            continue
        sender = event.data.get("by")
        if kind := _FOR_THE_FIELD.get(event.type):
            # A run of rulings starts the same job again, so that it makes one more round and not many.
            afresh = {"sender_id": sender, "told_up_to": None, "tries": 0, "due_at": timezone.now()}
            NoticeJob.objects.update_or_create(afresh, tournament_id=str(event.topic), kind=kind)
        elif "by" in event.data and sender != str(event.player):
            kind = event.data.get("notice", _FOR_ONE_PLAYER[event.type])
            about = {"kind": kind, "tournament_id": event.topic, "sender_id": sender}
            notices.append(Notice(player_id=event.player, created_at=event.created_at, **about))
    _save(notices)


reader = Reader("inbox", [*_FOR_ONE_PLAYER, *_FOR_THE_FIELD], _create_notices)


@transaction.atomic
def tell_next_batch(job: NoticeJob | Announcement) -> None:
    batch = _next_players(job)
    if not job.update_if_unchanged(told_up_to=max(batch, default=None), tries=0, due_at=timezone.now()):
        return
    announcement = job if isinstance(job, Announcement) else None
    about = {"kind": job.kind, "tournament_id": job.tournament_id, "announcement": announcement}
    skipped = {job.sender_id}
    if job.kind == Notice.Kind.REVISION:
        # A notice shows the rank as it is when read, so one that is still unread says it all.
        skipped.update(Notice.objects.filter(read_at=None, player__in=batch, **about).values_list("player", flat=True))
    _save([Notice(player_id=id, sender_id=job.sender_id, **about) for id in batch if id not in skipped])
    if len(batch) < BATCH and announcement:
        job.finish()
    elif len(batch) < BATCH:
        job.delete()


def _next_players(job: NoticeJob | Announcement) -> list[UUID]:
    tournament, after = job.tournament, job.told_up_to or UUID(int=0)
    groups: list[QuerySet[Any]] = [tournament.entries.exclude(status=Entry.Status.REMOVED)]
    if job.kind == Notice.Kind.CANCELLED:
        groups.append(tournament.invitations.filter(pending=True))
    if job.kind == Notice.Kind.REMINDER:
        groups = [tournament.entries.filter(status=Entry.Status.ENTERED, withdrawn=False, attempts=None)]
    # An organizer hears of the result, and not of what they or the clock announce.
    organizer = None if isinstance(job, Announcement) else tournament.organizer_id
    ids = {organizer} if organizer and organizer > after else set()
    for group in groups:
        ids.update(group.filter(player__gt=after).order_by("player_id").values_list("player", flat=True)[:BATCH])
    return sorted(ids)[:BATCH]


def _save(notices: list[Notice]) -> None:
    """Leaves out deleted and suspended accounts."""
    players = User.objects.filter(pk__in=[notice.player_id for notice in notices], is_active=True)
    active = set(players.values_list("pk", flat=True))
    saved = Notice.objects.bulk_create([notice for notice in notices if notice.player_id in active])
    _announce(saved)
    letters.queue(saved)


def _announce(notices: list[Notice]) -> None:
    """One event for all the notices of a kind in a tournament. It names them by their first and last id."""
    ids = defaultdict(list)
    for notice in notices:
        ids[notice.tournament_id, notice.kind].append(notice.pk)
    Event.objects.bulk_create(
        Event(type=NOTICE_CREATED, topic=tournament_id, data={"kind": kind, "notices": [min(some), max(some)]})
        for (tournament_id, kind), some in ids.items()
    )
