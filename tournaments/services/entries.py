"""Who is in a tournament: joining, inviting, withdrawing."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any
from uuid import UUID

from django.db.models import F, Q, QuerySet
from django.utils import timezone

from tournaments.impartiality import who_ruled
from tournaments.locks import lock_as_organizer, lock_tournament
from tournaments.models import Entry, Invitation, Notice, Ruling, Tournament
from tournaments.permissions import (
    barred_among,
    refuse_if_over,
    require_entries_open,
    require_own_entries,
    require_running,
)
from tournaments.selectors import open_qualifier, organized_by, own_entry
from tournaments.services import closing, event_log, labels
from vegas.accounts.friends import blocked_among
from vegas.accounts.models import User
from vegas.accounts.usernames import find_players
from vegas.db.batches import batches
from vegas.db.compiled import compiled
from vegas.db.locks import locked
from vegas.exceptions import Invalid, Problem

MAX_INVITED_AT_ONCE = 200
#: By player, fields of their entry, such as its team.
Fields = Mapping[UUID, Mapping[str, Any]]


def join(player: User, tournament_id: UUID, typed: Mapping[str, str | None] | None = None) -> bool:
    """True if the player is new. The caller has checked that they may see it, or hold its code.

    `typed` may name a `team` and a `division`.
    """
    if not own_entry(tournament_id, player.pk):
        refuse_if_over(tournament_id)
    # Shared, so that a crowd queues only for the count of seats, and holds up no start.
    with lock_tournament(tournament_id, shared=True) as tournament, locked(f"entry:{tournament_id}:{player.pk}"):
        for known in own_entry(tournament_id, player.pk):
            if known.status == Entry.Status.REMOVED:
                raise Problem("removed", "An organizer removed you from this tournament.")
            if known.withdrawn:
                raise Problem("removed", "You have withdrawn. Only an organizer can bring you back.")
            return False
        _check_may_join(player, tournament)
        _add(tournament, {player.pk: labels.read_labels(tournament, typed or {}) | {"by_choice": True}})
        return True


def join_or_wait(player: User, tournament_id: UUID, typed: Mapping[str, str | None]) -> bool:
    """As `join`, but if it is full the player goes on its waiting list."""
    try:
        return join(player, tournament_id, typed)
    except Problem as refusal:
        if refusal.code != "full" or not Tournament.objects.filter(pk=tournament_id, waiting_list=True).exists():
            raise
    with lock_tournament(tournament_id) as tournament:
        if not (tournament.is_full and tournament.waiting_list) or tournament.entries.filter(player=player).exists():
            return join(player, tournament_id, typed)
        admit(tournament, [player.pk])
        not_waiting = tournament.invitations.filter(player=player, waiting_since=None)
        not_waiting.update(waiting_since=timezone.now(), pending=False, labels=labels.read_labels(tournament, typed))
        return False


def seat_those_waiting(tournament: Tournament) -> None:
    """Fill any free seats in the order of the waiting list. The caller holds the lock alone."""
    waiting = tournament.invitations.filter(waiting_since__isnull=False, player__is_active=True).select_related(
        "player"
    )
    for waiter in waiting.order_by("waiting_since", "pk") if tournament.waiting_list else ():
        if tournament.is_full:
            return
        # The terms may have changed while they waited.
        with suppress(Problem):
            _check_may_join(waiter.player, tournament)
            kept = {key: name for key, name in waiter.labels.items() if name in getattr(tournament, labels.LISTS[key])}
            _add(tournament, {waiter.player_id: kept | {"by_choice": True}}, by=None, notice=Notice.Kind.SEATED)


def _check_may_join(player: User, tournament: Tournament) -> None:
    require_own_entries(tournament)
    require_entries_open(tournament)
    if player.is_guest and not tournament.allow_guests:
        raise Problem("guests_refused", "This tournament takes no guests. Set a username and password first.")
    if tournament.invited_only and not _is_named(player, tournament):
        raise Problem("not_invited", "This tournament is limited to the players it names.")
    if barred := barred_among(tournament, [player.pk]):
        raise Problem("forbidden", barred[player.pk])


def _is_named(player: User, tournament: Tournament) -> bool:
    invited = tournament.invitations.filter(player=player).exists()
    return invited or Tournament.objects.filter(organized_by(player), pk=tournament.pk).exists()


def enter(
    tournament_id: UUID, player_ids: Iterable[UUID], by: User | None, fields: Fields | None = None, **how: object
) -> list[Entry]:
    """Enter players on someone's behalf, all or none, and tell them. Returns the new entries.

    Those who already have an entry, and those whom `barred_among` names, are passed over. `fields` are for the new
    entries, by player, and `how` is for the event log.
    """
    added: list[Entry] = []
    with lock_tournament(tournament_id) as tournament:
        require_entries_open(tournament, by_organizer=True)
        for batch in batches(dict.fromkeys(player_ids), 1000):
            skipped = {*tournament.entries.filter(player__in=batch).values_list("player", flat=True)}
            skipped.update(barred_among(tournament, batch))
            new = {id: (fields or {}).get(id, {}) for id in batch if id not in skipped}
            added += _add(tournament, new, by=by.pk if by else None, **how)
    return added


def take_seats(tournament: Tournament, count: int) -> None:
    """Or give them back, with a negative count."""
    row = Tournament.objects.filter(pk=tournament.pk)
    if tournament.max_players:  # which cannot change under the caller's lock
        row = row.filter(entrant_count__lte=tournament.max_players - count)
    if not row.update(entrant_count=F("entrant_count") + count):
        tournament.refresh_from_db(fields=["entrant_count"])
        raise Problem(
            "full", f"This tournament takes {tournament.max_players} players and has {tournament.entrant_count}."
        )
    tournament.entrant_count += count


@compiled
def _unanswered(tournament_id: UUID) -> QuerySet[Invitation, int]:
    waiting = Invitation.objects.filter(Q(pending=True) | Q(waiting_since__isnull=False), tournament=tournament_id)
    return waiting.values_list("pk", flat=True)[:1]


def _add(tournament: Tournament, fields: Fields, **how: object) -> list[Entry]:
    player_ids = list(fields)
    entries = Entry.objects.bulk_create(Entry(tournament=tournament, player_id=id, **fields[id]) for id in fields)
    if _unanswered(tournament.pk):
        tournament.invitations.filter(player__in=player_ids).update(pending=False, waiting_since=None)
    if tournament.is_competition and (qualifier := open_qualifier(tournament)):
        with lock_tournament(qualifier.pk, shared=True) as qualifier:
            require_running(qualifier)
            _add(qualifier, fields)
    event_log.entered(tournament, entries, **how)
    if who_ruled(tournament, player_ids):  # it gains a caveat, so its ETag must change
        Tournament.objects.filter(pk=tournament.pk).update(updated_at=timezone.now())
    take_seats(tournament, len(player_ids))  # last, since it holds the tournament's row until the commit
    return entries


def withdraw(player: User, tournament_id: UUID) -> None:
    """Leave before starting a game, leave the waiting list or decline an invitation. The player may come back.

    A competition under way can be left at any time, but for good.
    """
    with lock_tournament(tournament_id) as tournament:
        require_running(tournament)
        require_own_entries(tournament)
        if tournament.waiting_list:
            tournament.save(update_fields=["updated_at"])  # those behind move up, so its ETag must change
        declined = tournament.invitations.filter(player=player).update(pending=False, waiting_since=None)
        if entry := tournament.entries.filter(player=player, status=Entry.Status.ENTERED).first():
            if tournament.rounds.exists():
                retire(player, tournament, entry)
                return
            if entry.attempts.exists():
                raise Problem("already_started", "You have seen a deal, so your entry stands.")
            entry.delete()
            take_seats(tournament, -1)
            if tournament.is_duel:  # only the wait for a live rival has no game
                closing.mark_cancelled(tournament, None, "Its player stopped waiting.")
                return
            event_log.changed(tournament)
            if who_ruled(tournament, [player.pk]):
                tournament.former_entrants.add(player)
            if (tournament.invited_only or tournament.rematch_of_id) and not declined:
                admit(tournament, [player.pk])
            seat_those_waiting(tournament)
        elif not declined:
            raise Problem("not_entered", "You have no entry to withdraw and no invitation to decline.")
        closing.close_early_if_done(tournament)


def retire(actor: User, roster: Tournament, entry: Entry, reason: str = "") -> None:
    """From a competition under way, whose lock the caller holds. They keep their results, and are paired no more."""
    if roster.entries.filter(pk=entry.pk, withdrawn=False).update(withdrawn=True):
        roster.rulings.create(actor=actor, action=Ruling.Action.WITHDRAW, player_id=entry.player_id, reason=reason)
        roster.save(update_fields=["updated_at"])
        event_log.changed(roster)


def invite(actor: User, tournament_id: UUID, usernames: Sequence[str]) -> None:
    """Whoever declined is asked again. Across a block it is declined unseen, so that the block is not revealed."""
    with lock_as_organizer(actor, tournament_id) as tournament:
        require_running(tournament)
        require_own_entries(tournament)
        named = _ids_of(actor, usernames) - {actor.pk}
        named -= {*tournament.entries.filter(player__in=named).values_list("player", flat=True)}
        # Everyone is logged, since who was already waiting and who was not could give a block away.
        lines = (Ruling(tournament=tournament, actor=actor, action=Ruling.Action.INVITE, player_id=id) for id in named)
        Ruling.objects.bulk_create(lines)
        named -= {*tournament.invitations.filter(player__in=named, pending=True).values_list("player", flat=True)}
        admit(tournament, named)
        asked = named - blocked_among(actor, named)
        tournament.invitations.filter(player__in=asked).update(pending=True)
        Notice.objects.filter(tournament=tournament, player__in=asked, kind=Notice.Kind.INVITATION).delete()
        event_log.invited(tournament, asked, by=actor)


def enter_own_players(app: User, tournament_id: UUID, names: Sequence[str]) -> None:
    """An app speaks for its players, so they need not accept."""
    with lock_as_organizer(app, tournament_id) as tournament:
        require_own_entries(tournament)
        added = enter(tournament_id, sorted(_ids_of(app, names)), by=app)
        line = {"tournament": tournament, "actor": app, "action": Ruling.Action.INVITE}
        Ruling.objects.bulk_create(Ruling(player_id=entry.player_id, **line) for entry in added)


def admit(tournament: Tournament, player_ids: Iterable[UUID]) -> None:
    """Let them see it and join without its code. They are neither told nor waited for."""
    invitations = (Invitation(tournament=tournament, player_id=id, pending=False) for id in player_ids)
    Invitation.objects.bulk_create(invitations, ignore_conflicts=True)


def _ids_of(actor: User, usernames: Sequence[str]) -> set[UUID]:
    found = find_players(User.objects.known_to(actor).filter(is_active=True), usernames)
    if unknown := [name for name in usernames if name not in found]:
        raise Invalid({"players": [f"There is no player named {name}." for name in unknown]})
    return {player.pk for player in found.values()}
