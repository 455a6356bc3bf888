"""Ranking teams and divisions from the standings of the whole field. No Django, clock or I/O."""

from collections.abc import Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from tournaments.standings.ranking import plain_points

P = TypeVar("P")


class Team(NamedTuple, Generic[P]):
    rank: int
    name: str
    points: float
    #: Those who count, best first, each with their points.
    players: list[tuple[P, float]]


def rank_teams(
    names: Sequence[str], size: int, absent_points: float, standings: Iterable[tuple[P, str, float]]
) -> list[Team[P]]:
    """`standings` are a player, their team and their points, best first. A missing player has `absent_points`."""
    counted: dict[str, list[tuple[P, float]]] = {name: [] for name in names}
    for player, team, points in standings:
        if team in counted and len(counted[team]) < size:
            counted[team].append((player, plain_points(points)))
    # In hundredths, as the standings show them, so that totals compare exactly.
    totals = {
        name: sum(round(100 * points) for _, points in best) + (size - len(best)) * round(100 * absent_points)
        for name, best in counted.items()
    }
    order = sorted(names, key=lambda name: -totals[name])
    ranks = shared_ranks([totals[name] for name in order])
    return [
        Team(rank, name, plain_points(totals[name] / 100), counted[name])
        for rank, name in zip(ranks, order, strict=True)
    ]


def shared_ranks(merits: Iterable[object]) -> list[int]:
    """For merits in order, best first: 1, 2, 2, 4."""
    ranks: list[int] = []
    previous = object()
    for position, merit in enumerate(merits, 1):
        ranks.append(ranks[-1] if merit == previous else position)
        previous = merit
    return ranks
