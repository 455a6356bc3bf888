"""Whether background work is being done."""

import time
from datetime import timedelta
from typing import Any

from celery.signals import task_success
from celery.worker import state
from django.conf import settings
from django.db import connection
from django.utils import timezone

from vegas.celery import MAIN_QUEUE, SOLVER_QUEUE, log_errors, periodic
from vegas.models import Heartbeat

QUEUES = (MAIN_QUEUE, SOLVER_QUEUE)
#: The sweep's heartbeat is stored beside those of the queues, under this name.
SWEEP = "sweep"
PULSE_SECONDS = 5
QUIET_AFTER = timedelta(seconds=30)


def quiet_queues() -> list[str]:
    """The queues on which nothing has run lately, because their workers, beat or the broker are down."""
    heard = _heard_within(QUIET_AFTER)
    return [queue for queue in QUEUES if queue not in heard]


@periodic(seconds=PULSE_SECONDS, name="vegas.heartbeats.main_pulse")
def main_pulse() -> None:
    _record(MAIN_QUEUE)


@periodic(seconds=PULSE_SECONDS, queue=SOLVER_QUEUE, name="vegas.heartbeats.solver_pulse")
def solver_pulse() -> None:
    _record(SOLVER_QUEUE)


@task_success.connect
def note_sweep(sender: Any, **_: object) -> None:
    # Reading is cheap, and a write each second would compete with moves.
    if sender.name == settings.SWEEP_TASK and SWEEP not in _heard_within(timedelta(seconds=PULSE_SECONDS)):
        _record(SWEEP)


def vouch_for_busy_solver() -> None:
    """Runs for ever in a thread of the solver's parent process, since a pulse cannot get past a long solve."""
    while True:
        time.sleep(PULSE_SECONDS)
        if state.active_requests:
            with log_errors("The solver's heartbeat"):
                _record(SOLVER_QUEUE)
            connection.close()


def _heard_within(age: timedelta) -> set[str]:
    return set(Heartbeat.objects.filter(seen_at__gt=timezone.now() - age).values_list("queue", flat=True))


def _record(queue: str) -> None:
    Heartbeat.objects.bulk_create(
        [Heartbeat(queue, timezone.now())], update_conflicts=True, update_fields=["seen_at"], unique_fields=["queue"]
    )
