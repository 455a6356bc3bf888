import time
from datetime import timedelta
from importlib import import_module

from django.utils import timezone

from games.analysis import deal_pool
from games.analysis.models import JOBS, SolverTime
from vegas.celery import SOLVER_QUEUE, periodic

_TURN_SECONDS = 3


@periodic(seconds=1, queue=SOLVER_QUEUE, when=lambda now: [job.objects.owed() for job in JOBS])
def solve_owed() -> None:
    if not any(job.objects.owed().exists() for job in JOBS):
        return
    # Imported here: every process loads this module, and only the solver's worker should pay for numba.
    worker = import_module("games.analysis.worker")
    turn_ends = time.monotonic() + _TURN_SECONDS
    while time.monotonic() < turn_ends and worker.do_next_job():
        pass


@periodic(seconds=10)
def restock_pool() -> None:
    deal_pool.restock()


@periodic(seconds=3600)
def forget_solver_time() -> None:
    SolverTime.objects.filter(day__lt=timezone.now().date() - timedelta(days=1)).delete()
