from collections import Counter
from collections.abc import Collection, Sequence
from math import ceil

from tournaments.pairing.facts import LARGEST_GROUP, Match, Place, Progress, Stage, pair
from tournaments.standings.teams import shared_ranks


def groups_of(stage: Stage, seeds: Sequence[int]) -> list[list[int]]:
    """In snake order: with three groups, A B C C B A A B C."""
    count = max(ceil(len(seeds) / (stage.group_size or LARGEST_GROUP)), 1)
    groups: list[list[int]] = [[] for _ in range(count)]
    for seed, player in enumerate(seeds):
        lap, step = divmod(seed, count)
        groups[-1 - step if lap % 2 else step].append(player)
    return groups


def round_count(stage: Stage, players: int) -> int:
    return max(_rounds_for(len(group)) for group in groups_of(stage, range(players)))


def next_round(progress: Progress, out: Collection[int]) -> list[Match]:
    """By the circle method. Whoever would meet a player who has left has a bye."""
    number, seed_of, matches = len(progress.rounds), progress.seed_of, list[Match]()
    for group in groups_of(progress.stage, progress.seeds):
        if number >= _rounds_for(len(group)):
            continue
        seats: list[int | None] = [*group, *[None] * (len(group) % 2)]
        fixed, turning = seats[0], seats[1:]
        turned = len(turning) - number
        circle = [fixed, *turning[turned:], *turning[:turned]]
        for two in zip(circle[: len(circle) // 2], reversed(circle), strict=False):
            if there := [player for player in two if player is not None and player not in out]:
                matches.append(pair(len(matches), there[0], there[1] if there[1:] else None, seed_of))
    return matches


def places(progress: Progress) -> list[Place]:
    """The winners of all groups come first, in the order of their groups, so that a bracket keeps group-mates apart."""
    sides, found = progress.sides(), []
    halves = {player: sum(side.halves for side in own) for player, own in sides.items()}
    among_tied, cards = Counter[int](), Counter[int]()
    for side in (side for own in sides.values() for side in own):
        cards[side.player] += side.cards or 0
        if side.rival is not None and halves[side.rival] == halves[side.player]:
            among_tied[side.player] += side.halves

    def merit(player: int) -> tuple[int, ...]:
        return -halves[player], -among_tied[player], -cards[player]

    for number, group in enumerate(groups_of(progress.stage, progress.seeds), 1):
        order = sorted(group, key=merit)
        for position, (player, rank) in enumerate(zip(order, shared_ranks(map(merit, order)), strict=True)):
            found.append(((rank, position, number), Place(player, rank, number, halves[player] / 2, cards[player])))
    return [place for _, place in sorted(found)]


def _rounds_for(players: int) -> int:
    return players - 1 + players % 2 if players > 1 else 0
