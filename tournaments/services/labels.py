"""Teams and divisions: the names that a tournament offers, and the one of each that an entry has."""

from collections.abc import Mapping
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet

from tournaments.locks import lock_as_organizer, lock_tournament
from tournaments.models import Attempt, Entry, Ruling, Tournament
from tournaments.permissions import require_own_entries, require_running
from tournaments.selectors import entry_of
from tournaments.services import event_log
from tournaments.services.audit_text import describe
from vegas.accounts.models import User
from vegas.accounts.usernames import username_key
from vegas.exceptions import Invalid, Problem

#: An entry's field, and the tournament's list that it is chosen from.
LISTS = {"team": "teams", "division": "divisions"}


def faults(tournament: Tournament, terms: Mapping[str, Any]) -> dict[str, str]:
    """Of the lists among these terms, which have just been set."""
    found = {}
    for label, name in LISTS.items():
        names = terms.get(name, [])
        if len(set(map(username_key, names))) < len(names):
            found[name] = f"Two {name} have the same name."
        elif name in terms and not tournament._state.adding:
            dropped = tournament.entries.exclude(**{f"{label}__in": [*names, ""]}).values_list(label, flat=True)
            if in_use := dropped.first():
                found[name] = f"Players are in “{in_use}”. Move them before you remove it."
    return found


def offered_by(tournament: Tournament) -> list[str]:
    """`team` if it has teams, and `division` if it has divisions."""
    return [label for label, name in LISTS.items() if getattr(tournament, name)]


def read_labels(tournament: Tournament, typed: Mapping[str, str | None]) -> dict[str, str]:
    """As the tournament spells them, whatever their case. None or an empty name is no team or division."""
    labels = {}
    for label, text in typed.items():
        offered = {username_key(name): name for name in getattr(tournament, LISTS[label])}
        if text and username_key(text) not in offered:
            advice = f"Choose from {', '.join(list(offered.values())[:20])}." if offered else "It has none."
            raise Invalid.field(label, f"There is no {label} named “{text}”. {advice}")
        labels[label] = offered[username_key(text)] if text else ""
    return labels


def choose(player: User, tournament_id: UUID, typed: Mapping[str, str | None]) -> None:
    """A player's own choice, until they start a game."""
    with lock_tournament(tournament_id) as tournament:
        entry = tournament.entries.filter(player=player, status=Entry.Status.ENTERED).first()
        if entry is None:
            raise Problem("not_entered", "Join before choosing a team or a division.")
        if Attempt.objects.filter(entry__in=_with_rounds(tournament).filter(player=player)).exists():
            raise Problem("already_started", "You have started a game, so only an organizer can move you.")
        _relabel(tournament, entry, typed)


def assign(actor: User, tournament_id: UUID, player_id: UUID, reason: str = "", **typed: str | None) -> Entry:
    with lock_as_organizer(actor, tournament_id) as tournament:
        entry = entry_of(tournament, player_id)
        if changes := _relabel(tournament, entry, typed):
            tournament.rulings.create(
                actor=actor, action=Ruling.Action.SET_TEAM, player_id=player_id, detail=changes, reason=reason
            )
        return entry


def _relabel(tournament: Tournament, entry: Entry, typed: Mapping[str, str | None]) -> str:
    """Returns what changed, in words."""
    require_running(tournament)
    require_own_entries(tournament)
    labels = read_labels(tournament, typed)
    changes = " ".join(describe(vars(entry), labels))
    if changes:
        vars(entry).update(labels)
        # A closed round keeps them as they were, so that its archive does not change.
        _with_rounds(tournament).filter(player=entry.player_id, tournament__closed_at=None).update(**labels)
        tournament.save(update_fields=["updated_at"])
        event_log.changed(tournament)
    return changes


def _with_rounds(tournament: Tournament) -> QuerySet[Entry]:
    """Its entries, and those of its rounds if it is a competition."""
    return Entry.objects.filter(Q(tournament=tournament) | Q(tournament__competition=tournament))
