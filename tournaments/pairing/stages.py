"""From one stage to the next, and the places in the whole."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from tournaments.pairing import knockout, round_robin, swiss
from tournaments.pairing.facts import Match, Place, Progress, Stage
from tournaments.standings.teams import shared_ranks

_PAIRED = {"knockout": knockout, "round_robin": round_robin, "swiss": swiss}


class Step(NamedTuple):
    """A round to be played. Both numbers count from 1."""

    stage: int
    number: int
    seeds: Sequence[int]
    matches: list[Match]


def round_count(stage: Stage, players: int) -> int:
    return 1 if stage.format == "field" else int(_PAIRED[stage.format].round_count(stage, players))


def places(progress: Progress) -> list[Place]:
    """Best first, and equal ranks by seed."""
    if progress.stage.format != "field":
        return list(_PAIRED[progress.stage.format].places(progress))
    absent = len(progress.ranks) + 1
    return sorted((Place(p, progress.ranks.get(p, absent)) for p in progress.seeds), key=lambda place: place.rank)


def advancing(progress: Progress, out: Collection[int]) -> list[int]:
    """The seeds of the next stage. Nobody goes on from a field without having played in it."""
    stage, taken, seeds = progress.stage, Counter[int | None](), []
    for place in places(progress):
        if place.player not in out and (stage.format != "field" or place.player in progress.ranks):
            group = place.group if stage.group_size else None
            taken[group] += 1
            if taken[group] <= (stage.advance or 0):
                seeds.append(place.player)
    return seeds


def next_step(stages: Sequence[Stage], so_far: dict[int, Progress], out: Collection[int]) -> Step | None:
    """What follows the rounds so far, all of them decided. None when it is over.

    `so_far` is by the number of each stage that has begun. At the start it holds the first, with no rounds.
    """
    number = max(so_far)
    progress = so_far[number]
    while True:
        stage, played = progress.stage, len(progress.rounds)
        if stage.format == "field" and not played:
            return Step(number, 1, progress.seeds, [])
        is_unfinished = played < round_count(stage, len(progress.seeds))
        if is_unfinished and (matches := _PAIRED[stage.format].next_round(progress, out)):
            return Step(number, played + 1, progress.seeds, matches)
        if number == len(stages) or len(seeds := advancing(progress, out)) < 2:
            return None
        number, progress = number + 1, Progress(stages[number], seeds)


def overall(so_far: dict[int, Progress], entrants: Sequence[int]) -> list[Place]:
    """Those who reached a later stage first. Any of `entrants` who is in no stage comes last."""
    merits: dict[int, tuple[int, int]] = {}
    for number in sorted(so_far, reverse=True):
        for place in places(so_far[number]):
            merits.setdefault(place.player, (number, place.rank))
    wanted = set(entrants)
    order = [player for player in merits if player in wanted] + [p for p in entrants if p not in merits]
    return list(map(Place, order, shared_ranks(merits.get(player) for player in order)))


def points_for(rank: int, field: int) -> int:
    """What a place in a whole competition is worth to a team: 1 for the last, and one more for each place up."""
    return field - rank + 1


def forecast(stages: Sequence[Stage], players: int) -> list[tuple[int, int]]:
    """For each stage, how many would play and in how many rounds, if everyone turns up."""
    found = []
    for number, stage in enumerate(stages):
        found.append((players, round_count(stage, players) if players > 1 or not number else 0))
        groups = round_robin.groups_of(stage, range(players)) if stage.group_size else [list(range(players))]
        players = sum(min(len(group), stage.advance or 0) for group in groups)
    return found
