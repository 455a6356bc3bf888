"""An entrant's games: starting them, and their deadlines."""

from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import F, QuerySet, Value
from django.db.models.functions import Least
from django.utils import timezone

from games.models import Game
from games.services import games as game_services
from tournaments.locks import lock_tournament
from tournaments.models import Attempt, Entry, Tournament
from tournaments.permissions import refuse_if_over, require_running
from tournaments.selectors import numbered_deal, own_entry
from vegas.accounts.models import User
from vegas.db.compiled import compiled
from vegas.exceptions import Problem


def start_attempt(player: User, tournament_id: UUID, deal_number: int) -> tuple[Game, bool]:
    """The game being played on that deal, or else a new one, and whether it is new."""
    refuse_if_over(tournament_id)
    with lock_tournament(tournament_id, shared=True) as tournament:
        # The entry's lock makes one attempt of ten parallel starts.
        entry = next(iter(own_entry(tournament_id, player.pk, locked=True)), None)
        if entry is None or entry.status == Entry.Status.REMOVED:
            raise Problem("not_entered", "Join this tournament before starting a game.")
        if entry.status == Entry.Status.DISQUALIFIED:
            raise Problem("disqualified", "You are disqualified from this tournament.")
        if entry.withdrawn:
            raise Problem("not_entered", "You have withdrawn from this competition.")
        now = timezone.now()
        require_running(tournament)
        if tournament.state == Tournament.State.PREPARING:
            raise Problem("not_open", "This tournament's deals are still being prepared.")
        if tournament.awaiting_start:
            raise Problem("not_open", "This opens when its host starts it.")
        if now < tournament.opens_at:
            raise Problem("not_open", f"This tournament opens at {tournament.opens_at.isoformat()}.")
        numbered = numbered_deal(tournament, deal_number)
        if numbered.void:
            raise Problem("deal_void", "An organizer voided this deal. It counts for nobody.")

        spent = _attempts_at(entry.pk, deal_number)
        if spent and (latest := game_services.finish_if_overdue(spent[-1].game)).finished_at is None:
            return latest, False
        if len(spent) >= entry.attempts_allowed(tournament, deal_number):
            raise Problem("no_attempts_left", "You have used every attempt at this deal.")
        # A race has one clock, whenever its player turns up.
        started_at = tournament.opens_at if tournament.is_race else now
        deadline = _deadline(tournament, entry, started_at)
        if deadline <= now:
            raise Problem("not_open", "Your time in this race has run out.")
        game = game_services.start_game(
            player,
            numbered.deal,
            tournament.rules,
            kind=Game.Kind.TOURNAMENT,
            open_cards=tournament.play == Tournament.Play.OFFLINE,
            event=tournament.pk,
            deal_number=deal_number,
            awaited=True,
            started_at=started_at,
            deadline=deadline,
        )
        Attempt.objects.create(
            entry=entry, tournament=tournament, deal_number=deal_number, number=len(spent) + 1, game=game
        )
        return game, True


@compiled
def _attempts_at(entry_id: int, deal_number: int) -> QuerySet[Attempt]:
    return (
        Attempt.objects.filter(entry=entry_id, deal_number=deal_number).select_related("game__deal").order_by("number")
    )


def _deadline(tournament: Tournament, entry: Entry, start: datetime) -> datetime:
    if tournament.time_limit is None:
        return tournament.closes_at
    return min(tournament.closes_at, tournament.time_up(start, entry.extra_seconds))


def move_deadlines(tournament: Tournament, only: Entry | None = None) -> None:
    """After an extension or a grant of time. A game whose deadline has passed is not reopened."""
    running = Game.objects.filter(event=tournament.pk, finished_at=None, deadline__gt=timezone.now())
    if tournament.time_limit is None:
        running.update(deadline=tournament.closes_at)
        return
    entries = tournament.entries.filter(pk=only.pk) if only else tournament.entries.all()
    for extra in entries.values_list("extra_seconds", flat=True).distinct():
        time_up = F("started_at") + timedelta(seconds=tournament.time_limit + extra)
        theirs = running.filter(player__in=entries.filter(extra_seconds=extra).values("player"))
        theirs.update(deadline=Least(time_up, Value(tournament.closes_at)))
