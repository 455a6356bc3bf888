import random
from datetime import UTC, datetime, timedelta
from itertools import islice

import pytest
from dateutil.rrule import rrulestr

from tournaments.series import schedules
from tournaments.series.schedules import Schedule
from vegas.exceptions import Invalid

SECOND = timedelta(seconds=1)


def first(count, text, start, zone="UTC"):
    start = datetime.fromisoformat(start)
    return [time.isoformat()[:16] for time in islice(Schedule(text, start, zone).after(start - SECOND), count)]


def test_eight_in_paris_follows_the_clocks():
    assert first(2, "daily", "2026-10-24T20:00+02:00", "Europe/Paris") == ["2026-10-24T18:00", "2026-10-25T19:00"]


def test_a_repeated_time_happens_once():
    times = first(3, "daily", "2026-10-24T02:30+02:00", "Europe/Paris")
    assert times == ["2026-10-24T00:30", "2026-10-25T00:30", "2026-10-26T01:30"]


def test_a_skipped_time_happens_once():
    times = first(3, "daily", "2027-03-27T02:30+01:00", "Europe/Paris")
    assert times == ["2027-03-27T01:30", "2027-03-28T01:30", "2027-03-29T00:30"]
    hourly = first(3, "FREQ=HOURLY", "2027-03-28T01:30+01:00", "Europe/Paris")
    assert hourly == ["2027-03-28T00:30", "2027-03-28T01:30", "2027-03-28T02:30"]


def test_a_start_in_the_second_of_two_like_hours_is_kept():
    assert first(2, "daily", "2026-10-25T02:30+01:00", "Europe/Paris") == ["2026-10-25T01:30", "2026-10-26T01:30"]


def test_an_until_date_takes_in_the_whole_local_day():
    assert len(first(9, "FREQ=DAILY;UNTIL=20261003", "2026-10-01T22:00-04:00", "America/New_York")) == 3


@pytest.mark.parametrize(
    "rule",
    [
        "FREQ=HOURLY;INTERVAL=5",
        "FREQ=HOURLY;INTERVAL=7;BYDAY=SA,SU;BYMINUTE=15",
        "FREQ=DAILY;INTERVAL=3;BYHOUR=8,20",
        "FREQ=DAILY;BYDAY=MO,TU,WE,TH,FR;BYMONTH=1,7",
        "FREQ=DAILY;BYMONTHDAY=13;BYDAY=FR;COUNT=5",
        "FREQ=WEEKLY;COUNT=7",
        "FREQ=WEEKLY;INTERVAL=2;BYDAY=SU,TU",
        "FREQ=WEEKLY;INTERVAL=2;BYDAY=SU,TU;WKST=SU",
        "FREQ=MONTHLY;INTERVAL=2",
        "FREQ=MONTHLY;BYDAY=-1FR,5MO",
        "FREQ=MONTHLY;BYMONTHDAY=-1,31",
        "FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=1,-1",
        "FREQ=MONTHLY;UNTIL=20310101T000000Z",
        "FREQ=YEARLY",
        "FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=29",
        "FREQ=YEARLY;INTERVAL=2;BYYEARDAY=1,-100",
        "FREQ=YEARLY;BYWEEKNO=1,53;BYDAY=MO",
        "FREQ=YEARLY;BYDAY=52SU,-52MO",
    ],
)
def test_a_month_at_a_time_gives_what_dateutil_gives_from_the_start(rule):
    choose = random.Random(rule)
    for _ in range(5):
        start = datetime(2026, 1, 1, tzinfo=UTC) + timedelta(minutes=choose.randrange(2_000_000))
        horizon = start + timedelta(days=9 * 365)
        due = [time for time in islice(rrulestr(rule, dtstart=start), 60) if time < horizon]
        schedule = Schedule(rule, start, "UTC")
        assert [time for time in islice(schedule.after(start - SECOND), 60) if time < horizon] == due
        for earlier, time in list(zip([None, *due], due, strict=False))[::7]:
            assert (schedule.latest(time - SECOND), schedule.latest(time)) == (earlier, time)


@pytest.mark.parametrize(
    ("rule", "complaint"),
    [
        ("FREQ=MINUTELY", "once an hour"),
        ("FREQ=DAILY;BYMINUTE=0,30", "once an hour"),
        ("monthly", "Use daily, weekly, or"),
        ("BYDAY=MO", "needs FREQ"),
        ("DTSTART:20260101T000000Z\nRRULE:FREQ=DAILY", "give starts_at"),
        ("FREQ=DAILY;FREQ=WEEKLY", "given twice"),
        ("FREQ=DAILY;INTERVAL=0", "from 1 to 1000"),
        ("FREQ=DAILY;COUNT=1,2", "one number"),
        ("FREQ=DAILY;BYMONTHDAY=0", "but not 0"),
        ("FREQ=DAILY;BYEASTER=0", "no part BYEASTER"),
        ("FREQ=DAILY;BYSETPOS=2", "only with FREQ=MONTHLY"),
        ("FREQ=DAILY;COUNT=2;UNTIL=20300101", "either COUNT or UNTIL"),
        ("FREQ=DAILY;UNTIL=20301301", "Write UNTIL"),
        ("FREQ=WEEKLY;BYDAY=MONDAY", "BYDAY takes"),
        ("FREQ=WEEKLY;BYDAY=2MO", "numbered day"),
        ("FREQ=WEEKLY;WKST=X", "WKST takes"),
        ("FREQ=MONTHLY;BYDAY=53MO", "from 1 to 5"),
        ("FREQ=MONTHLY;BYDAY=MO,1TU", "every day or none"),
        ("FREQ=YEARLY;COUNT=1000", "within 10 years"),
    ],
)
def test_a_bad_rule_is_refused_with_its_cause(rule, complaint):
    with pytest.raises(Invalid, match=complaint):
        first(1, rule, "2026-01-01T00:00Z")


@pytest.fixture
def expansions(monkeypatch):
    asked = []
    monkeypatch.setattr(schedules, "rrulestr", lambda *rule, **start: asked.append(rule) or rrulestr(*rule, **start))
    return asked


def test_an_old_series_costs_no_more_than_a_new_one(expansions):
    schedule, now = Schedule("FREQ=HOURLY", datetime(1970, 1, 1, tzinfo=UTC), "UTC"), datetime(2500, 6, 15, tzinfo=UTC)
    assert (schedule.latest(now), next(schedule.after(now))) == (now, now + timedelta(hours=1))
    assert len(expansions) == 2


def test_the_search_for_a_date_that_never_comes_is_bounded(expansions):
    assert first(1, "FREQ=HOURLY;BYMONTH=2;BYMONTHDAY=30", "2026-01-01T00:00Z") == []
    assert len(expansions) < 125
