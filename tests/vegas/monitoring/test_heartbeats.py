from datetime import timedelta
from types import SimpleNamespace

import pytest
import time_machine
from django.utils import timezone

from vegas.celery import MAIN_QUEUE, SOLVER_QUEUE
from vegas.monitoring import heartbeats


def test_a_queue_is_quiet_until_its_pulse_and_again_long_after(db):
    assert heartbeats.quiet_queues() == [MAIN_QUEUE, SOLVER_QUEUE]
    heartbeats.main_pulse()
    assert heartbeats.quiet_queues() == [SOLVER_QUEUE]
    with time_machine.travel(timezone.now() + timedelta(seconds=31)):
        heartbeats.solver_pulse()
        assert heartbeats.quiet_queues() == [MAIN_QUEUE]


@pytest.mark.parametrize("solves", [set(), {"a long one"}], ids=["idle", "busy"])
def test_a_solver_is_vouched_for_only_while_it_is_busy(transactional_db, monkeypatch, solves):
    naps = iter([None])
    monkeypatch.setattr(heartbeats, "time", SimpleNamespace(sleep=lambda seconds: next(naps)))
    monkeypatch.setattr(heartbeats.state, "active_requests", solves)
    with pytest.raises(StopIteration):
        heartbeats.vouch_for_busy_solver()
    assert (SOLVER_QUEUE in heartbeats.quiet_queues()) == (not solves)
