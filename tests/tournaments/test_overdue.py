import pytest

from tests.api import later
from tournaments import tasks
from tournaments.desk.admin.views.home import quiet_warning
from tournaments.metrics import closing as closing_metrics
from tournaments.models import Tournament
from tournaments.services import closing
from vegas.monitoring import heartbeats
from vegas.server.scheduler import log_health_warnings


def test_the_sweeps_close_what_is_due_without_sending_a_message(ann, wait, django_capture_on_commit_callbacks):
    for _ in range(3):
        ann.organize(closes_at=later(minutes=1))
    wait(minutes=1)
    with django_capture_on_commit_callbacks() as messages:
        tasks.sweep()
        tasks.close_due()
    assert (messages, [tournament.status for tournament in Tournament.objects.all()]) == ([], ["closed"] * 3)


def test_a_close_that_fails_holds_up_no_other(ann, bob, wait, monkeypatch):
    broken, other = ann.organize(closes_at=later(minutes=1)), ann.organize(closes_at=later(minutes=1))
    bob.join(other)
    close = closing.close
    monkeypatch.setattr(closing, "close", lambda id: 1 / 0 if str(id) == broken["id"] else close(id))
    wait(minutes=1)
    tasks.close_due()
    assert str(Tournament.objects.get(state="closed").pk) == other["id"]


@pytest.mark.parametrize(("seconds_late", "overdue"), [(29, False), (45, True)])
def test_an_overdue_close_shows_everywhere(ann, client, wait, caplog, seconds_late, overdue):
    ann.organize(closes_at=later(minutes=1))
    wait(seconds=60 + seconds_late)
    heartbeats.main_pulse()
    heartbeats.solver_pulse()
    log_health_warnings()
    health = client.get("/healthz")
    warning = "overdue for 1 tournament(s), the oldest by 45 seconds"
    assert [warning in text for text in (caplog.text, quiet_warning(), health.text)] == [overdue] * 3
    assert health.status_code == 200
    gauges = {metric.name: metric.samples[0].value for metric in closing_metrics()}
    assert gauges["vegas_tournaments_overdue"] == overdue
