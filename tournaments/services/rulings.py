"""An organizer's rulings on players and deals. None sets a score, and each is logged.

After the close, voiding, disqualifying and reinstating issue a new revision of the results.
An impartial organizer may repeat a ruling that an entrant made, which puts it on the players' records.
"""

from datetime import datetime
from uuid import UUID

from django.utils import timezone

from games.models import Game
from games.services import games as game_services
from tournaments import impartiality
from tournaments.locks import lock_as_organizer
from tournaments.models import Entry, Ruling, Tournament
from tournaments.permissions import barred_among, require_games, require_running
from tournaments.selectors import entry_of, numbered_deal, progress
from tournaments.services import closing, event_log, race_times
from tournaments.services.attempts import move_deadlines
from tournaments.services.entries import seat_those_waiting, take_seats
from tournaments.services.tournaments import edit_tournament
from tournaments.standings import record_tables, tables
from vegas.accounts.models import User
from vegas.exceptions import Invalid, Problem

MAX_EXTRA_ATTEMPTS = 100
MAX_EXTRA_SECONDS = 30 * 86400


def extend(actor: User, tournament_id: UUID, closes_at: datetime, reason: str) -> Tournament:
    """Running games get the new deadline. Finished ones stay finished."""
    with lock_as_organizer(actor, tournament_id) as tournament:
        require_running(tournament)
        if closes_at <= tournament.closes_at:
            raise Invalid.field("closes_at", "An extension must be later than the present deadline.")
        return edit_tournament(actor, tournament_id, {"closes_at": closes_at}, reason)


def grant_attempt(actor: User, tournament_id: UUID, player_id: UUID, deal_number: int, reason: str) -> Entry:
    with lock_as_organizer(actor, tournament_id) as tournament:
        entry = _entry_to_favour(actor, tournament, player_id)
        if tournament.rated:
            raise Problem("conflict", "A rated tournament allows one attempt. Void the deal instead.")
        if numbered_deal(tournament, deal_number).void:
            raise Problem("deal_void", "That deal is void.")
        granted = entry.extra_attempts.get(str(deal_number), 0) + 1
        if granted > MAX_EXTRA_ATTEMPTS:
            raise Problem("conflict", f"A player can be granted {MAX_EXTRA_ATTEMPTS} attempts at a deal at most.")
        entry.extra_attempts[str(deal_number)] = granted
        entry.save()
        tournament.save(update_fields=["updated_at"])  # it may gain a caveat, so its ETag must change
        event_log.changed(tournament)
        tournament.rulings.create(
            actor=actor, action=Ruling.Action.GRANT_ATTEMPT, player_id=player_id, deal_number=deal_number, reason=reason
        )
        return entry


def grant_time(actor: User, tournament_id: UUID, player_id: UUID, seconds: int, reason: str) -> Entry:
    """For the game being played and each later one, never past the tournament's deadline. A race stays open for it."""
    with lock_as_organizer(actor, tournament_id) as tournament:
        entry = _entry_to_favour(actor, tournament, player_id)
        if tournament.time_limit is None:
            raise Problem("conflict", "Games here have no time limit. Extend the tournament instead.")
        if not 0 < seconds <= MAX_EXTRA_SECONDS - entry.extra_seconds:
            raise Invalid.field("seconds", f"Grant from 1 to {MAX_EXTRA_SECONDS} seconds in all.")
        _require_use_for_time(tournament, entry)
        entry.extra_seconds += seconds
        entry.save()
        if tournament.is_race and not tournament.awaiting_start:
            tournament.closes_at = max(tournament.closes_at, race_times.end_of(tournament))
        move_deadlines(tournament, only=None if tournament.is_race else entry)
        tournament.save(update_fields=["closes_at", "updated_at"])  # it may gain a caveat, so its ETag must change
        event_log.changed(tournament)
        detail = f"{seconds} more seconds for {'the race' if tournament.is_race else 'each game'}."
        tournament.rulings.create(
            actor=actor, action=Ruling.Action.GRANT_TIME, player_id=player_id, detail=detail, reason=reason
        )
        return entry


def _require_use_for_time(tournament: Tournament, entry: Entry) -> None:
    deals = [deal for deal in progress(entry.player, tournament) if not deal.done]
    if tournament.state == Tournament.State.PREPARING or any(deal.attempts_left for deal in deals):
        return
    if not deals:
        advice = "" if tournament.rated else " Grant an attempt first."
        raise Problem("conflict", f"That player's last game has ended, and more time cannot reopen it.{advice}")
    if not tournament.is_race and all(deal.games[-1].deadline == tournament.closes_at for deal in deals):
        raise Problem("conflict", "That player already has until the deadline. Extend the tournament first.")


