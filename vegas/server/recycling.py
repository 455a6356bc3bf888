"""Giving back the memory that work has left behind, by having Celery replace a worker's process once it rests.

Celery's own measure is a process's peak, taken after every task. By that, the solver would load numba again for each
solve, and a process could end in the middle of sending webhooks.
"""

import threading
import time

import billiard.pool
import psutil
from celery.signals import worker_process_init

#: A process rests if it has used less than `_BUSY_SECONDS` of processor time in this long.
REST_SECONDS = 30
_BUSY_SECONDS = 0.3
#: Celery takes 0 for a failure to measure.
_NOTHING = 1


class SpareMemory:
    """Called after each task. Gives the kB that only this process holds, if it rests."""

    def __init__(self) -> None:
        self.since, self.used = time.monotonic(), time.process_time()

    def __call__(self) -> int:
        if time.monotonic() - self.since < REST_SECONDS:
            return _NOTHING
        is_busy = time.process_time() - self.used > _BUSY_SECONDS or threading.active_count() > 1
        self.since, self.used = time.monotonic(), time.process_time()
        return _NOTHING if is_busy else int(psutil.Process().memory_full_info().uss) // 1024


@worker_process_init.connect
def measure_at_rest(**_: object) -> None:
    billiard.pool.mem_rss = SpareMemory()  # type: ignore[attr-defined]
