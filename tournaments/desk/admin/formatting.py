"""Terms, times and scores in plain words."""

import re
from datetime import datetime

from games import klondike
from tournaments.desk.admin import namesakes
from tournaments.models import Ruling, Tournament
from tournaments.services import audit_text
from tournaments.standings.ranking import RANKINGS

MOMENT, moment = audit_text.MOMENT, audit_text.moment

#: Each choice has a name and a sentence.
Choices = dict[str, tuple[str, str]]

PRESETS: Choices = {
    "vegas": ("Vegas", "Draw one card, once through the stock, scored in dollars."),
    "vegas3": ("Vegas, draw three", "Three times through the stock, scored in dollars."),
    "klondike": ("Klondike", "Draw one card, through the stock at will. Only a win counts."),
    "klondike3": ("Klondike, draw three", "Through the stock at will. Only a win counts."),
    "thoughtful": ("Thoughtful", "Klondike with every card face up."),
}
RANKING: Choices = {
    "total": ("Total", RANKINGS["total"].sentence),
    "wins": ("Wins", RANKINGS["wins"].sentence),
    "matchpoints": ("Matchpoints", RANKINGS["matchpoints"].sentence),
    "par": ("Against par", f"{RANKINGS['par'].sentence} Standings stay hidden until the close."),
}
SECRET_DEALS: Choices = {
    "any": ("Secret", "Shuffled by the server. Nobody sees them early, not even you."),
    "profitable": ("Secret and profitable", "Best play brings 11 cards or more home on each."),
    "winnable": ("Secret and winnable", "Each can be won. Finding them may take a few minutes."),
}
VISIBILITY: Choices = {
    "private": ("Private", "Only people with the invite link can find it."),
    "public": ("Public", "Listed for everyone on this server."),
}
STANDINGS: Choices = {
    "live": ("Live", "Everyone sees them as games finish."),
    "after_play": ("After playing", "A player sees them once all their own games are done."),
    "after_close": ("After the close", "Players see them only when it is over."),
}
WATCH: Choices = {
    "none": ("Nothing", "Only its player sees a game until the close."),
    "progress": ("Progress", "How many cards each player has home. Needs live standings."),
    "boards": ("Boards", "Also each board, as its player sees it. Needs live standings, and cannot be rated."),
}
START: Choices = {
    "anytime": ("Whenever they like", "Each player starts their own games while it is open."),
    "together": ("All together, as a race", "One clock covers every deal. Set its minutes under Limits."),
}
PLAY: Choices = {
    "live": ("Online", "Hidden cards stay on the server."),
    "offline": ("Offline", "Apps get every card at the start, so it runs on trust."),
}
TIEBREAK = {"": "Share the place", "moves": "Fewest moves wins", "time": "Least time wins"}
UNDO = {"unlimited": "Unlimited undo", "safe": "Undo, until a new card is seen", "none": "No undo"}
REPEATS = {
    "daily": "Every day",
    "weekly": "Every week",
    "FREQ=WEEKLY;INTERVAL=2": "Every two weeks",
    "FREQ=MONTHLY": "Every month",
    "FREQ=MONTHLY;BYMONTHDAY=-1": "On the last day of every month",
}
ACTIONS = {
    Ruling.Action.EDIT: "Changed the settings",
    Ruling.Action.EXTEND: "Extended the deadline",
    Ruling.Action.START: "Started the race or round",
    Ruling.Action.RENAME: "Renamed a player",
    Ruling.Action.SUSPEND: "Suspended a player",
    Ruling.Action.UNSUSPEND: "Lifted a suspension",
    Ruling.Action.SET_LISTING: "Changed how it is listed",
    Ruling.Action.DISMISS_REPORT: "Dismissed a report",
    Ruling.Action.CLOSE: "Closed it early",
    Ruling.Action.CANCEL: "Cancelled it",
    Ruling.Action.GRANT_ATTEMPT: "Granted an attempt",
    Ruling.Action.GRANT_TIME: "Granted extra time",
    Ruling.Action.VOID_DEAL: "Voided a deal",
    Ruling.Action.DISQUALIFY: "Disqualified a player",
    Ruling.Action.REINSTATE: "Reinstated a player",
    Ruling.Action.REMOVE: "Removed a player",
    Ruling.Action.REPLACE_CODE: "Replaced the invite link",
    Ruling.Action.SET_ORGANIZERS: "Changed the co-organizers",
    Ruling.Action.READ_STANDINGS: "Read the hidden standings",
    Ruling.Action.IMPORT_ENTRANTS: "Imported players",
    Ruling.Action.ISSUE_LINKS: "Issued personal links",
    Ruling.Action.REVERIFY: "Re-verified the games",
    Ruling.Action.REVIEW_FLAG: "Reviewed a fair-play flag",
    Ruling.Action.CREATE: "Created it",
    Ruling.Action.CLONE: "Cloned a tournament",
    Ruling.Action.INVITE: "Invited a player",
    Ruling.Action.RECOVER: "Gave a guest a way back",
    Ruling.Action.PAUSE: "Paused the series",
    Ruling.Action.RESUME: "Resumed the series",
    Ruling.Action.END: "Ended the series",
    Ruling.Action.ANNOUNCE: "Made an announcement",
    Ruling.Action.SET_TEAM: "Moved a player to another team or division",
    Ruling.Action.MAIL_LINKS: "Mailed personal links",
    Ruling.Action.SET_SEEDS: "Changed the seeds",
    Ruling.Action.HOLD: "Held the next round",
    Ruling.Action.WITHDRAW: "Withdrew a player",
    Ruling.Action.AWARD: "Awarded a match",
    Ruling.Action.SET_PASSWORD: "Set an account's password",
    Ruling.Action.SET_EMAIL: "Changed an account's email address",
    Ruling.Action.SET_ROLE: "Changed an account's role",
}

