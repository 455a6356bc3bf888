"""When a series occurs. No database or clock.

Left to itself, dateutil walks from a rule's start, and searches until the year 9999 for a date that never comes.
So it is asked about one month or year at a time, and the interval and the end are applied here.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from itertools import islice, takewhile
from zoneinfo import ZoneInfo

from dateutil.rrule import rrulestr

from tournaments.series.recurrence import WEEKDAYS, read_rule, refusal

#: How far a search goes. A rule with a longer gap has ended.
HORIZON_YEARS = 10
_ONE_PERIOD_ONLY = str(12 * 10_000)
_LAST_RESORT = timedelta(days=7)
_HALF_A_DAY = timedelta(hours=12)


class Schedule:
    """Times follow the zone's clocks. One that they skip comes as much later as they jump; one repeated, first."""

    def __init__(self, text: str, starts_at: datetime, time_zone: str) -> None:
        parts = read_rule(text)
        self._zone, self._starts_at = ZoneInfo(time_zone), starts_at.astimezone(UTC).replace(microsecond=0)
        self._start = self._local(self._starts_at)
        self._frequency, self._interval = parts["FREQ"], int(parts.get("INTERVAL", 1))
        self._week_start = WEEKDAYS.index(parts.get("WKST", "MO"))
        self._months = 12 if self._frequency == "YEARLY" else 1
        self._block_rule = self._rule_for_a_block(parts)
        self._end = self._read_end(parts)

    def after(self, moment: datetime) -> Iterator[datetime]:
        """The occurrences later than `moment`, in UTC."""
        return takewhile(lambda time: self._end is None or time <= self._end, self._endless_after(moment))

    def latest(self, moment: datetime) -> datetime | None:
        """The last occurrence at or before `moment`."""
        moment = min(moment, self._end or moment)
        last = self._block_of(moment)
        for block in range(last, max(last - 12 * HORIZON_YEARS, self._block_of(self._starts_at)) - 1, -self._months):
            if passed := [time for time in self._times_in(block) if time <= moment]:
                return passed[-1]
        return None

    def close_of(self, occurrence: datetime, open_for: int | None) -> datetime:
        """By default the next occurrence, or for the last one, when the next would have been."""
        if open_for:
            return occurrence + timedelta(seconds=open_for)
        return next(self._endless_after(occurrence), occurrence + _LAST_RESORT)

    def is_taken(self, time: datetime, rounds: Sequence[datetime]) -> bool:
        """Whether rounds that opened before the schedule was moved stand for this occurrence.

        The nth occurrence of a day, or of the rule's week, month or year, is taken if n rounds have opened in it.
        `rounds` are their starts, newest first, each in the zone that it had.
        """
        for frequency in {self._frequency} if self._frequency == "HOURLY" else {"DAILY", self._frequency}:
            period = self._period(self._local(time), frequency)
            opened = sum(self._period(self._local(start), frequency) == period for start in rounds)
            if frequency == "DAILY" and rounds and time - rounds[0] < _HALF_A_DAY:
                # A change of zone can carry the last round across midnight.
                opened = max(opened, int(rounds[0].date() == self._local(time).date()))
            if opened and opened > self._count_before(time, frequency):
                return True
        return False

    def _count_before(self, time: datetime, frequency: str) -> int:
        """How many times the rule names earlier in the same period, even before the schedule's start."""
        blocks = {self._block_of(time - timedelta(days=7)), self._block_of(time)}
        named = {self._instant(local) for block in blocks for local in self._named_in(block)}
        period = self._period(self._local(time), frequency)
        return sum(one < time and self._period(self._local(one), frequency) == period for one in named)

    def _endless_after(self, moment: datetime) -> Iterator[datetime]:
        # From a day earlier, since a skipped time can land in the next month.
        first = self._block_of(max(moment, self._starts_at) - timedelta(days=1))
        for block in range(first, first + 12 * HORIZON_YEARS + 2, self._months):
            for time in self._times_in(block):
                if time > moment:
                    yield (moment := time)

    def _block_of(self, moment: datetime) -> int:
        """A block is a month, or a year for a yearly rule, named by the months before it."""
        local = self._local(moment)
        return (12 * local.year + local.month - 1) // self._months * self._months

    def _named_in(self, block: int) -> Iterable[datetime]:
        return rrulestr(self._block_rule, dtstart=datetime(block // 12, block % 12 + 1, 1))  # noqa: DTZ001

    def _times_in(self, block: int) -> list[datetime]:
        times = self._named_in(block)
        first = self._period(self._start)
        kept = (time for time in times if time >= self._start and (self._period(time) - first) % self._interval == 0)
        return sorted({max(self._instant(time), self._starts_at) for time in kept})

    def _period(self, time: datetime, frequency: str | None = None) -> int:
        day = time.toordinal()
        return {
            "HOURLY": 24 * day + time.hour,
            "DAILY": day,
            "WEEKLY": (day - 1 - self._week_start) // 7,
            "MONTHLY": 12 * time.year + time.month,
            "YEARLY": time.year,
        }[frequency or self._frequency]

    def _rule_for_a_block(self, parts: dict[str, str]) -> str:
        """With all that the rule takes from its start written out."""
        start = self._start
        hours = ",".join(map(str, range(24))) if self._frequency == "HOURLY" else start.hour
        implied = {"BYHOUR": hours, "BYMINUTE": start.minute, "BYSECOND": start.second}
        if not parts.keys() & {"BYDAY", "BYMONTHDAY", "BYYEARDAY", "BYWEEKNO"}:
            days: dict[str, dict[str, int | str]] = {
                "WEEKLY": {"BYDAY": WEEKDAYS[start.weekday()]},
                "MONTHLY": {"BYMONTHDAY": start.day},
                "YEARLY": {"BYMONTHDAY": start.day, "BYMONTH": start.month},
            }
            implied |= days.get(self._frequency, {"BYDAY": ",".join(WEEKDAYS)})
        block = {"FREQ": "YEARLY" if self._months == 12 else "MONTHLY", "INTERVAL": _ONE_PERIOD_ONLY}
        rule = {**implied, **parts, **block}
        return ";".join(f"{name}={value}" for name, value in rule.items() if name not in ("COUNT", "UNTIL"))

    def _read_end(self, parts: dict[str, str]) -> datetime | None:
        if "COUNT" in parts:
            count = int(parts["COUNT"])
            times = list(islice(self._endless_after(self._starts_at - timedelta(seconds=1)), count))
            if len(times) < count:
                raise refusal(f"It does not occur {count} time(s) within {HORIZON_YEARS} years of starts_at.")
            return times[-1]
        if "UNTIL" not in parts:
            return None
        if until := re.fullmatch("(2[0-9]{7})(T[0-9]{6})?(Z?)", parts["UNTIL"]):
            with suppress(ValueError):
                end = datetime.fromisoformat(until[1] + (until[2] or "T235959") + until[3])
                return end if end.tzinfo else self._instant(end)
        raise refusal("Write UNTIL as a date like 20301231, or a time like 20301231T200000Z.")

    def _local(self, moment: datetime) -> datetime:
        return moment.astimezone(self._zone).replace(tzinfo=None, fold=0)

    def _instant(self, local: datetime) -> datetime:
        return local.replace(tzinfo=self._zone).astimezone(UTC)
