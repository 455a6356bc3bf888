"""Time moves by sweeps. Each finds its work in the database and is safe to repeat."""

from collections.abc import Callable
from datetime import datetime
from uuid import UUID

from django.db.models import F, Q, QuerySet
from django.utils import timezone

from games.analysis.models import Par
from games.services.games import uncollected
from tournaments.locks import lock_tournament
from tournaments.models import Tournament
from tournaments.services import announcements, closing, deals, fair_play
from tournaments.standings import tables
from vegas.accounts.models import User
from vegas.celery import SOLVER_QUEUE, app, enqueue_on_commit, log_errors, periodic
from vegas.db.batches import time_limited
from vegas.db.locks import exclusive


def _steps(now: datetime) -> list[tuple[Q, Callable[[UUID], None]]]:
    """What `sweep` does, and to which tournaments."""
    return [
        (Tournament.with_status("open", now) & Q(may_be_done=True), closing.check_whether_done),
        (Q(state="preparing"), deals.open_if_prepared),
        (Q(state="ready", opening_announced=False, opens_at__lte=now), _announce_opening),
        (Q(remind_at__lte=now), announcements.remind),
    ]


# Its heartbeat is watched, so it never rests for long.
@periodic(
    seconds=1,
    when=lambda now: [uncollected(), *(Tournament.objects.filter(which) for which, _ in _steps(now))],
    idle_seconds=10,
)
def sweep() -> None:
    with exclusive("sweep") as ours:
        if not ours:
            return
        with log_errors("Collecting finished games"):
            closing.collect_finished_games(for_seconds=1)
        for which, step in _steps(timezone.now()):
            _each(which, step)


@periodic(seconds=1, when=lambda now: [Tournament.objects.filter(Tournament.with_status("closing", now))])
def close_due() -> None:
    """Smallest first. While a big close holds one worker, the next run passes it by and takes the small ones."""
    for id in time_limited(_ids(Tournament.with_status("closing")), seconds=1.5):
        with log_errors(f"Closing tournament {id}"):
            close(str(id))


@app.task
def close(tournament_id: str) -> None:
    with exclusive(f"close:{tournament_id}") as ours:
        if ours:
            closing.close(UUID(tournament_id))


def close_at_once(actor: User, tournament_id: UUID, reason: str = "") -> None:
    """Make the deadline now, and ask a worker not to wait for the next sweep."""
    closing.close_now(actor, tournament_id, reason)
    enqueue_on_commit(close, tournament_id)


def _large_fields(now: datetime) -> list[QuerySet[Tournament]]:
    sized = Tournament.objects.alias(size=F("entrant_count") * F("deal_count"))
    return [sized.filter(Tournament.with_status("open", now), size__gt=tables.SMALL)]


@periodic(seconds=1, when=_large_fields)
def refresh_standings() -> None:
    for tournament in tables.large_and_open().order_by("entrant_count"):
        with log_errors(f"Refreshing the standings of {tournament.pk}"):
            if tables.is_due_a_refresh(tournament):
                tables.refresh(tournament)


@periodic(seconds=30)
def forget_old_standings() -> None:
    tables.delete_old_tables()


@periodic(seconds=3, queue=SOLVER_QUEUE, when=lambda now: [_unchecked()])
def check_fair_play() -> None:
    unsolved = Par.objects.owed().values("layout")
    ready = _unchecked().exclude(deals__deal__cards__in=unsolved)
    for tournament in time_limited(ready.order_by("closed_at"), seconds=3):
        with log_errors(f"Checking fair play in {tournament.pk}"):
            fair_play.raise_flags(tournament)


def _unchecked() -> QuerySet[Tournament]:
    return Tournament.objects.filter(state="closed", flags_checked=False)


def _announce_opening(tournament_id: UUID) -> None:
    with lock_tournament(tournament_id) as tournament:
        deals.announce_if_open(tournament)


def _ids(which: Q) -> list[UUID]:
    return list(Tournament.objects.filter(which).order_by("entrant_count").values_list("pk", flat=True))


def _each(which: Q, step: Callable[[UUID], None]) -> None:
    for id in _ids(which):
        with log_errors(f"{step.__name__} of tournament {id}"):
            step(id)
