import pytest

from tests.api import FIRST, Player
from tests.tournaments.series.helpers import at, current, join, path, start, windows
from tournaments.series import services


def test_a_name_is_enough_for_a_daily_series_that_is_open_at_once(ann):
    with at("2026-10-20T09:30:45Z"):
        series = start(ann)
        event = ann.get(f"/tournaments/{series['current']}/")
    assert (series["status"], series["schedule"], series["next_at"]) == ("running", "daily", "2026-10-21T09:30:00Z")
    assert (series["member"], series["member_count"]) == (True, 1)
    assert series["invite_url"].endswith(f"/series/invite/{series['invite_code']}")
    assert (event["name"], event["status"], event["entry"]) == ("League #1", "open", "entered")
    assert event["secret_deals"]


def test_each_tournament_has_the_terms_of_the_series(ann):
    series = start(ann, name="x" * 120, rules="klondike3", deal_count=3, attempts=2, time_limit=600, tiebreak="time")
    event = current(ann, series)
    for term in ("rules", "ranking", "deal_count", "attempts", "time_limit", "tiebreak", "visibility"):
        assert event[term] == series[term]
    assert (event["ranking"], event["name"][-4:]) == ("wins", "x #1")


def test_a_rule_that_names_its_hour_means_on_the_hour(ann):
    with at("2026-10-20T09:37:45Z"):
        series = start(ann, schedule="rrule:freq=daily; byhour=20", time_zone="Asia/Kolkata")
    assert (series["schedule"], series["next_at"]) == ("FREQ=DAILY;BYHOUR=20", "2026-10-20T14:30:00Z")


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("deals", [FIRST]),
        ("closes_at", "2030-01-01T00:00:00Z"),
        ("time_zone", "Paris"),
        ("rated", True),
        ("schedule", "FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30"),
        ("schedule", "FREQ=DAILY;UNTIL=20200101"),
        ("schedule", "sometimes"),
        ("starts_at", "2030-01-01T20:00:00"),
        ("open_for", 59),
        ("open_for", 11 * 86400),
        ("best_of", 0),
    ],
)
def test_a_bad_field_is_refused_by_name(ann, field, value):
    assert list(start(ann, 400, **{field: value})["errors"]) == [field]
    assert ann.get("/series/")["results"] == []


@pytest.mark.slow
def test_a_private_series_is_hidden_and_only_its_organizer_changes_it(ann, bob, cat, anonymous):
    series, public = start(ann), start(ann, visibility="public")
    join(bob, series)
    for rest in ("", "table/", "members/", "occurrences/"):
        bob.get(path(series, rest))
        cat.get(path(series, rest), 404)
        anonymous.get(path(public, rest))
    for rest in ("pause/", "resume/", "end/", "invite-code/"):
        bob.post(path(series, rest), status=403)
        cat.post(path(series, rest), status=404)
    bob.patch(path(series), {"name": "Mine"}, 403)
    assert not {"invite_code", "invite_url", "trouble"} & bob.get(path(series)).keys()
    assert [row["id"] for row in cat.pages("/series/")] == [public["id"]]
    assert [row["id"] for row in bob.pages("/series/?mine=true")] == [series["id"]]


def test_an_edit_changes_the_next_tournament_and_not_the_open_one(ann, wait):
    series = start(ann, attempts=2)
    ann.patch(path(series), {"deal_count": 2, "name": "Cup"})
    assert current(ann, series)["deal_count"] == 1
    wait(days=1)
    event = current(ann, series)
    assert (event["name"], event["deal_count"], event["attempts"]) == ("Cup #2", 2, 2)


def test_the_ranking_is_fixed_once_a_tournament_has_opened(ann):
    assert ann.patch(path(start(ann)), {"rules": "klondike"}, 409)["code"] == "already_started"
    later = start(ann, starts_at="2999-01-01T00:00:00Z")
    assert ann.patch(path(later), {"rules": "klondike"})["ranking"] == "wins"


def test_moving_the_hour_does_not_open_a_second_tournament_that_day(ann):
    with at("2026-10-20T22:00:00Z"):
        series = start(ann, starts_at="2026-10-20T20:00:00Z")
        assert ann.patch(path(series), {"starts_at": "2026-10-20T21:00:00Z"})["next_at"] == "2026-10-21T21:00:00Z"
        assert len(windows(ann, series)) == 1


def test_a_paused_series_opens_nothing_and_resumes_with_the_current_occurrence(ann):
    with at("2026-10-20T20:00:00Z"):
        series = start(ann)
        paused = ann.post(path(series, "pause/"))
        assert (paused["status"], paused["next_at"], paused["current"]) == ("paused", None, series["current"])
    with at("2026-10-23T21:00:00Z"):
        assert len(windows(ann, series)) == 1
        ann.post(path(series, "resume/"))
        assert windows(ann, series)[1:] == [("2026-10-23T20:00", "2026-10-24T20:00")]


def test_an_ended_series_stays_ended(ann, bob, wait):
    series = start(ann)
    assert ann.post(path(series, "end/"))["status"] == "ended"
    wait(days=2)
    assert len(windows(ann, series)) == 1
    assert ann.post(path(series, "resume/"), status=409)["code"] == join(bob, series, 409)["code"] == "not_open"


def test_a_player_runs_a_limited_number_of_series(ann, monkeypatch):
    monkeypatch.setattr(services, "MAX_SERIES_ORGANIZED", 2)
    first, _ = start(ann), start(ann)
    assert "2 series" in start(ann, 409)["detail"]
    ann.post(path(first, "end/"))
    start(ann)


def test_staff_run_a_rated_series_without_playing_in_it(db):
    staff = Player("staff", is_staff=True)
    series = start(staff, rated=True, rules={"undo": "safe"})
    assert (series["member"], current(staff, series)["rated"]) == (False, True)
    join(staff, series, 403)
