"""Background work. A message is only a nudge: whatever is owed can be found again in the database."""

import logging
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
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


def periodic(seconds: float, queue: str = MAIN_QUEUE, name: str = "") -> Callable[[Callable[[], None]], Any]:
    """Make a task that beat sends that often. It must be safe to skip and to run twice at once.

    Task names are public. Give `name` to keep one when its function moves.
    """

    def register(function: Callable[[], None]) -> Any:
        task = app.task(name=name or f"{function.__module__}.{function.__name__}")(function)
        # Those sent while the worker is away expire, so that it does not come back to a backlog.
        app.add_periodic_task(seconds, task.s(), name=task.name, expires=max(10, 2 * seconds), queue=queue)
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
