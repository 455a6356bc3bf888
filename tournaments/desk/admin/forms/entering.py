"""The fields about entering that a tournament and a competition share."""

from typing import Any

from django import forms

from tournaments.desk.admin.forms.fields import Form, LocalTimeField, NamesField, on_the_clock
from tournaments.models import Tournament

SECTION = {"Entries, teams and divisions": ("entries_close_at", "waiting_list", "teams", "divisions", "team_size")}


class EnteringFields(Form):
    entries_close_at = LocalTimeField(label="Entries end", required=False, help_text="Empty: as late as they can.")
    waiting_list = forms.BooleanField(label="When it is full, keep a waiting list", required=False)
    teams = NamesField("Teams")
    divisions = NamesField("Divisions")
    team_size = forms.IntegerField(
        label="Best players who count for a team", min_value=1, max_value=100, required=False
    )

    def entering_terms(self) -> dict[str, Any]:
        data = self.cleaned_data
        terms = {name: data[name] for name in ("waiting_list", "teams", "divisions")}
        if "entries_close_at" in self.changed_data:
            terms["entries_close_at"] = data.get("entries_close_at")
        return terms | ({"team_size": data["team_size"]} if data["team_size"] else {})

    def show_lists(self) -> None:
        for name in ("teams", "divisions"):
            self.initial[name] = "\n".join(self.initial.get(name, ()))

    def show_end_of_entries(self, tournament: Tournament) -> None:
        if end := tournament.entries_close_at:
            self.initial["entries_close_at"] = on_the_clock(end, tournament.time_zone)
