"""Deciding who each row of a list is, and what an import would do about them. It writes nothing."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple
from uuid import UUID

from django.db.models import TextChoices

from tournaments.desk.models import Link
from tournaments.desk.spreadsheets.charsets import as_saved
from tournaments.desk.spreadsheets.entrant_lists import Row
from tournaments.models import Entry, Tournament
from tournaments.permissions import barred_among
from tournaments.services import labels
from vegas.accounts.friends import blocked_among
from vegas.accounts.models import User
from vegas.accounts.usernames import DELETED_PREFIX, GUEST_PREFIX, find_by_usernames, username_key
from vegas.exceptions import Invalid

BATCH = 1000
_TELL_APART = "add an initial or an email address to tell them apart."


class Action(TextChoices):
    GUEST = "guest", "New guest, with a link"
    ACCOUNT = "account", "Existing account"
    ALREADY = "already", "Already entered"
    REPEAT = "repeat", "Repeated row"
    REMOVED = "removed", "Removed earlier"
    ERROR = "error", "Error"


@dataclass
class Outcome:
    """What happens to one row."""

    number: int
    name: str
    username: str
    email: str
    action: Action = Action.GUEST
    message: str = ""
    player_id: UUID | None = None
    #: The name under which an earlier list, read in another encoding, entered them.
    garbled_as: str = ""
    #: Their team and division, if the row names them.
    labels: dict[str, str] = field(default_factory=dict)

    def decide(self, action: Action, message: str = "") -> None:
        self.action, self.message = action, message


class _Known(NamedTuple):
    """Someone whom the tournament knows by name. Only an address from an earlier list counts, never an account's."""

    player_id: UUID
    name: str
    email: str
    listed: bool


def are_accounts(usernames: Sequence[str]) -> bool:
    return find_by_usernames(User.objects.all(), usernames).keys() == set(usernames)


def match(actor: User, tournament: Tournament, rows: Sequence[Row]) -> list[Outcome]:
    outcomes = [Outcome(row.number, row.name, row.username, row.email) for row in rows]
    for row, outcome in zip(rows, outcomes, strict=True):
        if row.error:
            outcome.decide(Action.ERROR, row.error)
        elif typed := {label: name for label in labels.LISTS if (name := getattr(row, label))}:
            try:
                outcome.labels = labels.read_labels(tournament, typed)
            except Invalid as refusal:
                outcome.decide(Action.ERROR, next(iter(refusal.errors.values()))[0])
    statuses = dict(tournament.entries.values_list("player", "status"))
    named = [outcome for outcome in _unsettled(outcomes) if outcome.username]
    for start in range(0, len(named), BATCH):
        _find_accounts(actor, tournament, named[start : start + BATCH], statuses)
    _find_repeats(outcomes, {row.number: row.rest for row in rows})
    _find_known(tournament, outcomes)
    for outcome in _unsettled(outcomes):
        if outcome.player_id:
            _settle_existing(outcome, statuses.get(outcome.player_id))
        elif not tournament.allow_guests:
            outcome.decide(Action.ERROR, "This tournament takes no guests, so the row needs a username.")
    return outcomes


def _unsettled(outcomes: Sequence[Outcome]) -> list[Outcome]:
    return [outcome for outcome in outcomes if outcome.action == Action.GUEST]


def _find_accounts(actor: User, tournament: Tournament, named: list[Outcome], statuses: dict[UUID, str]) -> None:
    users = find_by_usernames(User.objects.known_to(actor), [outcome.username for outcome in named])
    ids = [user.pk for user in users.values()]
    blocked, barred = blocked_among(actor, ids), barred_among(tournament, ids)
    unclaimed = Link.objects.filter(player__in=ids, spent_at=None).exclude(tournament=tournament)
    never_came = set(unclaimed.values_list("player", flat=True))
    for outcome in named:
        user = users.get(outcome.username)
        if user is None or (user.pk not in statuses and (user.pk in blocked or not user.is_active)):
            # A block reads the same as a wrong name.
            _settle_unknown(outcome)
            continue
        outcome.name = outcome.name or user.display_name
        if user.pk in statuses:
            outcome.player_id = user.pk
        elif user.pk in barred:
            outcome.decide(Action.ERROR, barred[user.pk])
        elif user.is_guest and not tournament.allow_guests:
            outcome.decide(Action.ERROR, "This tournament takes no guests, and that account is one.")
        elif user.pk in never_came:
            outcome.message = "They never used their link to another tournament, so they start afresh."
        else:
            outcome.player_id = user.pk
            if user.is_guest:
                outcome.message = "They play on the device they used before. For a new link, empty the username."


def _settle_unknown(outcome: Outcome) -> None:
    """An exported list holds usernames that a server made up, which mean nothing on another."""
    key = username_key(outcome.username)
    if key.startswith(DELETED_PREFIX):
        outcome.decide(Action.REMOVED, "They have deleted their account, and are left out.")
    elif key.startswith(GUEST_PREFIX) and outcome.name:
        outcome.message = "Their guest account is not on this server, so they start afresh."
    else:
        advice = "Correct it. To make a guest instead, empty the cell or leave out the column."
        outcome.decide(Action.ERROR, f"No player with the username {outcome.username} can be entered. {advice}")


