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

from tournaments.desk.models import Chunk, Difference, Verification
from tournaments.desk.verification import checks
from tournaments.models import Attempt, Ruling, Tournament
from tournaments.permissions import organized_tournament, require_games
from vegas.accounts.models import User
from vegas.celery import app, enqueue_on_commit
from vegas.db.locks import exclusive, locked

#: A chunk ends once it holds this many moves, counting `_MOVES_TO_LOAD` more for each game.
CHUNK_MOVES = 100_000
_MOVES_TO_LOAD = 100
#: A process that has done a chunk this lately is taken to be still there.
_LATELY = timedelta(seconds=20)


def start(actor: User, tournament_id: UUID, reason: str) -> Verification:
    """If one is already running, that one."""
    tournament = organized_tournament(actor, tournament_id)
    require_games(tournament)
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
    if not Chunk.objects.due().exists():
        return
    with locked("reverify"):
        now = timezone.now()
        workers = Chunk.objects.filter(done_at__gt=now - _LATELY).values("worker").distinct().count()
        free = max(workers, 1) - Chunk.objects.owed().filter(due_at__gt=now).count()
        # The smallest job first, so that a club's does not wait for a huge one.
        for chunk in Chunk.objects.due().order_by("verification__total", "pk")[: max(free, 0)]:
            if chunk.claim():
                enqueue_on_commit(check_chunk, chunk.pk)


@app.task(name="tournaments.desk.reverify.check_chunk")
def check_chunk(chunk_id: str) -> None:
    with exclusive(f"reverify:{chunk_id}") as ours:
        chunk = Chunk.objects.owed().filter(pk=chunk_id).select_related("verification__tournament").first()
        if ours and chunk:
            _record(chunk, list(_differences(chunk)))


def _differences(chunk: Chunk) -> Iterator[Difference]:
    tournament = chunk.verification.tournament
    if chunk.is_out_of_tries:
        what = f"{chunk.size} of the games" if chunk.size else "The deals and standings"
        yield Difference(kind=Difference.Kind.UNCHECKED, detail=f"{what} could not be checked. See the worker's log.")
    elif chunk.first_attempt and chunk.last_attempt:
        yield from checks.check_games(tournament, chunk.first_attempt, chunk.last_attempt)
    else:
        yield from checks.check_deals(tournament)
        yield from checks.check_standings(tournament)


def _record(chunk: Chunk, differences: list[Difference]) -> None:
    with locked("reverify"):
        # Read again, since a slow chunk is sent a second time while it is being checked.
        current = Chunk.objects.filter(pk=chunk.pk).first()
        if not (current and current.finish(worker=f"{os.getpid()}@{socket.gethostname()}"[:100])):
            return
        for difference in differences:
            difference.verification = chunk.verification
        Difference.objects.bulk_create(differences, 1000)
        Verification.objects.filter(pk=chunk.verification_id).update(
            checked=F("checked") + chunk.size,
            difference_count=F("difference_count") + len(differences),
            finished_at=None if chunk.verification.chunks.owed().exists() else timezone.now(),
        )
        send_chunks()
