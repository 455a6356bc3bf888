"""Form fields for people who do not program."""

import re
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from django import forms
from django.core.exceptions import ValidationError
from django.utils.html import format_html

from tournaments.desk.admin.formatting import Choices
from tournaments.models.tournament import MAX_LABEL_LENGTH, MAX_LABELS
from tournaments.services.entries import MAX_INVITED_AT_ONCE
from vegas.text import one_line, paragraphs


class Form(forms.Form):
    #: Headings, each with the names of its fields. Without any, the fields are shown in one block.
    SECTIONS: dict[str, tuple[str, ...]] = {}
    #: Fields that show only while another has one of some values, as "name=value|value".
    SHOWN_WHEN: dict[str, str] = {}
    #: Why a disabled field cannot change.
    locks: Mapping[str, str] = {}

    def sections(self) -> Iterator[tuple[str, list[dict[str, Any]]]]:
        for heading, names in (self.SECTIONS or {"": tuple(self.fields)}).items():
            if rows := [self._row(name) for name in names if name in self.fields]:
                yield heading, rows

    def _row(self, name: str) -> dict[str, Any]:
        when = "" if name in self.errors else self.SHOWN_WHEN.get(name, "")
        return {"field": self[name], "when": when, "lock": self.locks.get(name)}


class RadioCardsField(forms.ChoiceField):
    """Radio buttons, each with a sentence."""

    widget = forms.RadioSelect

    def __init__(self, choices: Choices, **options: Any) -> None:
        super().__init__(**options)
        self.offer(choices)

    def offer(self, choices: Choices) -> None:
        self.choices = [(value, format_html("<b>{}</b> <small>{}</small>", *words)) for value, words in choices.items()]


class LineField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return one_line(super().to_python(value) or "")


class TextField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(widget=forms.Textarea({"rows": 4}), **options)

    def to_python(self, value: Any) -> str:
        return paragraphs(super().to_python(value) or "")


class NamesField(TextField):
    """Of teams or divisions."""

    def __init__(self, label: str) -> None:
        super().__init__(label=label, required=False, help_text="One name on each line. Empty: there are none.")

    def clean(self, value: Any) -> list[str]:
        names = [name for name in super().clean(value).splitlines() if name]
        if len(names) > MAX_LABELS or any(len(name) > MAX_LABEL_LENGTH for name in names):
            raise ValidationError(f"Give up to {MAX_LABELS} names, of up to {MAX_LABEL_LENGTH} characters each.")
        return names


class PasswordField(forms.CharField):
    def __init__(self, *, autocomplete: str = "new-password", **options: Any) -> None:
        super().__init__(strip=False, widget=forms.PasswordInput({"autocomplete": autocomplete}), **options)


class ReasonField(LineField):
    def __init__(self, *, required: bool = True) -> None:
        advice = "Kept in the audit log, with your name. If this bears on the result, players can read it afterwards."
        super().__init__(max_length=500, required=required, help_text=advice)


class UsernamesField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        options.setdefault("help_text", "One on each line, or with commas between.")
        super().__init__(widget=forms.Textarea({"rows": 4}), **options)

    def clean(self, value: Any) -> list[str]:
        names = re.findall(r"[^\s,;]+", super().clean(value))
        if len(names) > MAX_INVITED_AT_ONCE:
            raise ValidationError(f"Give {MAX_INVITED_AT_ONCE} names at most. For more, import a spreadsheet.")
        return names


class TimeZoneField(forms.ChoiceField):
    def __init__(self) -> None:
        super().__init__(label="Time zone", initial="UTC", choices=_zones, help_text="Times here are in this zone.")


@cache
def _zones() -> list[tuple[str, str]]:
    return [(name, name.replace("_", " ")) for name in sorted(available_timezones() - {"localtime", "Factory"})]


class LocalTimeField(forms.Field):
    """A time on a wall clock. `in_zone` makes it a moment."""

    def __init__(self, **options: Any) -> None:
        super().__init__(widget=forms.TextInput({"type": "datetime-local"}), **options)

    def to_python(self, value: Any) -> datetime | None:
        if not value:
            return None
        try:
            typed = datetime.fromisoformat(value.strip())
        except ValueError:
            typed = None
        if typed is None or typed.tzinfo or not 2000 <= typed.year < 3000:
            raise ValidationError("Give a date and a time, like 2030-01-31 19:30.")
        return typed

    def has_changed(self, initial: Any, data: Any) -> bool:
        return super().has_changed(datetime.fromisoformat(initial) if isinstance(initial, str) else initial, data)


class ZonedTimeField(LocalTimeField):
    """For a form that has no field for the zone."""

    def __init__(self, zone: str, **options: Any) -> None:
        super().__init__(**options)
        self.zone = zone

    def clean(self, value: Any) -> datetime | None:
        typed = super().clean(value)
        return typed and in_zone(typed, self.zone)


def on_the_clock(moment: datetime, zone: str) -> str:
    """As a `LocalTimeField` shows it."""
    return moment.astimezone(ZoneInfo(zone)).strftime("%Y-%m-%dT%H:%M")


def in_zone(typed: datetime, zone: str) -> datetime:
    first, second = (typed.replace(tzinfo=ZoneInfo(zone), fold=fold).astimezone(UTC) for fold in (0, 1))
    if first != second:
        fault = "happens twice" if first < second else "does not exist"
        change = "back" if first < second else "forward"
        raise ValidationError(
            f"{typed:%H:%M} on {typed.day} {typed:%B} {fault} in {zone}, because the clocks go {change}. "
            "Choose a time before or after the change."
        )
    return first
