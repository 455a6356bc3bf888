"""The games that a projector shows, and the key that opens a private tournament on it without signing in."""

from collections import Counter
from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.db.models import Max
from django.utils.crypto import constant_time_compare

from games import klondike
from games.models import Game
from tournaments.codes import key_for
from tournaments.models import Tournament
from tournaments.permissions import may_watch
from tournaments.selectors import SeenTournament, seen_by
from tournaments.standings import progress
from vegas.accounts.models import User
from vegas.exceptions import NotFound

BOARDS = 8


def screen_path(tournament: Tournament) -> str:
    return f"/tournaments/{tournament.pk}/screen#{key_for('projector', tournament)}"


def tournament_by_key(viewer: User | None, tournament_id: UUID, key: str) -> SeenTournament:
    tournament = seen_by(viewer).filter(pk=tournament_id).first()
    if tournament is None or not constant_time_compare(key, key_for("projector", tournament)):
        raise NotFound("tournament")
    return tournament


def leading_games(tournament: Tournament, players: int) -> list[Game]:
    """Every game of those with most cards, counting their best at each deal. The leader's come first, by deal."""
    games = progress.watched_games(tournament.pk)
    totals: Counter[UUID] = Counter()
    for player, _, cards in games.values_list("player", "deal_number").annotate(Max("cards")).order_by("player"):
        totals[player] += cards
    place = {player: place for place, (player, _) in enumerate(totals.most_common(players))}
    found = games.filter(player__in=place).order_by("deal_number", "pk")
    return sorted(found, key=lambda game: place[game.player_id])


def boards_of(viewer: User | None, tournament: SeenTournament, games: Sequence[Game]) -> list[dict[str, Any]] | None:
    """For each of the first players of `leading_games`, the game that they are playing or else their last."""
    if tournament.watch != Tournament.Watch.BOARDS:
        return None
    latest: dict[UUID, Game] = {}
    for game in games:
        if game.player_id not in latest or latest[game.player_id].finished_at:
            latest[game.player_id] = game
    ids = [game.pk for game in latest.values()][:BOARDS]
    shown = Game.objects.filter(pk__in=ids).select_related("deal")
    # The key is no way round the rule for an entrant who is signed in.
    if not all(may_watch(viewer, tournament, game) for game in shown):
        return None
    return [{"game": game.pk, "board": klondike.view(game.position())["board"]} for game in shown]
