"""Replaying a tournament's stored games as a job, shared among workers in short chunks.

Only as many chunks are in the queue as there are processes working on them, and each goes to its back,
so a close waits for about one chunk.
"""

import os
import socket
from collections.abc import Iterator
from datetime import timedelta
from uuid import UUID

from django.db.models import F
from django.utils import timezone

from tournaments.access import organized_tournament
from tournaments.desk import checks
from tournaments.desk.models import Chunk, Difference, Verification
from tournaments.models import Attempt, Ruling, Tournament
from vegas.accounts.models import User
from vegas.celery import app, nudge
from vegas.locks import exclusive, locked

#: A chunk ends once it holds this many moves, counting `_MOVES_TO_LOAD` more for each game.
CHUNK_MOVES = 100_000
_MOVES_TO_LOAD = 100
#: A chunk not done this long after it was sent is sent again.
PATIENCE = timedelta(seconds=20)
MAX_TRIES = 3


def start(actor: User, tournament_id: UUID, reason: str) -> Verification:
    """If one is already running, that one."""
    tournament = organized_tournament(actor, tournament_id)
    running = tournament.verifications.filter(finished_at=None)
    if verification := running.first():
        return verification
    chunks = [*_chunks_of_games(tournament), Chunk()]
    with locked("reverify"):
        if verification := running.first():
            return verification
        verification = tournament.verifications.create(total=sum(chunk.size for chunk in chunks))
        for chunk in chunks:
            chunk.verification = verification
        Chunk.objects.bulk_create(chunks, 1000)
        tournament.rulings.create(actor=actor, action=Ruling.Action.REVERIFY, reason=reason)
        send_chunks()
    return verification


def latest(tournament: Tournament) -> Verification | None:
    return tournament.verifications.order_by(F("finished_at").asc(nulls_last=True), "created_at").last()


def _chunks_of_games(tournament: Tournament) -> Iterator[Chunk]:
    chunk, weight = Chunk(), 0
    attempts = Attempt.objects.filter(tournament=tournament).order_by("pk")
    for id, moves in attempts.values_list("pk", "game__move_count").iterator(10_000):
        chunk.first_attempt, chunk.last_attempt, chunk.size = chunk.first_attempt or id, id, chunk.size + 1
        if (weight := weight + moves + _MOVES_TO_LOAD) >= CHUNK_MOVES:
            yield chunk
            chunk, weight = Chunk(), 0
    if chunk.size:
        yield chunk


def send_chunks() -> None:
    """Fill the free slots: one for each process that has lately done a chunk, so a new worker soon adds its own."""
    owed = Chunk.objects.filter(done_at=None)
    if not owed.exists():
        return
    with locked("reverify"):
        now = timezone.now()
        workers = Chunk.objects.filter(done_at__gt=now - PATIENCE).values("worker").distinct().count()
        free = max(workers, 1) - owed.filter(sent_at__gt=now - PATIENCE).count()
        # The smallest job first, so that a club's does not wait for a huge one.
        waiting = owed.exclude(sent_at__gt=now - PATIENCE).order_by("verification__total", "pk")
        for id in waiting.values_list("pk", flat=True)[: max(free, 0)]:
            owed.filter(pk=id).update(sent_at=now)
            nudge(check_chunk, id)


@app.task
def check_chunk(chunk_id: str) -> None:
    with exclusive(f"reverify:{chunk_id}") as ours:
        owed = Chunk.objects.filter(pk=chunk_id, done_at=None)
        # Counted before the work, so that a chunk that kills its worker is given up in the end.
        if ours and owed.update(tries=F("tries") + 1):
            chunk = owed.select_related("verification__tournament").get()
            _record(chunk, list(_differences(chunk)))


def _differences(chunk: Chunk) -> Iterator[Difference]:
    tournament = chunk.verification.tournament
    if chunk.tries > MAX_TRIES:
        what = f"{chunk.size} of the games" if chunk.size else "The deals and standings"
        yield Difference(kind=Difference.Kind.UNCHECKED, detail=f"{what} could not be checked. See the worker's log.")
    elif chunk.first_attempt and chunk.last_attempt:
        yield from checks.check_games(tournament, chunk.first_attempt, chunk.last_attempt)
    else:
        yield from checks.check_deals(tournament)
        yield from checks.check_standings(tournament)


def _record(chunk: Chunk, differences: list[Difference]) -> None:
    with locked("reverify"):
        now, worker = timezone.now(), f"{os.getpid()}@{socket.gethostname()}"[:100]
        if not Chunk.objects.filter(pk=chunk.pk, done_at=None).update(done_at=now, worker=worker):
            return
        for difference in differences:
            difference.verification = chunk.verification
        Difference.objects.bulk_create(differences, 1000)
        Verification.objects.filter(pk=chunk.verification_id).update(
            checked=F("checked") + chunk.size,
            difference_count=F("difference_count") + len(differences),
            finished_at=None if chunk.verification.chunks.filter(done_at=None).exists() else now,
        )
        send_chunks()
