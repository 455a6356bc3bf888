"""Who may see standings, and when."""

from uuid import UUID

from tournaments.locks import lock_as_organizer
from tournaments.models import Ruling, Table, Tournament
from tournaments.permissions import is_entered
from tournaments.selectors import SeenTournament, progress
from tournaments.standings.tables import current_table
from vegas.accounts.models import User
from vegas.exceptions import Problem


def may_see_standings(viewer: User | None, tournament: SeenTournament) -> bool:
    if tournament.state == Tournament.State.CANCELLED:
        return False
    if tournament.is_closed or tournament.standings == Tournament.Standings.LIVE:
        return True
    # Even for an organizer who unlocked the standings before the ranking became `par`.
    if viewer is None or tournament.ranking == "par":
        return False
    if is_entered(tournament):
        after_play = tournament.standings == Tournament.Standings.AFTER_PLAY and tournament.state != "preparing"
        return after_play and all(deal.done for deal in progress(viewer, tournament))
    return tournament.organizing and tournament.insiders.filter(pk=viewer.pk).exists()


def may_follow(organizer: User, tournament: SeenTournament) -> bool:
    """How long a rival plays hints at their score, so an organizer who plays sees it only with the standings."""
    return not is_entered(tournament) or may_see_standings(organizer, tournament)


def table_for(viewer: User | None, tournament: SeenTournament) -> Table:
    _refuse_if_cancelled(tournament)
    if not may_see_standings(viewer, tournament):
        after_play = tournament.standings == Tournament.Standings.AFTER_PLAY and is_entered(tournament)
        when = "you have finished every attempt at every deal" if after_play else "the tournament closes"
        raise Problem("standings_hidden", f"The standings are hidden until {when}.")
    return current_table(tournament)


def unlock_standings(actor: User, tournament_id: UUID, reason: str = "") -> None:
    """Let an organizer read hidden standings, at the price of never playing in the tournament."""
    with lock_as_organizer(actor, tournament_id) as tournament:
        _refuse_if_cancelled(tournament)
        if tournament.is_closed or tournament.standings == Tournament.Standings.LIVE:
            return
        if tournament.ranking == "par":
            raise Problem("standings_hidden", "These standings would give par away, so nobody sees them early.")
        if tournament.entries.filter(player=actor).exists():
            raise Problem("standings_hidden", "An organizer who has entered sees no more than any player.")
        if not tournament.insiders.filter(pk=actor.pk).exists():
            tournament.insiders.add(actor)
            tournament.rulings.create(actor=actor, action=Ruling.Action.READ_STANDINGS, reason=reason)


def _refuse_if_cancelled(tournament: Tournament) -> None:
    if tournament.state == Tournament.State.CANCELLED:
        raise Problem("standings_hidden", "This tournament was cancelled, so it has no standings.")
