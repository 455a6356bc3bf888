"""Beat's schedule, kept in memory."""

import logging
import time
from contextlib import suppress
from datetime import UTC, datetime
from functools import reduce
from itertools import compress
from operator import or_
from typing import Any

from celery import beat
from django.contrib.contenttypes.models import ContentType
from django.db import Error, connection
from django.db.models import BooleanField, Exists, ExpressionWrapper, Q, QuerySet
from django.utils import timezone

from vegas.celery import conditions, log_errors
from vegas.db.compiled import compiled
from vegas.monitoring.health import health_warnings

logger = logging.getLogger(__name__)

_WARN_EVERY_SECONDS = 15
_LOOK_EVERY_SECONDS = 1


class Scheduler(beat.Scheduler):
    """Sends every task as it starts, so that restarts cannot put off an hourly one for ever.

    Celery's schedule has a task with a condition only at its idle pace. This sends it in between, while it has work.
    """

    _warns_at = _looks_at = 0.0
    _is_blind = False

    def setup_schedule(self) -> None:
        self._rests_until = dict.fromkeys(conditions, 0.0)
        self.merge_inplace(self.app.conf.beat_schedule)
        for entry in self.schedule.values():
            entry.last_run_at = datetime.fromtimestamp(0, UTC)

    def tick(self, *args: Any, **kwargs: Any) -> Any:
        if (now := time.monotonic()) >= self._looks_at:
            self._looks_at = now + _LOOK_EVERY_SECONDS
            self._send_those_with_work(now)
        # Here and not in a task, since the worker may be what is wrong.
        if now >= self._warns_at:
            self._warns_at = now + _WARN_EVERY_SECONDS
            log_health_warnings()
        return min(super().tick(*args, **kwargs), self._looks_at - time.monotonic())

    def _send_those_with_work(self, now: float) -> None:
        for name in self._look():
            if now >= self._rests_until[name]:
                # Half a look early, so that a little jitter does not cost a whole one.
                self._rests_until[name] = now + conditions[name][0] - _LOOK_EVERY_SECONDS / 2
                self.apply_entry(self.schedule[name], producer=self.producer)

    def _look(self) -> list[str]:
        """If the database does not say, any task may have work."""
        try:
            names, self._is_blind = tasks_with_work(), False
        except Exception:
            if not self._is_blind:
                logger.exception("Looking for work failed, so every task is sent until it succeeds")
            names, self._is_blind = list(conditions), True
            with suppress(Error):
                connection.close()
        return names


def tasks_with_work() -> list[str]:
    """Of those with a condition, in one statement."""
    [answers] = _answers(timezone.now(), names=tuple(conditions))
    return list(compress(conditions, answers))


@compiled
def _answers(now: datetime, *, names: tuple[str, ...]) -> QuerySet[Any, Any]:
    def answer(name: str) -> ExpressionWrapper[Q]:
        parts = (Exists(part) if isinstance(part, QuerySet) else part for part in conditions[name][1](now))
        return ExpressionWrapper(reduce(or_, map(Q, parts)), BooleanField())

    # Django selects only from a table, and this one is never empty.
    return ContentType.objects.values_list(*map(answer, names))[:1]


def log_health_warnings() -> None:
    with log_errors("Checking background work"):
        for warning in health_warnings():
            logger.error(warning)
