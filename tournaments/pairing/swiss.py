"""Swiss pairing, as the cheapest perfect matching."""

from collections.abc import Collection, Iterable, Iterator
from itertools import combinations, groupby, pairwise, zip_longest

from tournaments.pairing.facts import Match, Place, Progress, Side, Stage, pair
from tournaments.standings.teams import shared_ranks

#: Up to this many players are matched all at once.
EXACT_UP_TO = 200
#: A larger field is matched in slices of this many. Only the upper half of each keeps its pairs.
_SLICE = 60
#: The rival of a player who has the bye.
_BYE = -1


def round_count(stage: Stage, players: int) -> int:
    """Never more than it takes to meet everyone."""
    if players < 2:
        return 0
    return min(stage.rounds or (players - 1).bit_length(), players - 1 + players % 2)


def next_round(progress: Progress, out: Collection[int]) -> list[Match]:
    table = Table(progress, out)
    if len(table.order) < 2:
        return []
    pairs = sorted(table.cheapest_pairs(), key=lambda two: (two[1] == _BYE, table.position[two[0]]))
    seed_of = progress.seed_of
    return [pair(slot, one, None if other == _BYE else other, seed_of) for slot, (one, other) in enumerate(pairs)]


def places(progress: Progress) -> list[Place]:
    sides = progress.sides()
    halves = {player: sum(side.halves for side in own) for player, own in sides.items()}
    rivals = {player: sum(halves[s.rival] for s in own if s.rival is not None) for player, own in sides.items()}
    order = sorted(progress.seeds, key=lambda player: (-halves[player], -rivals[player]))
    ranks = shared_ranks((halves[player], rivals[player]) for player in order)
    return [Place(p, rank, None, halves[p] / 2, rivals[p] / 2) for p, rank in zip(order, ranks, strict=True)]


class Table:
    """Those to be paired, by match points and then by seed, and what each pair of them would cost."""

    def __init__(self, progress: Progress, out: Collection[int]) -> None:
        sides = {player: own for player, own in progress.sides().items() if player not in out and not _has_left(own)}
        self.halves = {player: sum(side.halves for side in own) for player, own in sides.items()}
        self.met = {player: {_BYE if s.rival is None else s.rival for s in own} for player, own in sides.items()}
        self.order = sorted(sides, key=lambda player: -self.halves[player])
        self.position = {player: position for position, player in enumerate(self.order)}
        self.groups = [list(group) for _, group in groupby(self.order, self.halves.__getitem__)]
        self._ideal_gap = {player: len(group) // 2 for group in self.groups for player in group}
        self.halves[_BYE], self.position[_BYE] = 0, len(self.order)

    def faults(self, matches: Iterable[Match]) -> tuple[int, int]:
        """Of a round: its rematches and second byes, and its squared differences in points."""
        costs = [self._cost(match.first, _BYE if match.second is None else match.second) for match in matches]
        return sum(cost[0] for cost in costs), sum(cost[1] for cost in costs)

    def cheapest_pairs(self) -> Iterator[tuple[int, int]]:
        """Each with the one who stands higher first."""
        waiting = self.order + [_BYE] * (len(self.order) % 2)
        if len(self.order) <= EXACT_UP_TO:
            yield from self._match(waiting)
            return
        # With each group's halves shuffled together, a slice holds the rivals that its players should have.
        halved = (zip_longest(group[: len(group) // 2], group[len(group) // 2 :]) for group in self.groups)
        waiting[: len(self.order)] = [p for group in halved for two in group for p in two if p is not None]
        while len(waiting) > 2 * _SLICE:
            upper = set(waiting[: _SLICE // 2])
            kept = [two for two in self._match(waiting[:_SLICE]) if upper.intersection(two)]
            yield from kept
            paired = {player for two in kept for player in two}
            waiting[:_SLICE] = [player for player in waiting[:_SLICE] if player not in paired]
        yield from self._match(waiting)

    def _cost(self, one: int, other: int) -> tuple[int, int, int]:
        gap = abs(self.position[other] - self.position[one])
        difference = self.halves[one] - self.halves[other]
        if other == _BYE:
            taste = gap * len(self.order) ** 3
        else:
            taste = gap**2 if difference else (gap - self._ideal_gap[one]) ** 2
        return other in self.met[one], difference**2, taste

    def _match(self, players: list[int]) -> list[tuple[int, int]]:
        import rustworkx  # here, since it loads numpy, and most processes never pair a round

        players = sorted(players, key=self.position.__getitem__)
        # Each kind of cost outweighs any sum of the next.
        of_points = 2 * (len(self.order) + 1) ** 4
        of_meeting = of_points * len(players) * (max(self.halves.values()) + 1) ** 2
        edges = []
        for (i, one), (j, other) in combinations(enumerate(players), 2):
            again, squared, taste = self._cost(one, other)
            edges.append((i, j, 3 * of_meeting - again * of_meeting - squared * of_points - taste))
        graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
        graph.add_nodes_from(players)
        graph.add_edges_from(edges)
        matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
        return [(players[min(ends)], players[max(ends)]) for ends in matching]


def _has_left(sides: list[Side]) -> bool:
    """They missed two rounds running."""
    missed = (side.rival is not None and side.cards is None and not side.halves for side in sides)
    return any(one and other for one, other in pairwise(missed))
