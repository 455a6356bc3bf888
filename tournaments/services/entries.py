"""Who is in a tournament: joining, inviting, withdrawing."""

from collections.abc import Iterable, Sequence
from uuid import UUID

from django.db.models import F, Q
from django.utils import timezone

from tournaments.impartiality import who_ruled
from tournaments.locks import lock_as_organizer, lock_tournament
from tournaments.models import Entry, Invitation, Notice, Ruling, Tournament
from tournaments.permissions import barred_among, refuse_if_over, require_running
from tournaments.selectors import organized_by
from tournaments.services import closing, event_log
from vegas.accounts.friends import blocked_among
from vegas.accounts.models import User
from vegas.accounts.usernames import find_by_usernames
from vegas.db.batches import batches
from vegas.db.locks import locked
from vegas.exceptions import Invalid, Problem

MAX_INVITED_AT_ONCE = 200


def join(player: User, tournament_id: UUID) -> bool:
    """True if the player is new. The caller has checked that they may see it, or hold its code."""
    entry = Entry.objects.filter(tournament=tournament_id, player=player)
    if not entry.exists():
        refuse_if_over(tournament_id)
    # Shared, so that a crowd queues only for the count of seats, and holds up no start.
    with lock_tournament(tournament_id, shared=True) as tournament, locked(f"entry:{tournament_id}:{player.pk}"):
        if status := entry.values_list("status", flat=True).first():
            if status == Entry.Status.REMOVED:
                raise Problem("removed", "An organizer removed you from this tournament.")
            return False
        require_running(tournament)
        if player.is_guest and not tournament.allow_guests:
            raise Problem("guests_refused", "This tournament takes no guests. Set a username and password first.")
        if tournament.invited_only and not _is_named(player, tournament):
            raise Problem("not_invited", "This tournament is limited to the players it names.")
        if barred := barred_among(tournament, [player.pk]):
            raise Problem("forbidden", barred[player.pk])
        _add(tournament, [player.pk])
        return True


def _is_named(player: User, tournament: Tournament) -> bool:
    invited = tournament.invitations.filter(player=player).exists()
    return invited or Tournament.objects.filter(organized_by(player), pk=tournament.pk).exists()


def enter(tournament_id: UUID, player_ids: Iterable[UUID], by: User | None) -> list[Entry]:
    """Enter players on someone's behalf, all or none, and tell them. Returns the new entries.

    Those who already have an entry, and those whom `barred_among` names, are passed over.
    """
    added: list[Entry] = []
    with lock_tournament(tournament_id) as tournament:
        require_running(tournament)
        for batch in batches(dict.fromkeys(player_ids), 1000):
            skipped = {*tournament.entries.filter(player__in=batch).values_list("player", flat=True)}
            skipped.update(barred_among(tournament, batch))
            new = [id for id in batch if id not in skipped]
            added += _add(tournament, new, by=by.pk if by else None)
    return added


def take_seats(tournament: Tournament, count: int) -> None:
    """Or give them back, with a negative count."""
    room = Q(max_players=None) | Q(max_players__gte=F("entrant_count") + count)
    if not Tournament.objects.filter(room, pk=tournament.pk).update(entrant_count=F("entrant_count") + count):
        tournament.refresh_from_db(fields=["entrant_count"])
        raise Problem(
            "full", f"This tournament takes {tournament.max_players} players and has {tournament.entrant_count}."
        )
    tournament.entrant_count += count


def _add(tournament: Tournament, player_ids: Sequence[UUID], **how: UUID | None) -> list[Entry]:
    entries = Entry.objects.bulk_create(Entry(tournament=tournament, player_id=id) for id in player_ids)
    tournament.invitations.filter(player__in=player_ids).update(pending=False)
    event_log.entered(tournament, entries, **how)
    if who_ruled(tournament, player_ids):  # it gains a caveat, so its ETag must change
        Tournament.objects.filter(pk=tournament.pk).update(updated_at=timezone.now())
    take_seats(tournament, len(player_ids))  # last, since it holds the tournament's row until the commit
    return entries


def withdraw(player: User, tournament_id: UUID) -> None:
    """Leave before starting a game, or decline an invitation. Either way the player may still come back."""
    with lock_tournament(tournament_id) as tournament:
        require_running(tournament)
        declined = tournament.invitations.filter(player=player).update(pending=False)
        if entry := tournament.entries.filter(player=player, status=Entry.Status.ENTERED).first():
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
        elif not declined:
            raise Problem("not_entered", "You have no entry to withdraw and no invitation to decline.")
        closing.close_early_if_done(tournament)


def invite(actor: User, tournament_id: UUID, usernames: Sequence[str]) -> None:
    """Whoever declined is asked again. Across a block it is declined unseen, so that the block is not revealed."""
    with lock_as_organizer(actor, tournament_id) as tournament:
        require_running(tournament)
        named = _ids_of(usernames) - {actor.pk}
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


def admit(tournament: Tournament, player_ids: Iterable[UUID]) -> None:
    """Let them see it and join without its code. They are neither told nor waited for."""
    invitations = (Invitation(tournament=tournament, player_id=id, pending=False) for id in player_ids)
    Invitation.objects.bulk_create(invitations, ignore_conflicts=True)


def _ids_of(usernames: Sequence[str]) -> set[UUID]:
    found = find_by_usernames(User.objects.filter(is_active=True), usernames)
    if unknown := [name for name in usernames if name not in found]:
        raise Invalid({"players": [f"There is no player named {name}." for name in unknown]})
    return {player.pk for player in found.values()}
