"""The set-up form, and its translation to and from a tournament's terms."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from games import klondike
from games.klondike.rules import CHOICES
from tournaments.desk.admin import formatting
from tournaments.desk.admin.forms import entering
from tournaments.desk.admin.forms.entering import EnteringFields
from tournaments.desk.admin.forms.fields import (
    Form,
    LineField,
    LocalTimeField,
    RadioCardsField,
    TextField,
    TimeZoneField,
    in_zone,
    on_the_clock,
)
from tournaments.models import Tournament
from tournaments.models.tournament import MAX_DEALS, MAX_DESCRIPTION
from tournaments.services.validation import FIXED_ONCE_STARTED, terms_of
from vegas.forms import ChangesForm

_CUSTOM = {"custom": ("Custom", "Choose each rule yourself.")}
_NAMED = {
    "seeds": (
        "From words you type",
        "The same words always give the same deal, so anyone who knows them can practise.",
    ),
    "pysol": ("PySolFC game numbers", "The Klondike deals that PySolFC gives those numbers. They are no secret."),
}
_KEEP = {"keep": ("Keep the present deals", "They are shown after the close.")}
#: Terms that are a field of the same name and value.
_PLAIN = (
    *("name", "description", "time_zone", "ranking", "visibility", "play", "attempts", "standings", "max_players"),
    *("allow_guests", "invited_only", "rated"),
)
#: The same, but a form that is sent without one leaves it as it is.
_OPTIONAL = ("watch", "start")
#: The fields behind each of the other terms. A refusal of the term is shown beside the first.
_FIELDS = {
    "rules": ("preset", *CHOICES),
    "deals": ("source", "seeds", "pysol"),
    "difficulty": ("source",),
    "time_limit": ("minutes",),
    "schedule": ("rule", "repeats"),
    "open_for": ("hours",),
}
FIELD_OF_TERM = {term: names[0] for term, names in _FIELDS.items()}


def _select(label: str, choices: Mapping[Any, str], **options: Any) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=list(choices.items()), **options)


def _number(label: str, most: int, **options: Any) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=1, max_value=most, **options)


def rounded(number: float, places: int) -> float:
    """A whole number is shown without its ".0"."""
    return int(number) if number.is_integer() else round(number, places)


def _lines(label: str, help_text: str) -> forms.CharField:
    return forms.CharField(label=label, help_text=help_text, required=False, widget=forms.Textarea({"rows": 4}))


class TermsForm(ChangesForm, Form):
    """What a tournament and the rounds of a series have in common."""

    name = LineField(max_length=120)
    description = TextField(max_length=MAX_DESCRIPTION, required=False, help_text="Players see it on its page.")
    time_zone = TimeZoneField()

    preset = RadioCardsField(formatting.PRESETS | _CUSTOM, label="Game")
    draw = _select("Cards drawn at a time", {1: "One", 3: "Three"})
    passes = _select("Times through the stock", {n or "any": str(n or "No limit") for n in CHOICES["passes"]})
    spaces = _select("An empty column takes", {"kings": "Only a king", "any": "Any card"})
    undo = _select("Undo", formatting.UNDO)
    scoring = _select("Scoring", {"vegas": "Dollars", "win": "Only a win counts"})
    thoughtful = forms.BooleanField(label="Every card is face up", required=False)

    source = RadioCardsField(formatting.SECRET_DEALS, label="Everyone plays the same deals. Choose what kind")
    deal_count = _number("Number of deals", MAX_DEALS, required=False)

    ranking = RadioCardsField(formatting.RANKING, label="Rank players by")
    tiebreak = _select("When players tie", formatting.TIEBREAK, required=False)

    attempts = _number("Attempts at each deal", 100, help_text="The best one counts.")
    minutes = forms.FloatField(
        label="Minutes for each game", min_value=0.02, max_value=30 * 1440, required=False, help_text="Empty: no limit."
    )
    max_players = _number("Most players", 10_000_000, required=False, help_text="Empty: no limit.")
    play = RadioCardsField(formatting.PLAY, label="Games are played")

    visibility = RadioCardsField(formatting.VISIBILITY, label="Visibility")
    standings = RadioCardsField(formatting.STANDINGS, label="Standings show")
    watch = RadioCardsField(formatting.WATCH, label="During play, spectators see", required=False)
    allow_guests = forms.BooleanField(label="Guests can play with just a name, and no account", required=False)
    invited_only = forms.BooleanField(
        label="Only players whom I import or invite by name can play",
        required=False,
        help_text="It then closes by itself once they have all played.",
    )
    rated = forms.BooleanField(
        label="Results count toward players' ratings",
        required=False,
        help_text="Needs secret deals, one attempt, and custom rules that limit undo. Its organizers cannot play.",
    )

    _refused: Mapping[str, str] = {}

    TIMES: tuple[str, ...]
    SECTIONS = {
        "Rules": ("preset", "draw", "passes", "spaces", "undo", "scoring", "thoughtful"),
        "Deals": ("source", "deal_count", "seeds", "pysol"),
        "Ranking": ("ranking", "tiebreak"),
        "Limits": ("attempts", "minutes", "max_players", "play"),
        "Who plays, and who sees what": ("visibility", "standings", "watch", "allow_guests", "invited_only", "rated"),
    }
    SHOWN_WHEN = {
        **dict.fromkeys(CHOICES, "preset=custom"),
        "deal_count": f"source={'|'.join(formatting.SECRET_DEALS)}",
        "seeds": "source=seeds",
        "pysol": "source=pysol",
        "standings": "ranking=total|wins|matchpoints",
    }

    def fill(self, terms: Mapping[str, Any]) -> None:
        rules, seconds = terms["rules"], terms["time_limit"]
        self.initial = {
            **terms,
            **rules.as_json(),
            "passes": rules.passes or "any",
            "preset": formatting.preset_of(rules) or "custom",
            "source": terms["difficulty"],
            "tiebreak": terms["tiebreak"] or "",
            "minutes": seconds and rounded(seconds / 60, 2),
        }

    def lock(self, reasons: Mapping[str, str], too_late: str) -> None:
        """A page that was opened before the lock may still send a change, which is refused as `too_late`."""
        sent = [name for name in self.changed_data if name in self.data or self.add_initial_prefix(name) in self.data]
        self.locks, self._refused = reasons, {name: too_late for name in sent if name in reasons}
        self.changed_data = [name for name in self.changed_data if name not in reasons]
        for name in reasons:
            self.fields[name].disabled = True

    def clean_deal_count(self) -> int | None:
        if self.cleaned_data["deal_count"] is None and self.cleaned_data.get("source") in formatting.SECRET_DEALS:
            raise ValidationError("Say how many deals there are.")
        return self.cleaned_data["deal_count"]  # type: ignore[no-any-return]

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        for name, message in self._refused.items():
            self.add_error(name, message)
        for name in self.TIMES:
            typed = self._set_anew(name, data.pop(name, None)) if "time_zone" in data else None
            if typed:
                try:
                    data[name] = in_zone(typed, data["time_zone"])
                except ValidationError as fault:
                    self.add_error(name, fault)
        return data

    def _set_anew(self, time: str, typed: datetime | None) -> datetime | None:
        """A time left alone keeps its seconds and its side of a clock change. In a new zone it keeps its hour."""
        if time in self.changed_data or time not in self.initial:
            return typed
        rezoned = self.changes().get("time_zone") not in (None, self.initial["time_zone"])
        return datetime.fromisoformat(self.initial[time]) if rezoned and time not in self.locks else None

    def changed_terms(self) -> dict[str, Any]:
        """Only those that the person changed on the page."""
        touched, typed = set(self.changed_data), self.terms()
        terms = {term: typed[term] for term in typed if term in self.TIMES or touched & {*_FIELDS.get(term, [term])}}
        if "rules" in terms and "preset" not in touched:
            own = touched & CHOICES.keys() if self.cleaned_data["preset"] == "custom" else ()
            new = terms["rules"].as_json()
            terms["rules"] = klondike.read_rules(self.initial["rules"].as_json() | {name: new[name] for name in own})
        if "rules" in terms:
            # Left out, the ranking would follow the rules.
            terms.setdefault("ranking", self.initial["ranking"])
        if "difficulty" in terms and "deal_count" in typed and self.initial["source"] == "keep":
            # That is how named deals become secret ones.
            terms["deal_count"] = typed["deal_count"]
        return terms

    def terms(self) -> dict[str, Any]:
        data = self.cleaned_data
        terms = {name: data[name] for name in (*_PLAIN, *self.TIMES) if name in data}
        terms |= {name: data[name] for name in _OPTIONAL if data.get(name)}
        terms |= {
            "rules": klondike.PRESETS.get(data["preset"]) or self._custom_rules(),
            "tiebreak": data["tiebreak"] or None,
            "time_limit": data["minutes"] and round(data["minutes"] * 60),
        }
        if data["ranking"] == "par":
            terms["standings"] = Tournament.Standings.AFTER_CLOSE
        if data["source"] in formatting.SECRET_DEALS:
            terms |= {"difficulty": data["source"], "deal_count": data["deal_count"]}
        return terms

    def _custom_rules(self) -> klondike.Rules:
        data = self.cleaned_data
        numbers = {"draw": int(data["draw"]), "passes": None if data["passes"] == "any" else int(data["passes"])}
        return klondike.read_rules({name: data[name] for name in CHOICES} | numbers)


def usual_terms() -> dict[str, Any]:
    return terms_of(Tournament(rules=klondike.VEGAS, ranking="total", deal_count=3))


class TournamentForm(TermsForm, EnteringFields):
    start = RadioCardsField(formatting.START, label="Players start", required=False)
    opens_at = LocalTimeField(
        label="Opens", required=False, help_text="Empty: at once or, for a race, when you press Start."
    )
    closes_at = LocalTimeField(
        label="Closes",
        required=False,
        help_text="Games still going then count as they stand. A race can leave it empty.",
    )
    source = RadioCardsField(formatting.SECRET_DEALS | _NAMED, label=TermsForm.base_fields["source"].label)
    seeds = _lines("Words for each deal", "One line for each deal. Capitals count.")
    pysol = _lines("Game numbers", "With spaces or new lines between.")

    TIMES = ("opens_at", "closes_at", "entries_close_at")
    SECTIONS = {
        "Name and times": ("name", "description", "start", "opens_at", "closes_at", "time_zone"),
        **TermsForm.SECTIONS,
        **entering.SECTION,
    }

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        self.fields["minutes"].help_text = "Empty: no limit. A race needs one, which covers all its games."

    def fill(self, terms: Mapping[str, Any]) -> None:
        super().fill(terms)
        self.show_lists()

    @property
    def is_race(self) -> bool:
        return bool((self.cleaned_data.get("start") or self.initial.get("start")) == Tournament.Start.TOGETHER)

    def clean(self) -> dict[str, Any]:
        if not self.is_race:
            self.require("closes_at")
        return super().clean()

    def require(self, name: str) -> None:
        if name not in self.errors and not self.cleaned_data[name]:
            self.add_error(name, self.fields[name].error_messages["required"])

    def clean_seeds(self) -> list[klondike.Deal]:
        lines = [line.strip() for line in self.cleaned_data["seeds"].splitlines()]
        return self._deals("seeds", [{"seed": line} for line in lines if line])

    def clean_pysol(self) -> list[klondike.Deal]:
        # A comma inside a number may group its thousands, so it is refused there and not taken as a gap.
        words = [word.strip(",;#") for word in self.cleaned_data["pysol"].split()]
        return self._deals("pysol", [{"pysol": word} for word in words if word])

    def _deals(self, source: str, named: list[dict[str, str]]) -> list[klondike.Deal]:
        if self.cleaned_data.get("source") != source:
            return []
        if not 1 <= len(named) <= MAX_DEALS:
            raise ValidationError(f"Name from 1 to {MAX_DEALS} deals.")
        try:
            return list(map(klondike.read_deal, named))
        except klondike.Malformed as fault:
            raise ValidationError(str(fault)) from None

    def terms(self) -> dict[str, Any]:
        data = self.cleaned_data
        terms = super().terms() | self.entering_terms()
        if data["source"] in _NAMED:
            terms |= {"deals": data[data["source"]], "difficulty": "any"}
        return terms


class EditForm(TournamentForm):
    """Never shows named deals, which an organizer who plays may not have chosen."""

    def __init__(self, data: Any, tournament: Tournament, *, started: bool) -> None:
        super().__init__(data)
        self.fill(terms_of(tournament))
        for name in ("opens_at", "closes_at"):
            self.initial[name] = on_the_clock(getattr(tournament, name), tournament.time_zone)
        self.show_end_of_entries(tournament)
        self.fields["opens_at"].help_text = "A race can leave it empty, to wait until you press Start."
        if tournament.awaiting_start:
            del self.initial["opens_at"]
        if tournament.named_deals:
            self.initial["source"] = "keep"
        if "keep" in (self.initial["source"], self.data.get(self.add_initial_prefix("source"))):
            source = self.fields["source"]
            assert isinstance(source, RadioCardsField)
            source.offer(_KEEP | formatting.SECRET_DEALS | _NAMED)
        if started:
            reasons = {name: why for term, why in FIXED_ONCE_STARTED.items() for name in _FIELDS.get(term, [term])}
            self.lock(reasons, "A game has just started, so this can no longer change.")

    def clean(self) -> dict[str, Any]:
        if not self.is_race and "opens_at" in self.initial:
            self.require("opens_at")
        return super().clean()

    def changed_terms(self) -> dict[str, Any]:
        terms = super().changed_terms()
        if "opens_at" in self.changed_data and self.is_race:
            terms.setdefault("opens_at", None)  # it was emptied
        return terms
