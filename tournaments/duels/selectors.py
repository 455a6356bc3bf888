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
from vegas.db.compiled import compiled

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
    mine = {attempt.tournament_id: game_services.finish_if_overdue(attempt.game) for attempt in _own(ids, player.pk)}
    theirs = {attempt.tournament_id: attempt.game for attempt in _of_rivals(closed, player.pk)}
    rivals = {entry.tournament_id: entry.player for entry in _rivals(ids, player.pk)}
    outcomes, changes = _outcomes(player, closed), duel_ratings.changes_in(player, closed) if closed else {}
    return [
        Duel(duel, mine.get(id), rivals.get(id), theirs.get(id), outcomes.get(id), changes.get(id))
        for id, duel in zip(ids, tournaments, strict=True)
    ]


@compiled
def _own(ids: list[UUID], player_id: UUID) -> QuerySet[Attempt]:
    return Attempt.objects.select_related("game__deal").filter(tournament__in=ids, entry__player=player_id)


@compiled
def _of_rivals(ids: list[UUID], player_id: UUID) -> QuerySet[Attempt]:
    return Attempt.objects.select_related("game__deal").filter(tournament__in=ids).exclude(entry__player=player_id)


@compiled
def _rivals(ids: list[UUID], player_id: UUID) -> QuerySet[Entry]:
    return Entry.objects.filter(tournament__in=ids).exclude(player=player_id).select_related("player")


@compiled
def _ranks(ids: list[UUID]) -> QuerySet[Standing, tuple[UUID, UUID, int]]:
    rows = Standing.objects.final().filter(table__tournament__in=ids)
    return rows.values_list("table__tournament", "entry__player", "rank")


def _outcomes(player: User, closed: list[UUID]) -> dict[UUID, str]:
    my_ranks, their_ranks = {}, {}
    for id, ranked, rank in _ranks(closed):
        if ranked == player.pk:
            my_ranks[id] = rank
        else:
            their_ranks[id] = rank
    return {id: _outcome(rank, their_ranks[id]) for id, rank in my_ranks.items() if id in their_ranks}


def _outcome(my_rank: int, their_rank: int) -> str:
    if my_rank == their_rank:
        return "tied"
    return "won" if my_rank < their_rank else "lost"
