"""The house at the table. Its moves go to the referee like anyone's."""

from collections.abc import Iterator
from datetime import timedelta
from itertools import takewhile

from django.utils import timezone

from games.models import Game
from games.services import games as game_services
from games.services.moves import send_moves
from tournaments.duels import pace
from tournaments.duels.models import HouseGame
from tournaments.duels.terms import TIME_LIMIT
from tournaments.models import Tournament


def play(duel: Tournament, game: Game) -> None:
    """Call it in the transaction that starts the game."""
    if duel.watch == Tournament.Watch.NONE:
        _play_at_once(duel, game)
    else:
        HouseGame.objects.create(game=game)


def play_due_moves(job: HouseGame) -> None:
    """Those whose time has come, which after an outage may be many."""
    game = game_services.own_game(job.game.player, job.game_id)
    if game.finished_at:
        job.delete()
        return
    elapsed = (timezone.now() - game.started_at).total_seconds()
    due: list[pace.Step] = []
    for step in _steps(game):
        if step.seconds > elapsed:
            _send(game, due)
            job.update_if_unchanged(tries=0, due_at=game.started_at + timedelta(seconds=step.seconds))
            return
        due.append(step)
    _send(game, due)
    game_services.finish(game.player, game.pk)
    job.delete()


def _play_at_once(duel: Tournament, game: Game) -> None:
    """Nobody is kept waiting, yet the tiebreak needs a fair time. So the game is dated as if played a moment ago."""
    limit = TIME_LIMIT.total_seconds()
    steps = list(takewhile(lambda step: step.seconds < limit, _steps(game)))
    _send(game, steps)
    finished = game_services.finish(game.player, game.pk)
    times = [step.seconds for step in steps if step.move]
    ran_out_of_time = steps[-1].move is not None and finished.cards < 52
    start = max(duel.opens_at, timezone.now() - TIME_LIMIT)
    Game.objects.filter(pk=game.pk).update(
        started_at=start,
        deadline=start + TIME_LIMIT,
        finished_at=start + timedelta(seconds=limit if ran_out_of_time else steps[-1].seconds),
        moved_at=start + timedelta(seconds=max(times, default=0)),
        log_times="".join(f"{int(seconds * 1000)} " for seconds in times),
    )


def _steps(game: Game) -> Iterator[pace.Step]:
    return pace.steps(game.position(), game.log.split(), seed=game.pk.int)


def _send(game: Game, steps: list[pace.Step]) -> None:
    if moves := [step.move for step in steps if step.move]:
        send_moves(game.player, game.pk, game.move_count, moves, game)
