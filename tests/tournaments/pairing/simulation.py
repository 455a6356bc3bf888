"""Whole competitions between made-up players, by the pairing functions alone."""

from random import Random

from tournaments.pairing import matches, stages
from tournaments.pairing.facts import Progress
from tournaments.standings.ranking import Format, Result, rank

FORMAT = Format("total", 1)


def play_out(formats, players, seed, *, leaving=0.03, absent=0.12):
    """Yields each step with what came before it and who had left, and at the end None in place of a step."""
    chance, out = Random(f"{seed} {players}"), set()
    so_far = {1: Progress(formats[0], list(range(1, players + 1)))}
    while step := stages.next_step(formats, so_far, out):
        yield step, so_far, out
        progress = so_far.setdefault(step.stage, Progress(formats[step.stage - 1], step.seeds))
        playing = [player for player in step.seeds if player not in out and chance.random() >= absent]
        results = [Result(player, 1, chance.randrange(4)) for player in playing]  # so that draws are common
        knockout = progress.stage.format == "knockout"
        progress.rounds.append(matches.decide(step.matches, FORMAT, results, knockout=knockout, awards={}))
        if progress.stage.format == "field":
            progress.ranks = {row.player: row.rank for row in rank(FORMAT, results).rows}
        out |= {player for player in step.seeds if chance.random() < leaving}
    yield None, so_far, out


def seated(step):
    return [side.player for match in step.matches for side in match.sides()]
