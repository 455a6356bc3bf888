"""The one way in which background work is queued, claimed and tried again.

A job is a row that is owed until `done_at` is set, whatever becomes of messages and workers. Each kind has a table of
its own, with the columns that it needs. Claiming a job books its next try, so a crash needs no further care.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime, timedelta
from typing import Any, ClassVar, Self, TypeVar

from django.db import models
from django.utils import timezone

from vegas.celery import log_errors
from vegas.db.batches import time_limited
from vegas.db.locks import exclusive

J = TypeVar("J", bound="Job")

_READ_AT_ONCE = 100


class JobQuerySet(models.QuerySet[J]):
    def owed(self) -> Self:
        return self.filter(done_at=None)

    def due(self, now: datetime | None = None) -> Self:
        return self.owed().filter(due_at__lte=now or timezone.now())

    def restart(self, **fields: Any) -> int:
        """Make them due now, with all their tries. A try that is under way can then no longer finish one."""
        return self.update(due_at=timezone.now(), done_at=None, tries=0, **fields)


class Job(models.Model):
    #: Seconds from each try to the next. The last number repeats.
    RETRY_AFTER: ClassVar[Sequence[int]] = (5, 60, 300)
    MAX_TRIES: ClassVar[float] = math.inf

    due_at = models.DateTimeField("next try", default=timezone.now)
    tries = models.PositiveIntegerField(default=0)
    done_at = models.DateTimeField(null=True)

    objects = JobQuerySet.as_manager()

    class Meta:
        abstract = True

    @property
    def is_out_of_tries(self) -> bool:
        """It was claimed once more than allowed, only so that it can be given up."""
        return self.tries > self.MAX_TRIES

    @property
    def retry_delay(self) -> timedelta:
        """From the latest try to the next."""
        return self._delay_after(self.tries)

    def claim(self) -> bool:
        """Count a try and book the next. False if another worker came first."""
        tries = self.tries + 1
        return self.update_if_unchanged(tries=tries, due_at=timezone.now() + self._delay_after(tries))

    def finish(self, **result: Any) -> bool:
        return self.update_if_unchanged(done_at=timezone.now(), **result)

    def update_if_unchanged(self, **fields: Any) -> bool:
        """False if the job has been finished, restarted or claimed since this copy was read."""
        as_read = type(self).objects.owed().filter(pk=self.pk, tries=self.tries, due_at=self.due_at)
        if not as_read.update(**fields):
            return False
        for name, value in fields.items():
            setattr(self, name, value)
        return True

    def _delay_after(self, tries: int) -> timedelta:
        return timedelta(seconds=self.RETRY_AFTER[min(tries, len(self.RETRY_AFTER)) - 1])


def run_job(job: J, run: Callable[[J], object]) -> bool:
    """Give it one try, and log a failure. False if another worker has it, however long that one takes."""
    name = f"{job._meta.label} {job.pk}"
    with exclusive(name) as ours:
        if not (ours and job.claim()):
            return False
        with log_errors(f"The job {name}"):
            run(job)
        return True


def run_due_jobs(jobs: JobQuerySet[J], run: Callable[[J], object], for_seconds: float) -> None:
    """Longest due first, so that a job that does one batch and is due again takes turns with the others."""

    def tries() -> Iterator[None]:
        found_work = True
        while found_work:
            found_work = False
            for job in jobs.due().order_by("due_at", "pk")[:_READ_AT_ONCE]:
                if run_job(job, run):
                    found_work = True
                    yield

    for _ in time_limited(tries(), for_seconds):
        pass