THE_SERVER = "The server"

_TERM = re.compile("|".join(audit_text.NAMES))
_ISO_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?[+-]\d\d:\d\d")


def counted(count: float, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count:,.10g} {noun}s"


def minutes(seconds: int) -> str:
    return counted(round(seconds / 60, 2), "minute")


def duration(seconds: int) -> str:
    if seconds >= 2 * 86400:
        return counted(round(seconds / 86400, 1), "day")
    return counted(round(seconds / 3600, 1), "hour") if seconds >= 2 * 3600 else minutes(seconds)


def dollars(amount: float) -> str:
    if amount < 0:
        return f"−${-amount:,.0f}"
    return f"+${amount:,.0f}" if amount else "$0"


def score(rules: klondike.Rules, cards: int) -> str:
    if rules.scoring == "vegas":
        return dollars(rules.score(cards))
    return "Won" if cards == 52 else counted(cards, "card")


def points(ranking: str, amount: float) -> str:
    if ranking == "total":
        return dollars(amount)
    return f"{amount:.0f}" if ranking == "wins" else f"{amount:.2f}%"


def preset_of(rules: klondike.Rules) -> str | None:
    return next((name for name, preset in klondike.PRESETS.items() if preset == rules), None)


def rules(rules: klondike.Rules) -> str:
    if preset := preset_of(rules):
        return "{}. {}".format(*PRESETS[preset])
    parts = [
        f"Draw {rules.draw}",
        f"{counted(rules.passes, 'time')} through the stock" if rules.passes else "through the stock at will",
        "any card to an empty column" if rules.spaces == "any" else "",
        "every card face up" if rules.thoughtful else "",
        "scored in dollars" if rules.scoring == "vegas" else "only a win counts",
    ]
    return f"{', '.join(filter(None, parts))}. {UNDO[rules.undo]}."


def terms(t: Tournament) -> dict[str, str]:
    deals = "named by the organizer" if t.named_deals else SECRET_DEALS[t.difficulty][0].lower()
    limits = [
        f"{counted(t.attempts, 'attempt')} at each deal",
        f"{minutes(t.time_limit)} {'for the whole race' if t.is_race else 'a game'}" if t.time_limit else "",
        f"{counted(t.max_players, 'player')} at most" if t.max_players else "",
    ]
    anyone = "Anyone on this server" if t.visibility == Tournament.Visibility.PUBLIC else "Anyone with the link"
    return {
        "Rules": rules(t.rules),
        "Deals": f"{t.deal_count}, {deals}" + (", played offline" if t.play == Tournament.Play.OFFLINE else ""),
        "Ranking": "{}. {}".format(*RANKING[t.ranking]) + (" It is rated." if t.rated else ""),
        "Ties": TIEBREAK[t.tiebreak or ""],
        "Limits": ", ".join(filter(None, limits)),
        "Who can play": ("Listed players only" if t.invited_only else anyone)
        + (", but no guests" if not t.allow_guests else ""),
        "Standings": "{}. {}".format(*STANDINGS[t.standings]),
        "Spectators see": {"none": "Nothing", "progress": "Cards played home", "boards": "Every board"}[t.watch],
    }


def entering(t: Tournament) -> dict[str, str]:
    facts = {
        "Entries end": t.entries_close_at and moment(t.entries_close_at, t.time_zone),
        "Waiting list": t.waiting_list and f"{t.invitations.exclude(waiting_since=None).count()} waiting",
        "Teams": t.teams and f"{', '.join(t.teams)}. The best {t.team_size} of each count.",
        "Divisions": ", ".join(t.divisions),
    }
    return {name: text for name, text in facts.items() if text}


def act(ruling: Ruling) -> str:
    return ACTIONS[Ruling.Action(ruling.action)]


def particulars(ruling: Ruling, zone: str) -> str:
    """Whom or what it concerned, without the API's names, and with times in the tournament's zone."""
    detail = _ISO_TIME.sub(lambda found: moment(datetime.fromisoformat(found[0]), zone), ruling.detail)
    detail = _TERM.sub(lambda found: audit_text.NAMES[found[0]], detail)
    player = ruling.player and namesakes.in_full(ruling.player)
    deal = ruling.deal_number and f"Deal {ruling.deal_number}"
    return " · ".join(str(part) for part in (player, deal, ruling.changes or detail) if part)
