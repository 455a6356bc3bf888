"""The set-up form of a series."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from tournaments.desk.admin import formatting
from tournaments.desk.admin.forms.fields import LineField, LocalTimeField, on_the_clock
from tournaments.desk.admin.forms.tournaments import TermsForm, rounded, usual_terms
from tournaments.models import Tournament
from tournaments.series.models import LARGEST_GROUP, MAX_BEST_OF, MAX_OPEN_FOR, SMALLEST_GROUP, Series

_AS_THEY_ARE = ("best_of", "close_when_done", "members_invite", "season")


class SeriesForm(TermsForm):
    invited_only = None  # type: ignore[assignment]
    starts_at = LocalTimeField(label="First round opens", help_text="Later rounds open at the same time of day.")
    repeats = forms.ChoiceField(choices=[*formatting.REPEATS.items(), ("rule", "By a rule of my own")])
    rule = LineField(required=False, max_length=500, help_text="As in iCalendar, like FREQ=WEEKLY;BYDAY=MO,TH.")
    hours = forms.FloatField(
        label="Hours that a round stays open",
        required=False,
        min_value=0.01,
        max_value=MAX_OPEN_FOR // 3600,
        help_text="Empty: until the next one opens.",
    )
    best_of = forms.IntegerField(
        label="Best rounds that count",
        required=False,
        min_value=1,
        max_value=MAX_BEST_OF,
        help_text="In the season table. Empty: all of them.",
    )
    close_when_done = forms.BooleanField(label="Close a round once every member has played", required=False)
    members_invite = forms.BooleanField(label="Every member may share the invite link", required=False)
    season = forms.ChoiceField(
        label="A season lasts", choices=Series.Season.choices, required=False, help_text="Its table then starts afresh."
    )
    group_size = forms.IntegerField(
        label="Players in a league's group",
        required=False,
        min_value=SMALLEST_GROUP,
        max_value=LARGEST_GROUP,
        help_text="Empty: one table for everyone.",
    )
    promote = forms.IntegerField(
        label="How many go up and down", required=False, min_value=1, help_text="From each group. Empty: one."
    )
    member = forms.BooleanField(
        label="I play in every round too",
        required=False,
        help_text="You then see only what any player sees, and cannot follow how far the others have got.",
    )

    TIMES = ("starts_at",)
    SECTIONS = {
        "Name and schedule": (
            "name",
            "description",
            "starts_at",
            "time_zone",
            "repeats",
            "rule",
            "hours",
            "close_when_done",
            "members_invite",
            "member",
        ),
        "Seasons": ("season", "best_of", "group_size", "promote"),
        **TermsForm.SECTIONS,
    }
    SHOWN_WHEN = TermsForm.SHOWN_WHEN | {"rule": "repeats=rule"}

    def __init__(self, data: Any, series: Series | None = None) -> None:
        super().__init__(data)
        self.fill(series.terms if series else usual_terms() | {"repeats": "weekly"})
        if series is None:
            return
        del self.fields["member"]
        usual = series.schedule in formatting.REPEATS
        self.initial = dict(self.initial) | {
            "starts_at": on_the_clock(series.starts_at, series.time_zone),
            "repeats": series.schedule if usual else "rule",
            "rule": "" if usual else series.schedule,
            "hours": series.open_for and rounded(series.open_for / 3600, 4),
            **{name: getattr(series, name) for name in _AS_THEY_ARE},
            **(series.league or {}),
        }
        if series.occurrences.exclude(tournament__state=Tournament.State.CANCELLED).exists():
            reasons = {"ranking": "The season table adds up points of one kind."}
            self.lock(reasons, "A round has just opened, so this can no longer change.")

    def clean_rule(self) -> str:
        if self.cleaned_data.get("repeats") == "rule" and not self.cleaned_data["rule"]:
            raise ValidationError("Write the rule, or choose how often it repeats.")
        return str(self.cleaned_data["rule"])

    def clean_member(self) -> bool:
        if self.cleaned_data["member"] and self.cleaned_data.get("rated"):
            raise ValidationError("An organizer cannot play in their own rated series.")
        return bool(self.cleaned_data["member"])

    def terms(self) -> dict[str, Any]:
        data = self.cleaned_data
        return super().terms() | {
            "schedule": data["rule"] if data["repeats"] == "rule" else data["repeats"],
            "open_for": data["hours"] and round(data["hours"] * 3600),
            **{name: data[name] for name in _AS_THEY_ARE},
            "season": data["season"] or Series.Season.NONE,
            "league": data["group_size"] and {"group_size": data["group_size"], "promote": data["promote"] or 1},
        }
