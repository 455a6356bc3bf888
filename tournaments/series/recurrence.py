"""Reading a schedule's text into the parts of an RFC 5545 recurrence rule."""

import re
from datetime import date

from vegas.exceptions import Invalid

WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
FREQUENCIES = ("HOURLY", "DAILY", "WEEKLY", "MONTHLY", "YEARLY")

_RANGES = {
    "INTERVAL": (1, 1000),
    "COUNT": (1, 1000),
    "BYSECOND": (0, 59),
    "BYMINUTE": (0, 59),
    "BYHOUR": (0, 23),
    "BYMONTH": (1, 12),
    "BYMONTHDAY": (-31, 31),
    "BYYEARDAY": (-366, 366),
    "BYWEEKNO": (-53, 53),
    "BYSETPOS": (-366, 366),
}
_PARTS = ("FREQ", "UNTIL", "BYDAY", "WKST", *_RANGES)
_ONLY_WITH = {"BYSETPOS": ("MONTHLY", "YEARLY"), "BYYEARDAY": ("YEARLY",), "BYWEEKNO": ("YEARLY",)}
_TOO_OFTEN = "A series can open a tournament once an hour at most."


def refusal(message: str) -> Invalid:
    return Invalid.field("schedule", message)


def tidy(text: str) -> str:
    """`daily`, `weekly`, or the rule in capitals with no prefix or spaces."""
    plain = "".join(text.split()).upper().removeprefix("RRULE:").strip(";")
    return plain.lower() if plain in ("DAILY", "WEEKLY") else plain


def read_rule(text: str) -> dict[str, str]:
    """Checks what dateutil would let through, to fail on later or to search the centuries for."""
    text = tidy(text)
    if text in ("daily", "weekly"):
        return {"FREQ": text.upper()}
    if "DTSTART" in text:
        raise refusal("Leave DTSTART out, and give starts_at and time_zone instead.")
    parts: dict[str, str] = {}
    for name, equals, value in (part.partition("=") for part in text.split(";")):
        if not equals:
            raise refusal("Use daily, weekly, or a recurrence rule like FREQ=WEEKLY;BYDAY=MO,TH.")
        if name not in _PARTS:
            raise refusal(f"A rule has no part {name[:40]}. Use {', '.join(_PARTS)}.")
        if name in parts:
            raise refusal(f"{name} is given twice.")
        parts[name] = _numbers(name, value) if name in _RANGES else value
    _check_together(parts)
    return parts


def warn_of_gaps(text: str, start: date) -> str:
    """RFC 5545 passes over a date that does not exist, which few people expect. Empty if the rule names none."""
    if not re.search("FREQ=(MONTHLY|YEARLY)", text) or re.search("BYDAY|BYYEARDAY|BYWEEKNO", text):
        return ""
    parts = {"BYMONTHDAY": str(start.day), "BYMONTH": str(start.month)} | read_rule(text)
    day = min(abs(int(day)) for day in parts["BYMONTHDAY"].split(","))
    if parts["FREQ"] == "MONTHLY" and day > 28:
        return (
            f"Months with fewer than {day} days get no round. "
            "To have one on the last day of every month, change the schedule to that (FREQ=MONTHLY;BYMONTHDAY=-1)."
        )
    if (day, parts["BYMONTH"]) == (29, "2"):
        return "Only leap years get a round. To have one every year, use FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=-1."
    return ""


def _numbers(name: str, value: str) -> str:
    least, most = _RANGES[name]
    numbers = value.split(",")
    for number in numbers:
        if not re.fullmatch("[+-]?[0-9]{1,4}", number) or not least <= int(number) <= most:
            raise refusal(f"{name} takes whole numbers from {least} to {most}.")
        counts_from_either_end = least < 0
        if counts_from_either_end and int(number) == 0:
            raise refusal(f"{name} takes whole numbers from {least} to {most}, but not 0.")
    if len(numbers) > 1 and name in ("BYMINUTE", "BYSECOND"):
        raise refusal(_TOO_OFTEN)
    if len(numbers) > 1 and name in ("INTERVAL", "COUNT"):
        raise refusal(f"{name} takes one number.")
    return ",".join(map(str, sorted(set(map(int, numbers)))))


def _check_together(parts: dict[str, str]) -> None:
    frequency = parts.get("FREQ")
    if frequency in ("MINUTELY", "SECONDLY"):
        raise refusal(_TOO_OFTEN)
    if frequency not in FREQUENCIES:
        raise refusal(f"A rule needs FREQ, as one of {', '.join(FREQUENCIES)}.")
    for name, frequencies in _ONLY_WITH.items():
        if name in parts and frequency not in frequencies:
            raise refusal(f"{name} goes only with FREQ={' or '.join(frequencies)}.")
    if "COUNT" in parts and "UNTIL" in parts:
        raise refusal("Give either COUNT or UNTIL.")
    if parts.get("WKST", "MO") not in WEEKDAYS:
        raise refusal(f"WKST takes one of {', '.join(WEEKDAYS)}.")
    if "BYDAY" in parts:
        most = 5 if frequency in ("MONTHLY", "YEARLY") else 0
        if frequency == "YEARLY" and "BYMONTH" not in parts:
            most = 52
        _check_days(parts["BYDAY"].split(","), most)


def _check_days(days: list[str], most: int) -> None:
    """`most` is the highest number that may lead a day, as in 2FR."""
    for day in days:
        if day[-2:] not in WEEKDAYS or not re.fullmatch("([+-]?[0-9]{1,2})?", day[:-2]):
            raise refusal(f"BYDAY takes days like {','.join(WEEKDAYS)}.")
        if day[:-2] and not most:
            raise refusal(f"A numbered day like {day} goes only with FREQ=MONTHLY or YEARLY.")
        if day[:-2] and not 0 < abs(int(day[:-2])) <= most:
            raise refusal(f"The number in {day} must be from 1 to {most}, or from -{most} to -1.")
    # dateutil would take only the days that are in both kinds.
    if len({day in WEEKDAYS for day in days}) > 1:
        raise refusal("In BYDAY, number either every day or none.")
