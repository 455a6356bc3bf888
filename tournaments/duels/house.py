"""The house at the table. Its moves go to the referee like anyone's."""

from collections.abc import Iterator
from datetime import timedelta
from itertools import takewhile

from django.db import transaction
from django.utils import timezone

from games.analysis.jobs import expert_game
from games.models import Game
from games.services import games as game_services
from games.services.moves import send_moves
from tournaments.duels import pace, styles
from tournaments.duels.models import HouseGame, Strength
from tournaments.duels.terms import TIME_LIMIT
from tournaments.models import Tournament
from tournaments.people.duel_ratings import skill_of

#: The lowest duel ratings that meet the steady house and the expert one.
STEADY_FROM, EXPERT_FROM = 900, 1150
#: How long the house waits for the solver's worker, before it plays by the hints instead.
PATIENCE = timedelta(seconds=10)


def strength_for(rating: int) -> Strength:
    if rating >= EXPERT_FROM:
        return Strength.EXPERT
    return Strength.STEADY if rating >= STEADY_FROM else Strength.GENTLE


def play(duel: Tournament, game: Game) -> None:
    """Call it in the transaction that starts the game."""
    rival = duel.entries.exclude(player=game.player).get().player
    job = HouseGame(game=game, strength=strength_for(skill_of(rival.pk).rating))
    if job.strength == Strength.EXPERT:
        expert_game(game.deal, game.rules, rival, urgent=True)
    if duel.watch == Tournament.Watch.NONE and (style := _style_of(job)):
        _play_at_once(duel, game, style)
    else:
        job.save()


def play_due_moves(job: HouseGame) -> None:
    game = game_services.own_game(job.game.player, job.game_id)
    if game.finished_at:
        job.delete()
        return
    style, duel = _style_of(job), game.attempts.get().tournament
    if style is None:
        if timezone.now() < game.started_at + PATIENCE:
            job.update_if_unchanged(tries=0, due_at=timezone.now() + timedelta(seconds=0.5))
            return
        job.update_if_unchanged(strength=Strength.STEADY)
        style = styles.STEADY
    if duel.watch == Tournament.Watch.NONE:
        with transaction.atomic():
            _play_at_once(duel, game, style)
            job.delete()
    else:
        _play_until_now(job, game, style)


def _style_of(job: HouseGame) -> styles.Style | None:
    """None while the expert has not played the deal."""
    game = job.game
    if job.strength == Strength.EXPERT:
        played = expert_game(game.deal, game.rules, None, urgent=True)
        return None if played.cards is None else styles.expert(played.moves)
    return styles.STEADY if job.strength == Strength.STEADY else styles.gentle(game.pk.int)


def _play_until_now(job: HouseGame, game: Game, style: styles.Style) -> None:
    """The moves whose time has come, which after an outage may be many."""
    elapsed = (timezone.now() - game.started_at).total_seconds()
    due: list[pace.Step] = []
    for step in _steps(game, style):
        if step.seconds > elapsed:
            _send(game, due)
            job.update_if_unchanged(tries=0, due_at=game.started_at + timedelta(seconds=step.seconds))
            return
        due.append(step)
    _send(game, due)
    game_services.finish(game.player, game.pk)
    job.delete()


def _play_at_once(duel: Tournament, game: Game, style: styles.Style) -> None:
    """Nobody is kept waiting, yet the tiebreak needs a fair time. So the game is dated as if played a moment ago."""
    limit = TIME_LIMIT.total_seconds()
    steps = list(takewhile(lambda step: step.seconds < limit, _steps(game, style)))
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


def _steps(game: Game, style: styles.Style) -> Iterator[pace.Step]:
    return pace.steps(game.position(), game.log.split(), game.pk.int, style)


def _send(game: Game, steps: list[pace.Step]) -> None:
    if moves := [step.move for step in steps if step.move]:
        send_moves(game.player, game.pk, game.move_count, moves, game)
