"""Unranked play on a closed tournament's deals, and where it would have placed."""

from itertools import chain
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from games.models import Game
from games.services import games as game_services
from tournaments.models import Tournament
from tournaments.permissions import require_closed
from tournaments.selectors import numbered_deal
from tournaments.standings.ranking import Result, rank, scale_of
from tournaments.standings.results import MICROSECOND, format_of, results_of
from tournaments.standings.tables import current_table
from vegas.accounts.models import User
from vegas.db.locks import locked
from vegas.exceptions import Problem

#: Entrants times deals. Past this, ranking the whole field is too much work for one request.
RANKED_AGAIN_UP_TO = 20_000


class Placing(NamedTuple):
    rank: int
    field: int
    points: float
    cards: list[int | None]


def start_late_game(player: User, tournament: Tournament, deal_number: int) -> tuple[Game, bool]:
    """The late game being played on that deal, or else a new one, and whether it is new."""
    require_closed(tournament)
    deal = numbered_deal(tournament, deal_number).deal
    with locked(f"late:{player.pk}"):
        if game := _late_games(player, tournament).filter(deal_number=deal_number, finished_at=None).first():
            return game, False
        labels = {"kind": Game.Kind.LATE, "event": tournament.pk, "deal_number": deal_number}
        return game_services.start_game(
            player, deal, tournament.rules, open_cards=tournament.play == "offline", **labels
        ), True


def late_placing(player: User, tournament: Tournament) -> Placing:
    """With the player's best late game on each deal in place of their own. Nothing is stored."""
    require_closed(tournament)
    me = tournament.entries.filter(player=player).values_list("pk", flat=True).first() or 0
    late = [
        Result(me, game.deal_number, game.cards, game.move_count, (game.finished_at - game.started_at) // MICROSECOND)
        for game in _late_games(player, tournament).defer("log", "log_times", "snapshot").order_by("started_at")
        if game.finished_at and game.deal_number
    ]
    if not late:
        raise Problem("not_finished", "Finish a late game first.")
    small = tournament.entrant_count * tournament.deal_count <= RANKED_AGAIN_UP_TO
    return (_rank_again if small else _slot_in)(tournament, me, late)


def _slot_in(tournament: Tournament, me: int, late: list[Result]) -> Placing:
    """Exact points, placed among the stored ones. It leaves out tiebreaks and the change to rivals' matchpoints."""
    format, table = format_of(tournament), current_table(tournament)
    official = table.rows.filter(entry=me).first()
    spreads = {int(deal): spread for deal, spread in table.spreads.items()}
    cards: list[int | None] = official.cards if official else [None] * format.deal_count
    for deal, spread in spreads.items():
        if replayed := [result.cards or 0 for result in late if result.deal == deal]:
            if (before := cards[deal - 1]) is not None:
                spread[before] -= 1
            cards[deal - 1] = best = max(replayed)
            spread[best] += 1
    field = table.size + (official is None)
    scale = scale_of(format, spreads, field)
    points = scale.points(sum(worths[cards[deal - 1] or 0] for deal, worths in scale.worths.items()))
    return Placing(1 + table.rows.filter(points__gt=points).exclude(entry=me).count(), field, points, cards)


def _rank_again(tournament: Tournament, me: int, late: list[Result]) -> Placing:
    replayed = {result.deal for result in late}
    real = (r for r in results_of(tournament, timezone.now()) if not (r.player == me and r.deal in replayed))
    rows = rank(format_of(tournament), chain(real, late)).rows
    mine = next(row for row in rows if row.player == me)
    return Placing(mine.rank, len(rows), mine.points, [result.cards if result else None for result in mine.counted])


def _late_games(player: User, tournament: Tournament) -> QuerySet[Game]:
    return player.games.filter(event=tournament.pk, kind=Game.Kind.LATE)
