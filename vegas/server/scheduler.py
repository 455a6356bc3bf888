"""Beat's schedule, kept in memory."""

import logging
import time
from datetime import UTC, datetime
from typing import Any

from celery import beat
from django.db import connection

from vegas.celery import log_errors
from vegas.monitoring.health import health_warnings

logger = logging.getLogger(__name__)

_WARN_EVERY_SECONDS = 15


class Scheduler(beat.Scheduler):
    """Sends every task as it starts, so that restarts cannot put off an hourly one for ever."""

    _warns_at = 0.0

    def setup_schedule(self) -> None:
        self.merge_inplace(self.app.conf.beat_schedule)
        for entry in self.schedule.values():
            entry.last_run_at = datetime.fromtimestamp(0, UTC)

    def tick(self, *args: Any, **kwargs: Any) -> Any:
        # Here and not in a task, since the worker may be what is wrong.
        if time.monotonic() >= self._warns_at:
            self._warns_at = time.monotonic() + _WARN_EVERY_SECONDS
            log_health_warnings()
            connection.close()
        return super().tick(*args, **kwargs)


def log_health_warnings() -> None:
    with log_errors("Checking background work"):
        for warning in health_warnings():
            logger.error(warning)
