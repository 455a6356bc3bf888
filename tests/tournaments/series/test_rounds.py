from concurrent.futures import ThreadPoolExecutor
from uuid import UUID

import pytest
from django.db import connection

from games.analysis import quotas
from tests.api import Player
from tests.tournaments.series.helpers import at, current, join, path, start, windows
from tournaments.models import Entry, Notice
from tournaments.series import rounds, tasks
from vegas.accounts.models import User
from vegas.exceptions import Problem


@pytest.fixture
def paris(ann):
    with at("2026-10-24T12:00:00Z"):
        return start(ann, starts_at="2026-10-24T20:00:00+02:00", time_zone="Europe/Paris")


def test_each_occurrence_opens_once_at_its_time_and_lasts_until_the_next(ann, paris):
    for moment, count in [("24T17:59:59", 0), ("24T18:00:00", 1), ("25T18:59:59", 1), ("25T19:00:00", 2)]:
        with at(f"2026-10-{moment}Z"):
            tasks.open_occurrences()
            assert len(found := windows(ann, paris)) == count
    assert found == [("2026-10-24T18:00", "2026-10-25T19:00"), ("2026-10-25T19:00", "2026-10-26T19:00")]


def test_after_an_outage_only_the_current_one_opens(ann, paris):
    with at("2026-11-30T10:00:00Z"):
        assert windows(ann, paris) == [("2026-11-29T19:00", "2026-11-30T19:00")]


def test_one_whose_window_passed_in_an_outage_is_skipped(ann, paris):
    with at("2026-10-24T13:00:00Z"):
        ann.patch(path(paris), {"open_for": 3600})
    with at("2026-10-24T19:00:00Z"):
        assert windows(ann, paris) == []
    with at("2026-10-25T19:30:00Z"):
        assert windows(ann, paris) == [("2026-10-25T19:00", "2026-10-25T20:00")]


def test_a_clock_set_back_opens_nothing_again(ann, paris):
    with at("2026-10-25T19:00:00Z"):
        tasks.open_occurrences()
    with at("2026-10-25T18:59:00Z"):
        ann.post(path(paris, "pause/"))
        ann.post(path(paris, "resume/"))
    with at("2026-10-25T19:00:01Z"):
        assert len(windows(ann, paris)) == 1


def test_workers_that_race_open_one(transactional_db, wait):
    ann = Player("ann")
    series = start(ann)
    wait(days=1)

    def work(_):
        try:
            rounds.open_if_due(UUID(series["id"]))
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as workers:
        list(workers.map(work, range(4)))
    assert len(windows(ann, series)) == 2


def test_members_are_entered_and_told_each_time_on_fresh_deals(ann, bob, wait):
    series = start(ann)
    join(bob, series)
    yesterday = current(ann, series)
    wait(days=1)
    today = current(ann, series)
    assert today["commitments"] != yesterday["commitments"]
    bob.get("/inbox/")
    for model in (Entry, Notice):
        players = model.objects.filter(tournament=today["id"]).values_list("player__username", flat=True)
        assert sorted(players) == ["ann", "bob"]


def test_a_counted_rule_ends_when_its_last_tournament_closes(ann, bob, wait):
    series = start(ann, schedule="FREQ=WEEKLY;COUNT=2")
    wait(days=7)
    assert len(windows(ann, series)) == 2
    assert join(bob, series)["next_at"] is None
    wait(days=7)
    assert len(windows(ann, series)) == 2
    assert ann.get(path(series))["status"] == "ended"


def test_a_series_ends_when_its_organizer_has_gone(ann, bob, wait):
    series = start(ann)
    join(bob, series)
    User.objects.filter(pk=ann.id).update(is_active=False)
    wait(days=1)
    assert len(windows(bob, series)) == 1
    assert bob.get(path(series))["status"] == "ended"


def test_the_organizer_learns_why_one_could_not_open_and_it_is_tried_again(ann, wait, monkeypatch):
    def spent(player):
        raise Problem("throttled", "No solver time is left today.")

    with monkeypatch.context() as patched:
        patched.setattr(quotas, "check_quota", spent)
        series = start(ann, difficulty="winnable")
    assert (series["current"], series["trouble"]) == (None, "No solver time is left today.")
    wait(minutes=1)
    assert len(windows(ann, series)) == 1
    assert ann.get(path(series))["trouble"] == ""


def test_an_idle_sweep_is_one_read(ann, wait, django_assert_num_queries):
    start(ann)
    tasks.open_occurrences()
    for task in (tasks.open_occurrences, tasks.refresh_large_seasons):
        with django_assert_num_queries(1):
            task()
