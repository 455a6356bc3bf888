"""A tournament's terms: their defaults, which go together, and which are fixed once play starts."""

from collections.abc import Mapping
from typing import Any
from zoneinfo import ZoneInfo

from django.core.exceptions import ValidationError
from django.utils import timezone

from games import klondike
from games.analysis.models import Difficulty
from tournaments.models import Tournament
from tournaments.permissions import require_may_publish
from tournaments.selectors import organizer_ids
from tournaments.services import labels, race_times
from vegas.accounts.models import User
from vegas.exceptions import Invalid
from vegas.text import one_line

#: What an organizer sets. Services also take `deals`, a list of `klondike.Deal`, in place of `deal_count`.
TERMS = (
    *("name", "opens_at", "closes_at", "time_zone", "rules", "ranking", "tiebreak", "deal_count", "difficulty"),
    *("visibility", "play", "attempts", "time_limit", "standings", "max_players", "allow_guests", "invited_only"),
    *("rated", "watch", "start", "description", "entries_close_at", "waiting_list", "teams", "divisions", "team_size"),
    "metadata",
)
#: Those that say who takes part, which a competition has too.
TERMS_OF_ENTRY = (
    *("name", "description", "time_zone", "visibility", "max_players", "allow_guests", "invited_only"),
    *("entries_close_at", "waiting_list", "teams", "divisions", "team_size", "metadata"),
)
#: Those that each stage of a competition has.
TERMS_OF_PLAY = tuple(name for name in TERMS if name not in (*TERMS_OF_ENTRY, "opens_at", "closes_at"))

_SAME_GAME = "Everyone must play the same game."
_SAME_AIM = "Players chose their moves for this ranking."
_SAME_CHANCES = "Those who have played did so under this limit."
#: With the reason for each.
FIXED_ONCE_STARTED = {
    **dict.fromkeys(("rules", "deals", "deal_count", "difficulty", "play"), _SAME_GAME),
    **dict.fromkeys(("ranking", "tiebreak", "rated", "team_size"), _SAME_AIM),
    **dict.fromkeys(("attempts", "time_limit"), _SAME_CHANCES),
    "standings": "Later players would know more, or less, than earlier ones did.",
    "watch": "Players agreed to what others would see of their games.",
    **dict.fromkeys(("opens_at", "start"), "It has already opened."),
}


def terms_of(tournament: Tournament) -> dict[str, Any]:
    """What makes the same tournament again on fresh deals: all but its times and any named deals."""
    return {name: getattr(tournament, name) for name in TERMS if not name.endswith("_at")}


def check_terms(organizer: User | None, terms: Mapping[str, Any], **origin: Any) -> Tournament:
    """An unsaved tournament on these terms. Raises `Invalid` naming every field at fault."""
    tournament = Tournament(organizer=organizer, rules=klondike.VEGAS, ranking="total", **origin)
    apply_terms(tournament, organizer, terms)
    return tournament


def apply_terms(tournament: Tournament, actor: User | None, terms: Mapping[str, Any]) -> None:
    """Set the terms, and what follows from them, without saving. With no `actor`, the server itself is asking."""
    was_rated, had_usual_ranking = tournament.rated, tournament.ranking == _usual_ranking(tournament.rules)
    was_race, was_public = tournament.is_race, tournament.visibility == Tournament.Visibility.PUBLIC
    for name in terms.keys() - {"deals"}:
        if name not in TERMS:
            raise Invalid.field(name, "There is no such field.")
        setattr(tournament, name, one_line(terms[name]) if name == "name" else terms[name])
    if "rules" in terms and "ranking" not in terms and had_usual_ranking:
        tournament.ranking = _usual_ranking(tournament.rules)
    if tournament.ranking == "par" and "standings" not in terms:
        tournament.standings = Tournament.Standings.AFTER_CLOSE
    if "deals" in terms:
        if terms.get("deal_count", len(terms["deals"])) != len(terms["deals"]):
            raise Invalid.field("deal_count", "Give either deal_count or deals.")
        tournament.named_deals, tournament.deal_count = True, len(terms["deals"])
    elif "deal_count" in terms:
        tournament.named_deals = False
    if not (tournament.is_competition or tournament.competition_id):  # whose competition says when they open
        race_times.set_waiting(tournament, terms, was_race=was_race)

    try:
        tournament.clean_fields(exclude=[f.name for f in Tournament._meta.fields if f.name not in TERMS])
    except ValidationError as error:
        raise Invalid(error.message_dict) from None
    race_times.set_deadline(tournament, terms)
    faults = _faults(tournament) | labels.faults(tournament, terms)
    if tournament.rated and not was_rated and actor and not actor.is_staff:
        faults["rated"] = "Only staff can make a tournament rated."
    if faults:
        raise Invalid({name: [message] for name, message in faults.items()})
    if actor and tournament.visibility == Tournament.Visibility.PUBLIC and not was_public:
        require_may_publish(actor)