def void_deal(actor: User, tournament_id: UUID, deal_number: int, reason: str) -> Tournament:
    with lock_as_organizer(actor, tournament_id) as tournament:
        _require_results(tournament)
        numbered = numbered_deal(tournament, deal_number)
        impartial = impartiality.is_impartial(actor.pk, tournament)
        if numbered.void and (not impartial or deal_number in impartiality.void_on_record(tournament)):
            return tournament
        if not numbered.void and tournament.deals.filter(void=False).count() == 1:
            raise Problem("conflict", "The last deal that counts cannot be voided.")
        numbered.void = True
        numbered.save()
        if impartial:  # otherwise its games still count on their players' records, so they are played out
            games = Game.objects.filter(event=tournament.pk, kind=Game.Kind.TOURNAMENT, deal_number=deal_number)
            game_services.cut_short(games, timezone.now())
        tournament.rulings.create(actor=actor, action=Ruling.Action.VOID_DEAL, deal_number=deal_number, reason=reason)
        _rank_again(tournament)
        return tournament


def disqualify(actor: User, tournament_id: UUID, player_id: UUID, reason: str) -> Entry:
    """Out of the field, but keeping their seat and games, so that it can be undone."""
    with lock_as_organizer(actor, tournament_id) as tournament:
        _require_results(tournament)
        entry = entry_of(tournament, player_id)
        if entry.status == Entry.Status.REMOVED:
            raise Problem("conflict", "That player was removed, and is already out of the field.")
        if entry.status == Entry.Status.ENTERED or _confirms(actor, tournament, entry):
            _rule(actor, tournament, entry, Entry.Status.DISQUALIFIED, Ruling.Action.DISQUALIFY, reason)
        return entry


def remove(actor: User, tournament_id: UUID, player_id: UUID, reason: str = "") -> None:
    """Free the player's seat, or take back their invitation. They cannot rejoin until reinstated."""
    with lock_as_organizer(actor, tournament_id) as tournament:
        require_running(tournament)
        uninvited, _ = tournament.invitations.filter(player=player_id).delete()
        if uninvited and not tournament.entries.filter(player=player_id).exists():
            entry = Entry(tournament=tournament, player_id=player_id)
        elif (entry := entry_of(tournament, player_id)).status != Entry.Status.REMOVED:
            take_seats(tournament, -1)
            seat_those_waiting(tournament)
        elif not _confirms(actor, tournament, entry):
            return
        _rule(actor, tournament, entry, Entry.Status.REMOVED, Ruling.Action.REMOVE, reason)


def reinstate(actor: User, tournament_id: UUID, player_id: UUID, reason: str) -> Entry:
    with lock_as_organizer(actor, tournament_id) as tournament:
        _require_results(tournament)
        entry = entry_of(tournament, player_id)
        if entry.status == Entry.Status.REMOVED:
            if barred := barred_among(tournament, [player_id]):
                raise Problem("conflict", barred[player_id])
            take_seats(tournament, 1)
        if entry.status != Entry.Status.ENTERED or entry.withdrawn or _confirms(actor, tournament, entry):
            entry.withdrawn = False
            _rule(actor, tournament, entry, Entry.Status.ENTERED, Ruling.Action.REINSTATE, reason)
        return entry


def _confirms(actor: User, tournament: Tournament, entry: Entry) -> bool:
    """The entry owes its status to an entrant's ruling, and the actor can put that on the record."""
    out, out_on_record = entry.status != Entry.Status.ENTERED, impartiality.excluded_on_record(tournament)
    return out != (entry.player_id in out_on_record) and impartiality.is_impartial(actor.pk, tournament)


def _entry_to_favour(actor: User, tournament: Tournament, player_id: UUID) -> Entry:
    require_games(tournament)
    require_running(tournament)
    if player_id == actor.pk:
        raise Problem("forbidden", "An organizer cannot grant themselves anything. Ask a co-organizer.")
    entry = entry_of(tournament, player_id)
    if entry.status != Entry.Status.ENTERED:
        raise Problem("conflict", f"That player is {entry.status}. Reinstate them first.")
    return entry


def _require_results(tournament: Tournament) -> None:
    if tournament.state == Tournament.State.CANCELLED:
        raise Problem("not_open", "This tournament was cancelled.")


def _rule(actor: User, tournament: Tournament, entry: Entry, status: str, action: str, reason: str) -> None:
    entry.status = status
    entry.save()
    tournament.rulings.create(actor=actor, action=action, player_id=entry.player_id, reason=reason)
    _rank_again(tournament)


def _rank_again(tournament: Tournament) -> None:
    revised = tournament.is_closed and not tournament.is_competition  # which places its players when it hears of this
    if revised:
        tournament.revision += 1
    tournament.save()  # its new `updated_at` makes provisional standings stale
    if revised:
        tables.publish_final(tournament)
        record_tables.publish(tournament)
        event_log.revised(tournament)
    else:
        event_log.changed(tournament)
        closing.close_early_if_done(tournament)
