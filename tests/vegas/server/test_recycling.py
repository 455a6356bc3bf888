from types import SimpleNamespace

import billiard.pool
import pytest
from celery.signals import worker_process_init

from vegas.server import recycling

HELD = 80_000


@pytest.fixture
def after(monkeypatch):
    """`after(seconds)` is whether Celery would be told of the memory that a process holds."""
    now = SimpleNamespace(clock=0, used=0, threads=1)
    process = SimpleNamespace(memory_full_info=lambda: SimpleNamespace(uss=HELD * 1024))
    monkeypatch.setattr(recycling, "time", SimpleNamespace(monotonic=lambda: now.clock, process_time=lambda: now.used))
    monkeypatch.setattr(recycling, "threading", SimpleNamespace(active_count=lambda: now.threads))
    monkeypatch.setattr(recycling, "psutil", SimpleNamespace(Process=lambda: process))
    monkeypatch.setattr(billiard.pool, "mem_rss", billiard.pool.mem_rss)
    recycling.measure_at_rest()

    def after(seconds, used=0, threads=1):
        now.clock, now.used, now.threads = now.clock + seconds, now.used + used, threads
        return billiard.pool.mem_rss() == HELD

    return after


def test_memory_counts_only_after_a_whole_rest(after):
    assert [after(5, used=2), after(25), after(29), after(1)] == [False, False, False, True]


def test_a_process_that_is_sending_webhooks_does_not_rest(after):
    assert [after(30, threads=2), after(30)] == [False, True]


def test_celery_still_measures_with_the_function_that_is_replaced():
    assert "mem_rss" in billiard.pool.Worker.workloop.__code__.co_names
    assert worker_process_init.has_listeners()
