"""Whether background work is being done."""

import time
from datetime import timedelta

from celery.worker import state
from django.db import connection
from django.utils import timezone

from vegas.celery import MAIN_QUEUE, SOLVER_QUEUE, contained, periodic
from vegas.models import Heartbeat

PULSE_SECONDS = 5
QUIET_AFTER = timedelta(seconds=30)


def quiet_queues() -> list[str]:
    """The queues on which nothing has run lately, because their workers, beat or the broker are down."""
    heard = set(Heartbeat.objects.filter(seen_at__gt=timezone.now() - QUIET_AFTER).values_list("queue", flat=True))
    return [queue for queue in (MAIN_QUEUE, SOLVER_QUEUE) if queue not in heard]


@periodic(seconds=PULSE_SECONDS)
def main_pulse() -> None:
    _record(MAIN_QUEUE)


@periodic(seconds=PULSE_SECONDS, queue=SOLVER_QUEUE)
def solver_pulse() -> None:
    _record(SOLVER_QUEUE)


def vouch_for_busy_solver() -> None:
    """Runs for ever in a thread of the solver's parent process, since a pulse cannot get past a long solve."""
    while True:
        time.sleep(PULSE_SECONDS)
        if state.active_requests:
            with contained("The solver's heartbeat"):
                _record(SOLVER_QUEUE)
            connection.close()


def _record(queue: str) -> None:
    Heartbeat.objects.bulk_create(
        [Heartbeat(queue, timezone.now())], update_conflicts=True, update_fields=["seen_at"], unique_fields=["queue"]
    )
