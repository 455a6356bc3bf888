"""Changing when a series opens, and what its organizer is told."""

from datetime import datetime

import pytest

from tests.tournaments.series.helpers import at, path, start, windows

pytestmark = pytest.mark.slow

# 2026-10-19 is a Monday. Each series opens its first round at 09:00Z that day, and is moved half an hour later.
LATER = {"starts_at": "2026-10-19T20:00:00Z"}
MOVES = [
    ({}, LATER, "10-20T20:00"),
    ({"open_for": 600}, LATER, "10-20T20:00"),
    ({"open_for": 600}, {"starts_at": "2026-10-19T09:25:00Z"}, "10-20T09:25"),
    ({}, {"starts_at": "2026-10-20T07:00:00Z"}, "10-20T07:00"),
    ({}, {"schedule": "FREQ=DAILY;BYHOUR=20"}, "10-20T20:00"),
    ({}, {"schedule": "FREQ=DAILY;BYHOUR=9,20"}, "10-19T20:00"),
    ({"schedule": "FREQ=DAILY;BYHOUR=9,20"}, {"schedule": "FREQ=DAILY;BYHOUR=10,20"}, "10-19T20:00"),
    ({"schedule": "weekly"}, LATER, "10-26T20:00"),
    ({"schedule": "weekly"}, {"starts_at": "2026-10-22T09:00:00Z"}, "10-29T09:00"),
    ({"schedule": "FREQ=WEEKLY;BYDAY=MO,TH"}, LATER, "10-22T20:00"),
    ({"schedule": "FREQ=WEEKLY;BYDAY=MO,TH"}, {"starts_at": "2026-10-22T20:00:00Z"}, "10-22T20:00"),
    ({"schedule": "FREQ=MONTHLY"}, {"starts_at": "2026-10-25T09:00:00Z"}, "11-25T09:00"),
    ({"schedule": "FREQ=HOURLY"}, {"starts_at": "2026-10-19T09:45:00Z"}, "10-19T10:45"),
    ({"schedule": "FREQ=DAILY;BYHOUR=9"}, {"time_zone": "America/Lima"}, "10-20T14:00"),
    # Midnight in Adak is 23:00 the day before in Honolulu.
    (
        {"schedule": "FREQ=DAILY;BYHOUR=0", "time_zone": "America/Adak"},
        {"time_zone": "Pacific/Honolulu"},
        "10-20T10:00",
    ),
    ({}, {"time_zone": "Pacific/Honolulu"}, "10-20T09:00"),
]


@pytest.mark.parametrize("paused", [False, True])
@pytest.mark.parametrize(("fields", "move", "second"), MOVES)
def test_a_move_gives_no_day_week_or_month_a_round_too_many(ann, fields, move, second, paused):
    with at("2026-10-19T09:00:00Z"):
        series = start(ann, **fields)
    with at("2026-10-19T09:30:00Z"):
        if paused:
            ann.post(path(series, "pause/"))
        ann.patch(path(series), move)
        assert ann.post(path(series, "resume/"))["next_at"] == f"2026-{second}:00Z"
        assert len(windows(ann, series)) == 1
    with at(f"2026-{second}:00Z"):
        assert [opens for opens, _ in windows(ann, series)] == ["2026-10-19T09:00", f"2026-{second}"]


def test_resuming_after_the_new_hour_opens_no_second_round(ann):
    with at("2026-10-19T09:00:00Z"):
        series = start(ann)
        ann.post(path(series, "pause/"))
        ann.patch(path(series), LATER)
    with at("2026-10-19T21:00:00Z"):
        assert ann.post(path(series, "resume/"))["next_at"] == "2026-10-20T20:00:00Z"
        assert len(windows(ann, series)) == 1


def test_a_cancelled_round_leaves_its_day_free(ann):
    with at("2026-10-19T09:00:00Z"):
        series = start(ann)
        ann.post(f"/tournaments/{series['current']}/cancel/", {"reason": "Too early."})
        assert ann.patch(path(series), LATER)["next_at"] == LATER["starts_at"]


@pytest.mark.parametrize(
    ("schedule", "starts_at", "warning"),
    [
        ("FREQ=MONTHLY", "2099-01-31T12:00Z", "Months with fewer than 31 days"),
        ("FREQ=MONTHLY", "2099-01-28T23:30Z", "Months with fewer than 29 days"),
        ("FREQ=MONTHLY;BYMONTHDAY=30", "2099-01-01T12:00Z", "Months with fewer than 30 days"),
        ("FREQ=YEARLY", "2096-02-29T12:00Z", "Only leap years"),
        ("FREQ=MONTHLY", "2099-01-28T12:00Z", ""),
        ("FREQ=MONTHLY;BYMONTHDAY=-1", "2099-01-31T12:00Z", ""),
        ("FREQ=MONTHLY;BYMONTHDAY=28,29,30;BYSETPOS=-1", "2099-01-30T12:00Z", ""),
        ("FREQ=MONTHLY;BYDAY=-1FR", "2099-01-31T12:00Z", ""),
        ("weekly", "2099-01-31T12:00Z", ""),
    ],
)
def test_the_organizer_is_warned_of_a_date_that_is_skipped(ann, schedule, starts_at, warning):
    moment = datetime.fromisoformat(starts_at).isoformat()
    series = start(ann, schedule=schedule, starts_at=moment, time_zone="Europe/Paris")
    assert (series["warning"].partition(" get ")[0], series["schedule"]) == (warning, schedule)


def test_an_organizer_can_start_a_series_without_playing(ann):
    series = start(ann, member=False)
    assert (series["member"], series["member_count"], series["organizing"]) == (False, 0, True)
    assert ann.get(f"/tournaments/{series['current']}/")["entry"] is None
    assert list(ann.patch(path(series), {"member": True}, 400)["errors"]) == ["member"]
