from collections import Counter
from types import SimpleNamespace

import pytest
from django.db import OperationalError
from django.utils import timezone

from vegas.accounts.models import OwedMail
from vegas.celery import app, conditions
from vegas.server import scheduler

MAIL, CLOSE = "vegas.accounts.tasks.send_mail", "tournaments.tasks.close_due"


@pytest.fixture
def beat(transactional_db, wait, monkeypatch):
    """`beat(seconds)` lets that long pass, and counts what is sent. The sending at the start is over."""
    app.loader.import_default_modules()
    sent = Counter()
    monkeypatch.setattr(scheduler, "time", SimpleNamespace(monotonic=lambda: timezone.now().timestamp()))
    monkeypatch.setattr(scheduler.Scheduler, "producer", None)
    monkeypatch.setattr(scheduler.Scheduler, "apply_entry", lambda self, entry, producer: sent.update([entry.name]))
    running = scheduler.Scheduler(app)

    def run(seconds):
        sent.clear()
        for _ in range(4 * seconds):
            while running.tick() <= 0:
                pass
            wait(seconds=0.25)
        return sent

    assert run(1).keys() == app.conf.beat_schedule.keys()
    return run


def test_with_nothing_due_a_sweep_is_sent_only_now_and_then(beat):
    sent = beat(125)
    assert (sent[CLOSE], sent[MAIL], sent["tournaments.tasks.sweep"]) == (2, 2, 12)
    assert sent["vegas.heartbeats.main_pulse"] >= 23


def test_work_is_noticed_within_a_second_and_its_sweep_keeps_its_pace(beat):
    OwedMail.objects.create(email="ann@example.org")
    assert beat(1)[MAIL] == 1
    assert beat(9)[MAIL] == 3
    OwedMail.objects.all().delete()
    assert beat(9)[MAIL] == 0


def test_while_the_database_fails_every_sweep_is_sent_and_the_log_says_so_once(beat, monkeypatch, caplog):
    def fail():
        raise OperationalError

    with monkeypatch.context() as outage:
        outage.setattr(scheduler, "tasks_with_work", fail)
        sent = beat(5)
    assert sent.keys() >= conditions.keys()
    assert sent[CLOSE] == 5
    assert caplog.text.count("Looking for work failed") == 1
    assert beat(5)[CLOSE] == 0
