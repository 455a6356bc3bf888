"""Who may see and change a tournament, and when. A refusal is raised as a `Problem`."""

from collections.abc import Collection
from typing import Any
from uuid import UUID

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from games.models import Game
from tournaments.codes import read_code
from tournaments.impartiality import who_ruled
from tournaments.models import Entry, Tournament
from tournaments.selectors import SeenTournament, open_qualifier, organizer_ids, progress, seen_by, seen_with_id
from vegas.accounts.models import User
from vegas.db.compiled import compiled
from vegas.exceptions import NotFound, Problem
from vegas.http import rate_limits


def barred_among(tournament: Tournament, player_ids: Collection[UUID]) -> dict[UUID, str]:
    """Organizers who cannot enter, with the reason."""
    insiders = set(_insiders(tournament.pk)).intersection(player_ids)
    barred = dict.fromkeys(insiders, "Whoever has read the hidden standings cannot play.")
    if tournament.rated:
        barred |= dict.fromkeys(
            who_ruled(tournament, player_ids), "Whoever has ruled in a rated tournament cannot play."
        )
        organizers = organizer_ids(tournament).intersection(player_ids)
        barred |= dict.fromkeys(organizers, "An organizer cannot play in their own rated tournament.")
    return barred


@compiled
def _insiders(tournament_id: UUID) -> QuerySet[Any, UUID]:
    return Tournament.insiders.through.objects.filter(tournament=tournament_id).values_list("user", flat=True)


def is_entered(tournament: SeenTournament) -> bool:
    return tournament.entry_status in (Entry.Status.ENTERED, Entry.Status.DISQUALIFIED)


def may_see(tournament: SeenTournament) -> bool:
    public = tournament.visibility == Tournament.Visibility.PUBLIC
    return public or tournament.organizing or tournament.invited or is_entered(tournament)


def visible_tournament(viewer: User | None, tournament_id: UUID) -> SeenTournament:
    viewer_id, is_admin = (viewer.pk, viewer.is_superuser) if viewer else (None, False)
    for tournament in seen_with_id(tournament_id, viewer_id, is_admin):
        if may_see(tournament):
            return tournament
    raise NotFound("tournament")


def organized_tournament(user: User, tournament_id: UUID) -> SeenTournament:
    tournament = visible_tournament(user, tournament_id)
    if not tournament.organizing:
        raise Problem("forbidden", "Only an organizer of this tournament can do that.")
    return tournament


def tournament_by_code(viewer: User | None, code: str, address: str, **also: UUID) -> SeenTournament:
    with rate_limits.WRONG_CODES.on_failure(address, guess=f"tournament {read_code(code)}"):
        if tournament := seen_by(viewer).filter(invite_code=read_code(code), is_duel=False, **also).first():
            return tournament
        raise NotFound("tournament")


def may_read_game(viewer: User | None, game: Game) -> bool:
    """Someone else's: after the close, or as a spectator."""
    counting_in = seen_by(viewer).filter(pk__in=game.attempts.values("tournament"))
    return any(may_see(seen) and (seen.is_closed or may_watch(viewer, seen, game)) for seen in counting_in)


def may_watch(viewer: User | None, tournament: SeenTournament, game: Game) -> bool:
    if tournament.watch != Tournament.Watch.BOARDS or tournament.state != Tournament.State.READY:
        return False
    # The practice game behind a "beat my score" challenge shows its whole deal.
    if game.event != tournament.pk or not game.attempts.filter(entry__status=Entry.Status.ENTERED).exists():
        return False
    if tournament.entry_status is None:
        return True
    # Whatever the entry's status, since a player who is out may be reinstated.
    [mine] = [row for row in progress(viewer, tournament) if row.deal.number == game.deal_number]
    return not mine.attempts_left and all(own.finished_at for own in mine.games)


def require_running(tournament: Tournament) -> None:
    """Preparing, scheduled or open."""
    if tournament.state == Tournament.State.CANCELLED:
        raise Problem("not_open", "This tournament was cancelled.")
    if tournament.is_closed or tournament.closes_at <= timezone.now():
        raise Problem("not_open", "This tournament's deadline has passed.")


def refuse_if_over(tournament_id: UUID) -> None:
    """Before taking the lock, so that latecomers do not queue behind a long close."""
    require_running(_state_of(tournament_id)[0])


@compiled
def _state_of(tournament_id: UUID) -> QuerySet[Tournament]:
    return Tournament.objects.only("state", "closes_at").filter(pk=tournament_id)


def require_games(tournament: Tournament) -> None:
    """A competition's roster is a tournament only for entering."""
    if tournament.is_competition:
        raise Problem("not_found", "This is a competition, whose games are in its rounds. Use /competitions/.")


def require_own_entries(tournament: Tournament) -> None:
    if tournament.competition_id:
        raise Problem("forbidden", "This is a round of a competition, and takes its players from the competition.")


def require_entries_open(tournament: Tournament, *, by_organizer: bool = False) -> None:
    """An organizer may still enter a latecomer in a tournament, but no competition has room for one."""
    require_running(tournament)
    if not tournament.takes_entries and not by_organizer:
        raise Problem("not_open", "Entries have ended.")
    if tournament.is_competition and tournament.rounds.exists() and not open_qualifier(tournament):
        raise Problem("not_open", "This competition is under way, and its entries have ended.")


def require_closed(tournament: Tournament) -> None:
    require_games(tournament)
    if not tournament.is_closed:
        raise Problem("not_closed", f"This waits until the tournament has closed. It is {tournament.status}.")


def may_publish(actor: User) -> bool:
    return actor.is_trusted or {"anyone": True, "accounts": not actor.is_guest}.get(settings.PUBLIC_EVENTS, False)


def require_may_publish(actor: User) -> None:
    if not may_publish(actor):
        who = "staff" if settings.PUBLIC_EVENTS == "staff" else "players with a username and password"
        raise Problem("forbidden", f"On this server only {who} can make an event public. Keep it private.")
