from functools import cache

import pytest

from tests.tournaments.pairing.simulation import play_out, seated
from tournaments.pairing import swiss
from tournaments.pairing.facts import Match, Progress, Stage


def record(rounds):
    """Match points and rivals met, worked out apart from the code under test. A bye is the rival None."""
    points, met = {}, set()
    for match in (match for matches in rounds for match in matches):
        met.add(frozenset(match[1:3]))
        for player in filter(None, match[1:3]):
            drawn = match.winner is None and match.decided_by == "points"
            points[player] = points.get(player, 0) + (0.5 if drawn else match.winner == player)
    return points, met


def cost_of(pairs, points, met):
    again = sum(frozenset(two) in met for two in pairs)
    return again, sum((points.get(one, 0) - points.get(other, 0)) ** 2 for one, other in pairs)


def least_cost(players, points, met):
    """By trying every pairing."""

    @cache
    def best(left):
        if not left:
            return 0, 0
        one, *others = left
        splits = ((cost_of([(one, o)], points, met), best(tuple(p for p in others if p != o))) for o in others)
        return min((a[0] + b[0], a[1] + b[1]) for a, b in splits)

    return best((*players, *[None] * (len(players) % 2)))


@pytest.mark.parametrize("players", range(2, 13))
def test_no_pairing_of_a_small_field_is_better(players):
    for seed in range(8):
        for step, so_far, _ in play_out([Stage("swiss", rounds=30)], players, seed):
            if step:
                facts = record(so_far[1].rounds)
                assert cost_of([m[1:3] for m in step.matches], *facts) == least_cost(seated(step), *facts)


def test_nobody_meets_twice_or_has_a_second_bye_in_any_field():
    for players in range(8, 71):
        for step, so_far, _ in play_out([Stage("swiss")], players, "again", leaving=0.01, absent=0.03):
            if step:
                assert cost_of([match[1:3] for match in step.matches], *record(so_far[1].rounds))[0] == 0


@pytest.mark.parametrize("players", [8, 9, 64, 201, 500])
def test_at_first_the_top_half_meets_the_bottom_half_and_the_last_has_the_bye(players):
    half = players // 2
    first = swiss.next_round(Progress(Stage("swiss"), range(1, players + 1)), ())
    assert [match[1:3] for match in first] == [
        *((seed, seed + half) for seed in range(1, half + 1)),
        *[(players, None)] * (players % 2),
    ]


def test_a_large_field_is_paired_in_slices_with_no_rematch_and_no_unequal_pair():
    for step, so_far, out in play_out([Stage("swiss", rounds=5)], 333, "large", absent=0):
        if step:
            points, met = record(so_far[1].rounds)
            assert sorted(seated(step)) == sorted(set(step.seeds) - out)
            assert cost_of([match[1:3] for match in step.matches], points, met)[0] == 0
            assert all(abs(points.get(m.first, 0) - points.get(m.second, 0)) <= 1 for m in step.matches if m.second)


def test_whoever_misses_two_rounds_running_is_paired_no_more():
    def missed(absent, rival):
        return Match(0, absent, rival, rival, "forfeit", None, 0)

    rounds = [[missed(1, 2), missed(3, 4)], [missed(1, 4), missed(2, 3)]]
    paired = swiss.next_round(Progress(Stage("swiss"), [1, 2, 3, 4], rounds), ())
    assert {side.player for match in paired for side in match.sides()} == {2, 3, 4}


def test_places_go_by_match_points_and_then_by_those_of_the_rivals():
    def won(winner, loser):
        return Match(0, winner, loser, winner, "points", 1, 0)

    rounds = [[won(1, 2), won(3, 4), Match(0, 5, None, 5, "bye")], [won(1, 3), won(2, 5), Match(0, 4, None, 4, "bye")]]
    places = swiss.places(Progress(Stage("swiss"), [5, 4, 3, 2, 1], rounds))
    assert [(place.player, place.rank, place.points, place.tiebreak) for place in places] == [
        (1, 1, 2, 2),
        (3, 2, 1, 3),
        (2, 2, 1, 3),
        (5, 4, 1, 1),
        (4, 4, 1, 1),
    ]


def test_there_are_never_more_rounds_than_rivals():
    assert [swiss.round_count(Stage("swiss", rounds=9), players) for players in (1, 2, 3, 4, 20)] == [0, 1, 3, 3, 9]
    assert [swiss.round_count(Stage("swiss"), players) for players in (2, 8, 9)] == [1, 3, 4]
