"""Doing the solver's jobs. Only a worker imports this, since it loads the solver and the expert."""

import logging
import time
from collections.abc import Iterator
from dataclasses import asdict
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from django.db.models import Min
from django.utils import timezone

from games import expert, klondike, solver
from games.analysis import quotas
from games.analysis.models import JOBS, AnyJob, ChosenDeal, Difficulty, ExpertGame, ExpertHint, Par, Review, variant_of
from games.models import secret_seed
from vegas.db.jobs import run_job

logger = logging.getLogger(__name__)

#: Positions spent on a candidate for a chosen deal. Another deal is cheaper than a long search.
CANDIDATE_BUDGET = 500_000
PROVED_CANDIDATE_BUDGET = 3_000_000
_GOALS = {Difficulty.ANY: 0, Difficulty.PROFITABLE: 11, Difficulty.WINNABLE: 52}
_LOOK_AHEAD = 16


def do_next_job() -> bool:
    """Do one owed job that no other worker has. False if there is none."""
    for job in _owed_fairly():
        began = time.monotonic()
        if run_job(job, _do):
            quotas.charge(job.player_id, time.monotonic() - began)
            return True
    return False


class _Line(NamedTuple):
    """One player's owed jobs of one kind."""

    model: type[AnyJob]
    urgent: bool
    player: UUID | None
    since: datetime


def _owed_fairly() -> Iterator[AnyJob]:
    """Players within their share first; then what someone waits for; then whoever has had least today."""
    lines = [
        _Line(model, *line)
        for model in JOBS
        for line in model.objects.owed().values_list("urgent", "player").annotate(Min("created_at"))
    ]
    used = quotas.seconds_today([line.player for line in lines])

    def turn(line: _Line) -> tuple[bool, bool, float, datetime]:
        seconds = used.get(line.player, 0)
        return seconds >= quotas.SECONDS_A_DAY, not line.urgent, seconds, line.since

    for line in sorted(lines, key=turn):
        jobs = line.model.objects.owed().filter(urgent=line.urgent, player=line.player)
        yield from jobs.order_by("pk")[:_LOOK_AHEAD]


def _do(job: AnyJob) -> None:
    if job.is_out_of_tries:
        logger.error("Gave up on %s %s", job._meta.label, job.pk)
        # A par is left as "at least 0" and the rest without a result. A deal is simply ordered again.
        if isinstance(job, ChosenDeal):
            job.delete()
        else:
            job.finish()
    elif isinstance(job, Par):
        layout = klondike.Layout.from_text(job.layout)
        _keep_par(layout, job.variant, solver.solve(klondike.Position(layout, job.variant)))
    elif isinstance(job, ChosenDeal):
        _choose(job)
    elif isinstance(job, ExpertHint):
        _advise(job)
    elif isinstance(job, ExpertGame):
        _play(job)
    else:
        _review(job)


def _keep_par(layout: klondike.Layout, rules: klondike.Rules, solution: solver.Solution) -> None:
    """Store a solution, whose line the solver has replayed by the rules, unless a proved one is there."""
    par, _ = Par.objects.get_or_create(layout=layout.text, variant=variant_of(rules))
    Par.objects.filter(pk=par.pk, exact=False).update(
        cards=solution.cards, exact=solution.exact, moves=solution.moves, done_at=timezone.now()
    )


def _choose(job: ChosenDeal) -> None:
    began, goal = time.monotonic(), _GOALS[Difficulty(job.difficulty)]
    prove = job.proved and goal < 52
    while True:
        seed = secret_seed()
        layout = klondike.Deal.from_seed(seed).layout
        position = klondike.Position(layout, job.variant)
        if prove:
            solution = solver.solve(position, budget=PROVED_CANDIDATE_BUDGET)
        else:
            solution = solver.solve(position, budget=CANDIDATE_BUDGET, goal=goal)
        if solution.cards >= goal and (solution.exact or not prove):
            break
    if solution.exact:
        _keep_par(layout, job.variant, solution)
    job.finish(seed=seed, seconds=time.monotonic() - began)


def _review(job: Review) -> None:
    game, deal = job.game, job.game.deal.open()
    review = solver.review(deal, game.rules, game.moves)
    par = review.par
    if par.exact:
        _keep_par(deal.layout, game.rules, par)
    assessment = expert.assess(deal, game.rules, game.moves)
    result = {
        "par": {"cards": par.cards, "exact": par.exact, "moves": par.moves},
        "cards": review.cards,
        "left_on_table": par.cards - review.cards,
        "reachable": review.reachable,
        "exact": review.exact,
        "turning_points": [asdict(point) for point in review.turning_points],
        **asdict(assessment),
    }
    job.finish(result=result, accuracy=assessment.accuracy)


def _advise(job: ExpertHint) -> None:
    game = job.game
    moves = " ".join(game.log.split()[: job.move_count])
    job.finish(result=asdict(expert.advise(expert.sight_after(game.deal.open(), game.rules, moves))))


def _play(job: ExpertGame) -> None:
    position = klondike.Position(klondike.Layout.from_text(job.layout), job.variant)
    moves = " ".join(move.text for move in expert.play(position))
    job.finish(cards=position.cards, moves=moves)
