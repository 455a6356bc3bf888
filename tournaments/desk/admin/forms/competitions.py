"""The set-up form of a competition, which offers a few ready shapes."""

from typing import Any

from django import forms

from tournaments.competitions import stages
from tournaments.competitions.models import Competition
from tournaments.competitions.services import opening_of
from tournaments.desk.admin import formatting
from tournaments.desk.admin.forms import entering
from tournaments.desk.admin.forms.fields import LocalTimeField, RadioCardsField, on_the_clock
from tournaments.desk.admin.forms.tournaments import TermsForm, rounded, usual_terms
from tournaments.pairing.facts import LARGEST_GROUP, SMALLEST_GROUP
from tournaments.services.validation import TERMS_OF_ENTRY, TERMS_OF_PLAY

SHAPES: formatting.Choices = {
    "knockout": ("Cup", "The winner of each match goes on, until one is left."),
    "swiss": ("Swiss", "Everyone plays every round, against a rival with the same record."),
    "field knockout": ("Qualifier, then cup", "Everyone plays the same deals, and the best go on to a cup."),
    "round_robin knockout": ("Groups, then cup", "Everyone meets everyone in a group, and the best of each go on."),
    "field swiss knockout": ("Qualifier, Swiss, then cup", "A whole championship."),
}
_OWN = {"keep": ("As it is", "Its stages were set through the API.")}
#: The fields that make the stages, beside the terms of play.
_SHAPING = ("shape", "qualify", "rounds", "group_size", "of_a_group", "finalists", "third_place", "open", "pause")


def _number(label: str, least: int, most: int, help_text: str = "") -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=least, max_value=most, required=False, help_text=help_text)


def _with(format: str) -> str:
    return "shape=" + "|".join(shape for shape in SHAPES if format in shape)


class CompetitionForm(TermsForm, entering.EnteringFields):
    opens_at = LocalTimeField(label="First round opens", required=False, help_text="Empty: when you press Start.")
    shape = RadioCardsField(SHAPES, label="Shape")
    expected = _number("Players you expect", 2, 1_000_000, "Only for the estimate below.")
    qualify = _number("Go on from the qualifier", 2, 1_000_000)
    rounds = _number("Swiss rounds", 1, stages.MAX_SWISS_ROUNDS, "Empty: enough to find a clear winner.")
    finalists = _number("Go on from the Swiss", 2, 1_000_000)
    group_size = _number("Players in a group", SMALLEST_GROUP, LARGEST_GROUP)
    of_a_group = _number("Go on from each group", 1, LARGEST_GROUP)
    third_place = forms.BooleanField(label="The losing semi-finalists play for third place", required=False)
    open = forms.FloatField(
        label="Minutes for each round",
        min_value=stages.SHORTEST_ROUND // 60,
        max_value=stages.LONGEST_ROUND // 60,
        help_text="It closes sooner once all have finished. A day is 1440.",
    )
    pause = forms.FloatField(label="Minutes between rounds", min_value=0, max_value=stages.LONGEST_ROUND // 60)

    TIMES = ("opens_at", "entries_close_at")
    SECTIONS = {
        "Name and start": ("name", "description", "opens_at", "time_zone"),
        "Shape": ("shape", "expected", *_SHAPING[1:]),
        **TermsForm.SECTIONS,
        **entering.SECTION,
    }
    SHOWN_WHEN = TermsForm.SHOWN_WHEN | {
        "qualify": _with("field"),
        "rounds": _with("swiss"),
        "finalists": _with("swiss knockout"),
        **dict.fromkeys(("group_size", "of_a_group"), _with("round_robin")),
        "third_place": _with("knockout"),
    }

    def __init__(self, data: Any, competition: Competition | None = None) -> None:
        super().__init__(data)
        usual = {"shape": "knockout", "expected": 16, "qualify": 16, "finalists": 4, "group_size": 4, "of_a_group": 2}
        self.fill(usual_terms() | usual | {"open": 30, "pause": 1, "tiebreak": "time", "standings": "after_play"})
        if competition:
            self._show(competition)
        self.show_lists()

    def _show(self, competition: Competition) -> None:
        roster, last = competition.roster, competition.stages[-1]
        of = {stage["format"]: stage for stage in competition.stages}
        shape = " ".join(stage["format"] for stage in competition.stages)
        own = {
            "qualify": of.get("field", {}).get("advance"),
            "rounds": of.get("swiss", {}).get("rounds"),
            "finalists": of.get("swiss", {}).get("advance"),
            "group_size": of.get("round_robin", {}).get("group_size"),
            "of_a_group": of.get("round_robin", {}).get("advance"),
            "expected": max(roster.entrant_count, 2),
        }
        self.fill(
            {
                **self.initial,
                **{name: value for name, value in own.items() if value},
                **{name: getattr(roster, name) for name in TERMS_OF_ENTRY if name != "entries_close_at"},
                **competition.terms_of_play(len(competition.stages)),
                "shape": shape if shape in SHAPES else "keep",
                "third_place": last["third_place"],
                "open": rounded(last["open_for"] / 60, 2),
                "pause": rounded(last["pause"] / 60, 2),
            }
        )
        self.show_end_of_entries(roster)
        if opening := opening_of(roster):
            self.initial["opens_at"] = on_the_clock(opening, roster.time_zone)
        if shape not in SHAPES:
            self.fields["shape"].offer(_OWN | SHAPES)  # type: ignore[attr-defined]
        if competition.rounds.exists():
            free = {*TERMS_OF_ENTRY, "expected"}
            reasons = {name: "It has begun." for name in self.fields if name not in free}
            self.lock(reasons, "It has just begun, so this can no longer change.")

    def stages(self) -> list[dict[str, Any]]:
        data, terms = self.cleaned_data, super().terms()
        own = {
            "field": {"advance": data["qualify"]},
            "swiss": {"advance": data["finalists"], "rounds": data["rounds"]},
            "round_robin": {"advance": data["of_a_group"], "group_size": data["group_size"]},
            "knockout": {"third_place": data["third_place"]},
        }
        shared = {name: terms[name] for name in TERMS_OF_PLAY if name in terms}
        shared |= {"open_for": round(60 * data["open"]), "pause": round(60 * data["pause"])}
        made = [{"format": format, **shared, **own[format]} for format in data["shape"].split()]
        return [*made[:-1], made[-1] | {"advance": None}]

    def competition_fields(self, *, only_changed: bool = False) -> dict[str, Any]:
        terms = super().terms() | self.entering_terms()
        fields = {name: terms[name] for name in (*TERMS_OF_ENTRY, "opens_at") if name in terms}
        changed = set(self.changed_data)
        if only_changed:
            fields = {name: value for name, value in fields.items() if name in changed or name in self.TIMES}
        if "opens_at" in changed:
            fields.setdefault("opens_at", None)
        reshaped = changed - {*TERMS_OF_ENTRY, "opens_at", "expected"}
        if not only_changed or (reshaped and self.cleaned_data["shape"] in SHAPES):
            fields["stages"] = self.stages()
        return fields