def _find_repeats(outcomes: Sequence[Outcome], rests: dict[int, int]) -> None:
    """Rows with an account go first, then those with an address, so that the row kept is the one that says most."""
    seen: dict[object, Outcome] = {}
    for outcome in sorted(_unsettled(outcomes), key=lambda o: (not o.player_id, not o.username, not o.email)):
        name, email = _key(outcome.name), _key(outcome.email)
        # A username tells two guests apart even where it leads to no account.
        account = outcome.player_id or (outcome.username and (username_key(outcome.username),))
        if first := seen.get(account or (name, email)):
            _settle_repeat(outcome, first, same_cells=rests[first.number] == rests[outcome.number])
            continue
        if (namesake := seen.get(name)) and not account:
            if not email:
                _refuse_namesake(outcome, namesake)
                continue
            outcome.message = f"Row {namesake.number} has the same name, and is taken to be another person."
        for key in filter(None, (account, (name, email), name)):
            seen.setdefault(key, outcome)


def _settle_repeat(outcome: Outcome, first: Outcome, *, same_cells: bool) -> None:
    if outcome.username or outcome.email:
        outcome.decide(Action.REPEAT, f"The same person as row {first.number}.")
    elif same_cells and not first.username:
        outcome.decide(Action.REPEAT, f"The same as row {first.number}. If they are two people, {_TELL_APART}")
    else:
        _refuse_namesake(outcome, first)


def _refuse_namesake(outcome: Outcome, other: Outcome) -> None:
    advice = f"If they are one person, delete a row. If not, {_TELL_APART}"
    outcome.decide(Action.ERROR, f"Row {other.number} has the same name. {advice}")


def _find_known(tournament: Tournament, outcomes: Sequence[Outcome]) -> None:
    """Pair rows without an account with those listed or entered before, each person with one row at most."""
    taken = {outcome.player_id for outcome in outcomes}
    known: dict[tuple[str, str | None], list[_Known]] = defaultdict(list)
    everyone = list(_known_people(tournament))
    for person in everyone:
        for email in (_key(person.email), None):
            known[_key(person.name), email].append(person)

    def pair(outcome: Outcome, email: str | None) -> None:
        people = known.get((_key(outcome.name), email), [])
        while people and not outcome.player_id:
            if (person := people.pop()).player_id not in taken:
                taken.add(person.player_id)
                outcome.player_id, outcome.message = person.player_id, ""
                if not person.listed:
                    outcome.message = "Someone of this name has joined. If this is another person, add an initial."

    for outcome in _unsettled(outcomes):
        pair(outcome, _key(outcome.email))
    for outcome in _unsettled(outcomes):
        pair(outcome, "" if outcome.email else None)
        if not outcome.player_id and (_key(outcome.name), None) in known and not outcome.message:
            outcome.message = "Another entrant has the same name. This is taken to be a second person."
    absent = [person for person in everyone if person.listed and person.player_id not in taken]
    _find_renamed(absent, [outcome for outcome in _unsettled(outcomes) if not outcome.player_id])


def _find_renamed(absent: Sequence[_Known], new: Sequence[Outcome]) -> None:
    """A name that was garbled is the same person's. Any other at a known address is not, since couples share one."""
    by_address = {_key(person.email): person for person in absent if person.email}
    by_bytes: dict[bytes, list[_Known]] = defaultdict(list)
    for person in absent:
        if new and not person.name.isascii():
            for form in as_saved(person.name):
                by_bytes[form].append(person)
    taken = set()
    for outcome in new:
        email = _key(outcome.email)
        forms = sorted(as_saved(outcome.name)) if by_bytes else []
        alike = (person for form in forms for person in by_bytes.get(form, []) if person not in taken)
        if same := next((p for p in alike if not (email and p.email) or _key(p.email) == email), None):
            taken.add(same)
            outcome.player_id, outcome.garbled_as = same.player_id, same.name
            outcome.message = f"An earlier list, read in another encoding, has them as {same.name}."
        elif other := by_address.get(email):
            outcome.message = f"{other.name} was listed with this address. This is taken to be a second person."


def _known_people(tournament: Tournament) -> Iterator[_Known]:
    """Those to be paired first come last."""
    joined = tournament.entries.exclude(status=Entry.Status.REMOVED).exclude(player__link__tournament=tournament)
    others = joined.order_by("-pk").values_list("player", "player__name", "player__username")
    listed = tournament.links.filter(player__is_active=True).order_by("-pk").values_list("player", "name", "email")
    return chain(
        (_Known(id, name or username, "", listed=False) for id, name, username in others),
        (_Known(id, name, email, listed=True) for id, name, email in listed),
    )


def _settle_existing(outcome: Outcome, status: str | None) -> None:
    if status == Entry.Status.REMOVED:
        outcome.decide(Action.REMOVED, "An organizer removed them. Reinstate them to let them play.")
    else:
        outcome.action = Action.ALREADY if status else Action.ACCOUNT


def _key(text: str) -> str:
    """The same whatever the case, the Unicode form or a word processor's apostrophes and hyphens."""
    return username_key(text).replace("’", "'").replace("–", "-")
