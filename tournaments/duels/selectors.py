"""Duels as one of their two players sees them."""

from collections.abc import Sequence
from typing import NamedTuple
from uuid import UUID

from django.db.models import QuerySet

from games.models import Game
from games.services import games as game_services
from tournaments.models import Attempt, Entry, Standing
from tournaments.people import duel_ratings
from tournaments.selectors import SeenTournament, entered_by, seen_by
from vegas.accounts.models import User

OUTCOMES = ["won", "lost", "tied"]


class Duel(NamedTuple):
    tournament: SeenTournament
    game: Game | None
    rival: User | None
    rival_game: Game | None
    outcome: str | None
    rating_change: int | None


def duels_of(player: User) -> QuerySet[SeenTournament]:
    return seen_by(player).filter(entered_by(player), is_duel=True)


def describe(player: User, tournaments: Sequence[SeenTournament]) -> list[Duel]:
    """In the same number of queries for any number of duels. The rival's game shows only after the close."""
    ids = [tournament.pk for tournament in tournaments]
    closed = [tournament.pk for tournament in tournaments if tournament.is_closed]
    game_services.finish_overdue_without_waiting(player.games.filter(event__in=ids))
    attempts = Attempt.objects.select_related("game__deal")
    mine = {a.tournament_id: a.game for a in attempts.filter(tournament__in=ids, entry__player=player)}
    theirs = {a.tournament_id: a.game for a in attempts.filter(tournament__in=closed).exclude(entry__player=player)}
    others = Entry.objects.filter(tournament__in=ids).exclude(player=player).select_related("player")
    rivals = {entry.tournament_id: entry.player for entry in others}
    outcomes, changes = _outcomes(player, closed), duel_ratings.changes_in(player, closed)
    return [
        Duel(duel, mine.get(id), rivals.get(id), theirs.get(id), outcomes.get(id), changes.get(id))
        for id, duel in zip(ids, tournaments, strict=True)
    ]


def _outcomes(player: User, closed: Sequence[UUID]) -> dict[UUID, str]:
    my_ranks, their_ranks = {}, {}
    rows = Standing.objects.final().filter(table__tournament__in=closed)
    for id, ranked, rank in rows.values_list("table__tournament", "entry__player", "rank"):
        if ranked == player.pk:
            my_ranks[id] = rank
        else:
            their_ranks[id] = rank
    return {id: _outcome(rank, their_ranks[id]) for id, rank in my_ranks.items() if id in their_ranks}


def _outcome(my_rank: int, their_rank: int) -> str:
    if my_rank == their_rank:
        return "tied"
    return "won" if my_rank < their_rank else "lost"
