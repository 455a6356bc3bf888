"""Before a race: entrants say that they are ready, and the host starts it."""

from uuid import UUID

from django.utils import timezone

from tournaments.locks import lock_as_organizer, lock_tournament
from tournaments.models import Entry, Ruling, Tournament
from tournaments.permissions import require_running
from tournaments.services import event_log, race_times
from vegas.accounts.models import User
from vegas.exceptions import Problem


def start_race(actor: User, tournament_id: UUID, reason: str = "") -> Tournament:
    """It opens after the countdown. Starting it again changes nothing."""
    with lock_as_organizer(actor, tournament_id) as tournament:
        _require_race(tournament)
        if tournament.state == Tournament.State.PREPARING:
            raise Problem("not_open", "Its deals are still being prepared. Start it once they are ready.")
        if tournament.competition_id:
            raise Problem("conflict", "This is a round of a competition. Start it from there.")
        if tournament.awaiting_start:
            race_times.count_down(tournament)
            tournament.save()
            tournament.rulings.create(actor=actor, action=Ruling.Action.START, reason=reason)
            event_log.changed(tournament)
        elif tournament.opens_at > timezone.now() + race_times.COUNTDOWN:
            raise Problem("conflict", "This race starts by itself, at the time its players were given. Edit that time.")
        return tournament


def set_ready(player: User, tournament_id: UUID, *, ready: bool) -> None:
    """It only informs the host, who may start without anyone."""
    with lock_tournament(tournament_id, shared=True) as tournament:
        _require_race(tournament)
        entry = tournament.entries.exclude(status=Entry.Status.REMOVED).filter(player=player).first()
        if entry is None:
            raise Problem("not_entered", "Join this race before saying that you are ready.")
        if entry.status == Entry.Status.DISQUALIFIED:
            raise Problem("disqualified", "You are disqualified from this tournament.")
        if tournament.entries.filter(pk=entry.pk).exclude(ready=ready).update(ready=ready):
            event_log.changed(tournament)


def _require_race(tournament: Tournament) -> None:
    if not tournament.is_race:
        raise Problem("conflict", "This tournament is not a race. Its players start whenever they like.")
    require_running(tournament)
