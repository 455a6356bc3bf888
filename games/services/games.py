"""Starting and ending games. Moves are in `games.services.moves`."""

from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import Case, F, QuerySet, When
from django.utils import timezone
from django.utils.module_loading import import_string

from games import klondike
from games.models import Deal, Game
from games.representation import game_json
from vegas.accounts.models import User
from vegas.exceptions import NotFound, Problem

PRACTICE_IDLE_LIMIT = timedelta(days=7)
BATCH = 1000


def start_game(player: User, deal: Deal, rules: klondike.Rules, **terms: Any) -> Game:
    """`terms` are fields of `Game`, such as its kind and deadline."""
    position = klondike.Position(deal.open().layout, rules)
    return Game.objects.create(player=player, deal=deal, rules=rules, snapshot=klondike.snapshot(position), **terms)


@transaction.atomic
def start_practice(player: User, deal: Deal, rules: klondike.Rules) -> Game:
    deal.revealed = not deal.picked_by_server
    deal.save()
    return start_game(player, deal, rules)


def own_game(player: User, game_id: UUID) -> Game:
    game = _find(game_id)
    if game.player_id != player.pk:
        raise NotFound("game")
    return finish_if_overdue(game)


def readable_game(viewer: User | None, game_id: UUID) -> Game:
    game = _find(game_id)
    if viewer and game.player_id == viewer.pk:
        return finish_if_overdue(game)
    if not import_string(settings.GAME_AUDIENCE)(viewer, game):
        raise NotFound("game")
    game = finish_if_overdue(game)
    if not game.deal_known:
        game.open_cards = False  # offline play trusts the player's own client with them, and no spectator
    return game


def _find(game_id: UUID) -> Game:
    try:
        return Game.objects.select_related("deal").get(pk=game_id)
    except Game.DoesNotExist:
        raise NotFound("game") from None


def finish_if_overdue(game: Game) -> Game:
    """The game, finished first if its deadline has passed, so that no reply depends on the sweep."""
    now = timezone.now()
    if game.is_overdue(now):
        finish_overdue_without_waiting(Game.objects.filter(pk=game.pk))
        game = _find(game.pk)
    if game.is_overdue(now):
        game.finished_at = game.deadline  # a close holds its row, and is storing just this
    return game


def finish_overdue_without_waiting(games: QuerySet[Game]) -> None:
    """Finish those past their deadline, without waiting for any that another transaction holds."""
    _finish_all(games.filter(deadline__lte=timezone.now()), at=F("deadline"))


def finish(player: User, game_id: UUID, at: int | None = None) -> Game:
    """End the game as it stands. With `at`, only if it holds exactly that many moves."""
    while True:
        game = own_game(player, game_id)
        if game.finished_at:
            return game
        if at is not None and at != game.move_count:
            raise out_of_step(game, at)
        now = timezone.now()
        unchanged = if_playing(game.pk).filter(move_count=game.move_count)
        if unchanged.exclude(deadline__lte=now).update(finished_at=now):
            game.finished_at = now
            return game


def if_playing(game_id: UUID) -> QuerySet[Game]:
    """The game unless it has finished, found by its id.

    Statistics taken at a quiet time say that nobody is playing. Given a plain `finished_at IS NULL`, PostgreSQL then
    prefers the index of games being played, and reads all of it for each request of the next tournament.
    """
    return Game.objects.alias(playing=Case(When(finished_at=None, then=1))).filter(pk=game_id, playing=1)


def out_of_step(game: Game, at: int) -> Problem:
    detail = f"The game holds {game.move_count} moves, and your request from move {at} does not agree with them."
    return Problem("out_of_step", f"{detail} Resume from `game`.", game=game_json(game, with_log=True))


def finish_overdue(games: QuerySet[Game]) -> int:
    """Waits for a move being written, so once this commits the results can no longer change."""
    return games.filter(finished_at=None, deadline__lte=timezone.now()).update(finished_at=F("deadline"))


def cut_short(games: QuerySet[Game], now: datetime) -> None:
    games.filter(finished_at=None, deadline__gt=now).update(deadline=now)


def sweep_idle_practice() -> None:
    """Quitting never hides a loss."""
    now = timezone.now()
    _finish_all(Game.objects.filter(deadline=None, moved_at__lte=now - PRACTICE_IDLE_LIMIT), at=now)


def _finish_all(games: QuerySet[Game], at: F | datetime) -> None:
    playing = games.filter(finished_at=None)
    # Looks first, since on SQLite even an update of nothing queues behind every writer.
    while playing.exists():
        with transaction.atomic():
            if not Game.objects.filter(pk__in=_claim(playing)).update(finished_at=at):
                return


def uncollected() -> QuerySet[Game]:
    return Game.objects.filter(awaited=True, finished_at__isnull=False)


def collect_finished() -> list[UUID]:
    """A batch of awaited games that have finished, each handed out once. Call it inside a transaction."""
    ids = _claim(uncollected())
    Game.objects.filter(pk__in=ids).update(awaited=False)
    return ids


def await_again(game_ids: list[UUID]) -> None:
    """Hand back collected games, to be collected later."""
    Game.objects.filter(pk__in=game_ids).update(awaited=True)


def _claim(games: QuerySet[Game]) -> list[UUID]:
    # Never waits for a row, so it can neither deadlock with a close nor queue behind one.
    return list(games.select_for_update(skip_locked=True, no_key=True).values_list("pk", flat=True)[:BATCH])