def _usual_ranking(rules: klondike.Rules) -> str:
    return "total" if rules.scoring == "vegas" else "wins"


def _faults(t: Tournament) -> dict[str, str]:
    offline, trusted = t.play == Tournament.Play.OFFLINE, "Offline play trusts the client, so it cannot have"
    checks = [
        (t.closes_at <= t.opens_at and not t.awaiting_start, "closes_at", "It must close after it opens."),
        (t.closes_at <= timezone.now(), "closes_at", "It must close in the future."),
        (t.waiting_list and not t.max_players, "waiting_list", "A waiting list needs a limit on players."),
        (
            t.entries_close_at and t.entries_close_at > t.closes_at and not t.closed_early,
            "entries_close_at",
            "Entries cannot end after it closes.",
        ),
        (not is_time_zone(t.time_zone), "time_zone", "Use the name of a time zone, like Europe/Paris."),
        (t.named_deals and t.difficulty != Difficulty.ANY, "difficulty", "Either name the deals or set a difficulty."),
        (t.is_race and not t.time_limit and not offline, "time_limit", "A race needs a time limit."),
        (offline and t.is_race, "start", f"{trusted} a race."),
        (
            t.watch != Tournament.Watch.NONE and t.standings != Tournament.Standings.LIVE,
            "watch",
            "Watching would give hidden standings away, so it needs live standings.",
        ),
        (offline and t.time_limit, "time_limit", f"{trusted} a time limit."),
        (offline and t.tiebreak, "tiebreak", f"{trusted} a tiebreak."),
        (offline and t.rules.undo != "unlimited", "rules", f"{trusted} a limit on undo."),
        (
            t.ranking == "par" and t.standings != Tournament.Standings.AFTER_CLOSE,
            "standings",
            "Ranking by par would give par away, so its standings must be after_close.",
        ),
        (
            t.max_players and t.max_players < t.entrant_count,
            "max_players",
            f"{t.entrant_count} players have already entered.",
        ),
    ]
    faults = {name: message for failed, name, message in checks if failed}
    if t.rated and (needs := _needs_to_be_rated(t)):
        faults["rated"] = f"A rated tournament needs {', '.join(needs)}."
    return faults


def _needs_to_be_rated(t: Tournament) -> list[str]:
    organizers = [] if t._state.adding else [*organizer_ids(t)]
    met = {
        "secret deals": not t.named_deals,
        "live play": t.play == Tournament.Play.LIVE,
        "one attempt": t.attempts == 1,
        "safe undo or none": t.rules.undo != "unlimited",
        "hidden cards (not thoughtful)": not t.rules.thoughtful,
        "boards that nobody watches": t.watch != Tournament.Watch.BOARDS,
        "no organizer entered": not (organizers and t.entries.filter(player__in=organizers).exists()),
    }
    return [need for need, is_met in met.items() if not is_met]


def is_time_zone(name: str) -> bool:
    try:
        ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        return False
    return True
