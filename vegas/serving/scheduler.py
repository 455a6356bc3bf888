"""Beat's schedule, kept in memory."""

from datetime import UTC, datetime

from celery import beat


class Scheduler(beat.Scheduler):
    """Sends every task as it starts, so that restarts cannot put off an hourly one for ever."""

    def setup_schedule(self) -> None:
        self.merge_inplace(self.app.conf.beat_schedule)
        for entry in self.schedule.values():
            entry.last_run_at = datetime.fromtimestamp(0, UTC)
