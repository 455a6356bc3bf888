"""Hints in a practice game, which counts them."""

from uuid import UUID

from django.db.models import F

from games import klondike
from games.analysis import quotas
from games.analysis.models import ExpertHint
from games.models import Game
from games.services import games as game_services
from vegas.accounts.models import User
from vegas.db.locks import locked
from vegas.exceptions import Problem

_FINISHED = "This game has ended. Ask for its review instead."


def simple_hint(player: User, game_id: UUID) -> klondike.Hint:
    game = _practice_game(player, game_id)
    _count_hint(game)
    return klondike.hint(game.position())


def expert_hint(player: User, game_id: UUID) -> ExpertHint:
    """The job for the game's present position. It is ordered, and counted, the first time of asking."""
    game = _practice_game(player, game_id)
    present = ExpertHint.objects.filter(game=game, move_count=game.move_count)
    if hint := present.first():
        return hint
    quotas.check_quota(player)
    with locked(f"expert hint:{game.pk}"):
        if hint := present.first():
            return hint
        _count_hint(game)
        ExpertHint.objects.filter(game=game).delete()
        return ExpertHint.objects.create(game=game, move_count=game.move_count, player=player)


def _practice_game(player: User, game_id: UUID) -> Game:
    game = game_services.own_game(player, game_id)
    if game.kind != Game.Kind.PRACTICE:
        raise Problem("forbidden", "Hints are for practice games only.")
    if game.finished_at:
        raise Problem("game_finished", _FINISHED)
    return game


def _count_hint(game: Game) -> None:
    if not game_services.if_playing(game.pk).update(hints=F("hints") + 1):
        raise Problem("game_finished", _FINISHED)
