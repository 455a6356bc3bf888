from datetime import UTC, datetime

import pytest

from tests.api import LINES
from tests.tournaments.desk.admin.panel import at, local
from tournaments.models import Tournament
from tournaments.series.models import Series

pytestmark = pytest.mark.slow

NEW = "series/series/add/"


@pytest.fixture
def league(olga):
    olga.resubmit(NEW, name="League", starts_at=local(minutes=-1), deal_count=1, member=True)
    return f"series/series/{Series.objects.get().pk}/"


def test_a_series_is_set_up_in_local_time(olga):
    fields = {"time_zone": "Asia/Tokyo", "starts_at": local("Asia/Tokyo", days=2)[:11] + "19:30", "hours": "2.5"}
    page = olga.resubmit(NEW, name="League", repeats="FREQ=WEEKLY;INTERVAL=2", best_of=4, preset="vegas3", **fields)
    series = Series.objects.get()
    assert series.starts_at.timetz() == datetime(2030, 1, 1, 10, 30, tzinfo=UTC).timetz()
    assert (series.open_for, series.best_of, series.terms["rules"].draw) == (9000, 4, 3)
    assert "19:30 JST" in page
    assert "Every two weeks" in page


@pytest.mark.parametrize(("rule", "message"), [("", "Write the rule"), ("Thursdays", "Use daily, weekly")])
def test_a_faulty_rule_is_named(olga, rule, message):
    assert message in olga.resubmit(NEW, name="League", starts_at=local(), repeats="rule", rule=rule)
    assert not Series.objects.exists()


def test_saving_untouched_changes_nothing_and_the_ranking_is_locked_once_a_round_opens(olga):
    made = olga.post("/series/", {"name": "League", "schedule": "FREQ=DAILY;INTERVAL=3", "open_for": 1000}, 201)
    path, before = f"series/series/{made['id']}/settings/", Series.objects.values().get()
    assert "points of one kind" in olga.read(path)
    assert "The settings are saved" in olga.resubmit(path)
    assert Series.objects.values().get() == before
    olga.resubmit(path, best_of=2)
    assert Series.objects.get().best_of == 2


def test_a_series_is_paused_resumed_and_ended(olga, league):
    for act, state in {"pause": "paused", "resume": "running", "end": "ended"}.items():
        olga.open(f"{league}do/{act}/")
        assert Series.objects.get().state != state
        olga.submit(f"{league}do/{act}/")
        assert Series.objects.get().state == state
    assert "has ended" in olga.read(f"{league}settings/", 409)


def test_its_rounds_table_and_members_are_shown(olga, ann, league):
    ann.post(f"/series/invites/{Series.objects.get().invite_code}/", status=201)
    first = {"id": Tournament.objects.get().pk}
    ann.finish(ann.move(ann.start(first), LINES[0]))
    olga.close(first)
    assert "Series League" in olga.read(at(first))
    assert "Closed 2" in olga.read(league)
    assert "1 ann −$52 1" in olga.read(f"{league}table/")
    olga.submit(f"{league}members/{ann.id}/remove/")
    assert [member.player for member in olga.open(f"{league}members/").context["page"]] == [olga.user]


def test_the_organizer_plays_only_if_they_ask_to(olga):
    olga.resubmit(NEW, name="League", starts_at=local(minutes=-1))
    first, league = Tournament.objects.get(), f"series/series/{Series.objects.get().pk}/"
    assert (first.entries.count(), Series.objects.get().members.count()) == (0, 0)
    assert "Play too" in olga.read(league)
    assert "Stop playing" in olga.submit(f"{league}do/join/")
    assert first.entries.get().player == olga.user
    olga.submit(f"{league}do/leave/")
    assert not first.entries.filter(status="entered").exists()


def test_an_organizer_who_asks_to_play_in_a_rated_series_is_told_no(olga):
    rated = {"preset": "custom", "undo": "safe", "rated": True}
    assert "cannot play in their own" in olga.resubmit(NEW, name="League", starts_at=local(), member=True, **rated)
    assert not Series.objects.exists()


def test_monthly_from_the_31st_warns_until_the_last_day_is_chosen(olga):
    page = olga.resubmit(NEW, name="League", starts_at="2099-01-31T19:00", repeats="FREQ=MONTHLY")
    assert "Months with fewer than 31 days get no round" in page
    path = f"series/series/{Series.objects.get().pk}/settings/"
    page = olga.resubmit(path, repeats="FREQ=MONTHLY;BYMONTHDAY=-1")
    assert ("On the last day of every month" in page, "get no round" in page) == (True, False)
