"""Entering the people of a list: all of them, or none."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from uuid import UUID

from tournaments.desk.models import Link, ListedAddress
from tournaments.desk.spreadsheets.entrant_lists import Sheet
from tournaments.desk.spreadsheets.matching import BATCH, Action, Outcome, match
from tournaments.locks import lock_as_organizer
from tournaments.models import Entry, Ruling, Tournament
from tournaments.permissions import organized_tournament, require_entries_open, require_own_entries
from tournaments.services import entries, labels
from tournaments.services import tournaments as tournament_services
from vegas.accounts.models import User
from vegas.accounts.signup import new_guest


@dataclass(frozen=True)
class Preview:
    rows: Sequence[Outcome]
    #: What the organizer should know about the list as a whole.
    notes: Sequence[str]
    #: Faults of the list as a whole.
    problems: Sequence[str]
    imported: bool = False
    #: How the file was read.
    sheet: Sheet | None = None

    @cached_property
    def counts(self) -> dict[str, int]:
        """Rows, for every `Action`."""
        counted = Counter(row.action for row in self.rows)
        return {action.value: counted[action] for action in Action}

    @property
    def errors(self) -> list[Outcome]:
        return [row for row in self.rows if row.action == Action.ERROR]

    @property
    def ok(self) -> bool:
        return not (self.problems or self.counts[Action.ERROR])

    @property
    def added(self) -> int:
        return self.counts[Action.GUEST] + self.counts[Action.ACCOUNT]

    @property
    def summary(self) -> str:
        counted = (f"{action.label}: {self.counts[action]}." for action in Action if self.counts[action])
        return " ".join(counted)


def preview_import(actor: User, tournament_id: UUID, sheet: Sheet) -> Preview:
    """What `import_entrants` would do now."""
    return _preview(actor, organized_tournament(actor, tournament_id), sheet)


def import_entrants(actor: User, tournament_id: UUID, sheet: Sheet, *, limit_to_list: bool) -> Preview:
    """Changes nothing unless the result is `ok`. `limit_to_list` keeps newcomers out, and removes nobody."""
    with lock_as_organizer(actor, tournament_id) as tournament:
        preview = _preview(actor, tournament, sheet)
        if not preview.ok:
            return preview
        _make_guests(tournament, [row for row in preview.rows if row.action == Action.GUEST])
        _mend_listed(tournament, preview.rows, respell=not sheet.assumed_encoding)
        _keep_addresses(tournament, preview.rows)
        entering = (row for row in preview.rows if row.action in (Action.GUEST, Action.ACCOUNT))
        new = {row.player_id: row.labels for row in entering if row.player_id}
        entries.enter(tournament_id, new, actor, new)
        _move_to_teams(actor, tournament, preview.rows)
        tournament.rulings.create(actor=actor, action=Ruling.Action.IMPORT_ENTRANTS, detail=preview.summary)
        if limit_to_list:
            tournament_services.edit_tournament(actor, tournament_id, {"invited_only": True}, "Limited to its list.")
        return replace(preview, imported=True)


def _preview(actor: User, tournament: Tournament, sheet: Sheet) -> Preview:
    require_own_entries(tournament)
    require_entries_open(tournament, by_organizer=True)
    rows, notes, problems = match(actor, tournament, sheet.rows), list(sheet.notes), []
    preview = Preview(rows, notes, [], sheet=sheet)
    listed = {row.player_id for row in rows}
    seated = tournament.entries.exclude(status=Entry.Status.REMOVED).values_list("player", flat=True)
    if unlisted := len(set(seated) - listed):
        notes.append(f"Entrants who are not on this list stay entered: {unlisted}.")
    if tournament.max_players is not None and tournament.entrant_count + preview.added > tournament.max_players:
        problems.append(
            f"This tournament takes {tournament.max_players} players and has {tournament.entrant_count}, "
            f"but the list adds {preview.added}. Raise the limit or shorten the list."
        )
    return replace(preview, problems=problems)


def _make_guests(tournament: Tournament, rows: Sequence[Outcome]) -> None:
    guests = User.objects.bulk_create([new_guest(row.name) for row in rows], BATCH)
    links = []
    for row, guest in zip(rows, guests, strict=True):
        row.player_id = guest.pk
        links.append(Link(tournament=tournament, player=guest, name=row.name, email=row.email))
    Link.objects.bulk_create(links, BATCH)


def _move_to_teams(actor: User, tournament: Tournament, rows: Sequence[Outcome]) -> None:
    """Those who had entered before. An empty cell leaves a player where they are."""
    wanted = {row.player_id: row.labels for row in rows if row.action == Action.ALREADY and row.labels}
    for entry in tournament.entries.values("player", *labels.LISTS) if wanted else ():
        if not wanted.get(entry["player"], {}).items() <= entry.items():
            labels.assign(actor, tournament.pk, entry["player"], "By an imported list.", **wanted[entry["player"]])


def _keep_addresses(tournament: Tournament, rows: Sequence[Outcome]) -> None:
    """Of those whom no list of this tournament made."""
    made = set(tournament.links.values_list("player", flat=True))
    addresses = (
        ListedAddress(tournament=tournament, player_id=row.player_id, email=row.email)
        for row in rows
        if row.action in (Action.ACCOUNT, Action.ALREADY) and row.email and row.player_id and row.player_id not in made
    )
    ListedAddress.objects.bulk_create(addresses, BATCH, ignore_conflicts=True)


def _mend_listed(tournament: Tournament, rows: Sequence[Outcome], *, respell: bool) -> None:
    """Give guests of an earlier list the address that it lacked, and the name that it garbled."""
    again = {row.player_id: row for row in rows if row.action == Action.ALREADY and (row.email or row.garbled_as)}
    if not again:
        return
    links, guests = [], []
    for link in tournament.links.select_related("player").iterator(BATCH):
        if (row := again.get(link.player_id)) is None:
            continue
        before = link.name, link.email
        link.email = link.email or row.email
        if respell and row.garbled_as:
            link.name = row.name
            if link.player.is_guest and link.player.name == row.garbled_as:
                link.player.name = row.name
                guests.append(link.player)
        if (link.name, link.email) != before:
            links.append(link)
    Link.objects.bulk_update(links, ["name", "email"], BATCH)
    User.objects.bulk_update(guests, ["name"], BATCH)
