from collections.abc import Collection

from tournaments.pairing.facts import Match, Place, Progress, Stage, pair
from tournaments.standings.teams import shared_ranks


def round_count(stage: Stage, players: int) -> int:
    """Before a later stage, it stops once no more are left than go on."""
    return max(_depth(players) - ((stage.advance or 1).bit_length() - 1), 0)


def draw(size: int) -> list[int]:
    """The seeds, from 0, down a bracket of that size: with 8, 0 7 3 4 1 6 2 5."""
    order = [0]
    while len(order) < size:
        order = [seed for high in order for seed in (high, 2 * len(order) - 1 - high)]
    return order


def next_round(progress: Progress, out: Collection[int]) -> list[Match]:
    seeds, seed_of, depth = progress.seeds, progress.seed_of, _depth(len(progress.seeds))
    line: list[int | None]
    if progress.rounds:
        last = {match.slot: match for match in progress.rounds[-1]}
        line = [last[slot].winner if slot in last else None for slot in range(2 ** (depth - len(progress.rounds)))]
        if len(line) == 2 and progress.stage.third_place:
            losers = [_loser(last[slot]) if slot in last else None for slot in (0, 1)]
            line += [] if None in losers else losers
    else:
        line = [seeds[seed] if seed < len(seeds) else None for seed in draw(2**depth)]
    matches = []
    for slot in range(len(line) // 2):
        if there := [player for player in line[2 * slot : 2 * slot + 2] if player is not None and player not in out]:
            matches.append(pair(slot, there[0], there[1] if there[1:] else None, seed_of))
    return matches


def places(progress: Progress) -> list[Place]:
    """By the round reached. Winning a match reaches the next round, even if a ruling came too late to play in it."""
    reached = dict.fromkeys(progress.seeds, 0.0)
    for number, matches in enumerate(progress.rounds):
        is_final = number == _depth(len(progress.seeds)) - 1
        for match in matches:
            for side in match.sides():
                won = side.player == match.winner
                reached[side.player] = number - 1 + won / 2 if is_final and match.slot else number + won
    order = sorted(progress.seeds, key=lambda player: -reached[player])
    return list(map(Place, order, shared_ranks(reached[player] for player in order)))


def _depth(players: int) -> int:
    return max(players - 1, 0).bit_length()


def _loser(match: Match) -> int | None:
    return match.second if match.winner == match.first else match.first
