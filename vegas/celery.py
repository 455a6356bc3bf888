"""Background work. A message is only a nudge: whatever is owed can be found again in the database."""

import logging
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from celery import Celery
from django.db import transaction

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "vegas.settings")

logger = logging.getLogger(__name__)

#: Sweeps and closes, which must never wait for long.
MAIN_QUEUE = "vegas"
#: Solves, which may.
SOLVER_QUEUE = "vegas.solver"

app = Celery("vegas")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()


#: Given the time, the queries and expressions of which one holds whenever a task has work.
Condition = Callable[[datetime], Iterable[Any]]
#: By task name: how often it may be sent, and when.
conditions: dict[str, tuple[float, Condition]] = {}


def periodic(
    seconds: float, queue: str = MAIN_QUEUE, name: str = "", when: Condition | None = None, idle_seconds: float = 60
) -> Callable[[Callable[[], None]], Any]:
    """Make a task that beat sends that often. It must be safe to skip and to run twice at once.

    With `when`, beat does so only while that holds. It still sends it every `idle_seconds`, so that a mistake in the
    condition can delay work but not lose it. `when` is compiled, so it must not read the clock itself.

    Task names are public. Give `name` to keep one when its function moves.
    """

    def register(function: Callable[[], None]) -> Any:
        task = app.task(name=name or f"{function.__module__}.{function.__name__}")(function)
        if when:
            conditions[task.name] = seconds, when
        # Those sent while the worker is away expire, so that it does not come back to a backlog.
        options: dict[str, Any] = {"name": task.name, "expires": max(10, 2 * seconds), "queue": queue}
        app.add_periodic_task(idle_seconds if when else seconds, task.s(), **options)
        return task

    return register


def enqueue_on_commit(task: Any, *ids: object) -> None:
    """Ask a worker to start now, once this transaction commits. A sweep makes up for a lost message."""

    def send() -> None:
        task.apply_async([str(id) for id in ids], retry=False, expires=60)

    transaction.on_commit(send, robust=True)


@contextmanager
def log_errors(what: str) -> Iterator[None]:
    """Log a failure and carry on, so that one bad row cannot jam a loop."""
    try:
        yield
    except Exception:
        logger.exception("%s failed", what)
