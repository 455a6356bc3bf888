"""Telling a tournament's players, once each, that it closed, was revised or was cancelled."""

import time
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from tournaments.models import Entry, Notice, Ruling, Tournament
from tournaments.people.models import Bulletin
from vegas.accounts.models import User
from vegas.celery import contained

BATCH = 1000


def note_endings(tournaments: QuerySet[Tournament]) -> None:
    """Find what is owed among these. It is for one worker at a time."""
    # A revision waits for the bulletin before it, so that a run of rulings makes one more round and not many.
    noted = Bulletin.objects.filter(Q(revision=OuterRef("revision")) | Q(owed=True), tournament=OuterRef("pk"))
    ended = tournaments.filter(~Exists(noted), state__in=[Tournament.State.CLOSED, Tournament.State.CANCELLED])
    for tournament in ended:
        first = Notice.Kind.RESULT if tournament.is_closed else Notice.Kind.CANCELLED
        Bulletin.objects.update_or_create(
            tournament=tournament,
            create_defaults={"revision": tournament.revision, "kind": first},
            defaults={"revision": tournament.revision, "kind": Notice.Kind.REVISION, "told_up_to": None, "owed": True},
        )


def deliver_owed(for_seconds: float) -> None:
    """A batch of each in turn, so that a big field does not keep a small one waiting."""
    stop = time.monotonic() + for_seconds
    owed = list(Bulletin.objects.filter(owed=True).select_related("tournament").order_by("tournament__entrant_count"))
    while owed:
        bulletin = owed.pop(0)
        with contained(f"Telling the players of {bulletin.pk}"):
            if _deliver_batch(bulletin):
                owed.append(bulletin)
        if time.monotonic() > stop:
            return


def _deliver_batch(bulletin: Bulletin) -> bool:
    """True if there is more for this worker to deliver."""
    batch = _next_players(bulletin)
    sender = _canceller(bulletin)
    told = User.objects.filter(pk__in=[id for id in batch if id != sender], is_active=True)
    if bulletin.kind == Notice.Kind.REVISION:
        # A notice shows the rank as it is when read, so one that is still unread says it all.
        unread = Notice.objects.filter(tournament=bulletin.pk, kind=bulletin.kind, read_at=None, player__in=batch)
        told = told.exclude(pk__in=unread.values("player"))
    notices = [
        Notice(player_id=id, kind=bulletin.kind, tournament_id=bulletin.pk, sender_id=sender)
        for id in told.values_list("pk", flat=True)
    ]
    as_read = Bulletin.objects.filter(pk=bulletin.pk, revision=bulletin.revision, told_up_to=bulletin.told_up_to)
    bulletin.told_up_to, more = max(batch, default=None), len(batch) == BATCH
    with transaction.atomic():
        # Claimed, since a worker that lost its connection has lost its lock too, and carries on.
        if not as_read.filter(owed=True).update(told_up_to=bulletin.told_up_to, owed=more):
            return False
        Notice.objects.bulk_create(notices)
    return more


def _next_players(bulletin: Bulletin) -> list[UUID]:
    tournament, after = bulletin.tournament, bulletin.told_up_to or UUID(int=0)
    groups: list[QuerySet[Any]] = [tournament.entries.exclude(status=Entry.Status.REMOVED)]
    if bulletin.kind == Notice.Kind.CANCELLED:
        groups.append(tournament.invitations.filter(pending=True))
    ids = {tournament.organizer_id} if tournament.organizer_id and tournament.organizer_id > after else set()
    for group in groups:
        ids.update(group.filter(player__gt=after).order_by("player_id").values_list("player", flat=True)[:BATCH])
    return sorted(ids)[:BATCH]


def _canceller(bulletin: Bulletin) -> UUID | None:
    return bulletin.tournament.rulings.filter(action=Ruling.Action.CANCEL).values_list("actor", flat=True).first()
