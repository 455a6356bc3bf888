from collections import Counter
from itertools import combinations

import pytest

from tests.tournaments.pairing.simulation import FORMAT, play_out, seated
from tournaments.pairing import knockout, matches, round_robin, stages
from tournaments.pairing.facts import Match, Progress, Stage
from tournaments.standings.ranking import Format, Result

FIELDS = range(2, 71)
SHAPES = {
    "cup": [Stage("knockout", third_place=True)],
    "swiss": [Stage("swiss")],
    "groups": [Stage("round_robin", advance=2, group_size=4), Stage("knockout")],
    "championship": [Stage("field", advance=21), Stage("swiss", advance=6, rounds=3), Stage("knockout")],
    "two cups": [Stage("knockout", advance=5), Stage("round_robin")],
}


@pytest.mark.parametrize("shape", SHAPES)
def test_every_field_comes_to_an_end_with_everyone_placed_whoever_leaves(shape):
    formats = SHAPES[shape]
    for players in FIELDS:
        *steps, (_, so_far, _) = ((step, so_far, set(out)) for step, so_far, out in play_out(formats, players, shape))
        for step, _, out in steps:
            assert len(set(seated(step))) == len(seated(step))
            assert set(seated(step)) <= set(step.seeds) - out
            assert all(step.seeds.index(m.first) < step.seeds.index(m.second) for m in step.matches if m.second)
        places = stages.overall(so_far, range(1, players + 1))
        assert sorted(place.player for place in places) == list(range(1, players + 1))
        assert all(place.rank == 1 + sum(other.rank < place.rank for other in places) for place in places)
        reached = [max(n for n, progress in so_far.items() if place.player in progress.seeds) for place in places]
        assert reached == sorted(reached, reverse=True)


@pytest.mark.parametrize("shape", SHAPES)
def test_the_forecast_is_what_happens_when_everyone_turns_up(shape):
    for players in FIELDS[::3]:
        *_, (_, so_far, _) = play_out(SHAPES[shape], players, shape, leaving=0, absent=0)
        forecast = stages.forecast(SHAPES[shape], players)
        assert [rounds for _, rounds in forecast if rounds] == [len(p.rounds) for p in so_far.values() if p.rounds]


def test_the_draw_of_eight_is_the_usual_one():
    first = knockout.next_round(Progress(Stage("knockout"), range(1, 9)), ())
    assert [match[1:3] for match in first] == [(1, 8), (4, 5), (2, 7), (3, 6)]


def test_a_cup_gives_the_best_seeds_the_byes_and_shares_places_by_the_round_reached():
    for players in FIELDS:
        (first, *_), *_, (_, so_far, _) = play_out([Stage("knockout")], players, "cup", leaving=0)
        size = 1 << (players - 1).bit_length()
        assert sorted(match.first for match in first.matches if not match.second) == list(range(1, size - players + 1))
        ranks = [place.rank for place in stages.places(so_far[1])]
        assert ranks == [1, *(1 + (1 << (position - 1).bit_length() - 1) for position in range(2, players + 1))]


def test_the_match_for_third_place_splits_the_losing_semi_finalists():
    *_, (_, so_far, _) = play_out(SHAPES["cup"], 8, "third", leaving=0)
    places, (_, for_third) = stages.places(so_far[1]), so_far[1].rounds[-1]
    assert [place.rank for place in places] == [1, 2, 3, 4, 5, 5, 5, 5]
    assert places[2].player == for_third.winner


def test_everyone_in_a_group_meets_everyone_else_once():
    assert round_robin.groups_of(Stage("round_robin", group_size=3), range(1, 8)) == [[1, 6, 7], [2, 5], [3, 4]]
    for players in FIELDS:
        stage = Stage("round_robin", group_size=3 + players % 10)
        *_, (_, so_far, _) = play_out([stage], players, "groups", leaving=0)
        met = Counter(match[1:3] for played in so_far[1].rounds for match in played if match.second)
        groups = round_robin.groups_of(stage, range(1, players + 1))
        assert met == Counter(two for group in groups for two in combinations(group, 2))
        assert max(map(len, groups)) <= stage.group_size


def test_a_tie_in_a_group_goes_to_the_matches_among_those_tied_and_then_to_cards():
    def won(winner, loser, cards=1):
        return Match(0, winner, loser, winner, "points", cards, 0)

    rounds = [[won(2, 1), won(3, 4)], [won(1, 3, 50), won(4, 2)], [won(1, 4), won(2, 3)]]
    assert [place[:2] for place in round_robin.places(Progress(Stage("round_robin"), [1, 2, 3, 4], rounds))] == [
        (2, 1),
        (1, 2),
        (3, 3),
        (4, 4),
    ]
    circle = [[won(1, 2)], [won(2, 3, 9)], [won(3, 1, 5)]]
    assert [place.player for place in round_robin.places(Progress(Stage("round_robin"), [1, 2, 3], circle))] == [
        2,
        3,
        1,
    ]


@pytest.mark.parametrize(
    ("cards", "in_swiss", "in_a_cup"),
    [
        ({1: 3, 2: 5}, (2, "points"), (2, "points")),
        ({1: 3, 2: 3}, (None, "points"), (1, "seed")),
        ({2: 0}, (2, "forfeit"), (2, "forfeit")),
        ({}, (None, "forfeit"), (1, "seed")),
    ],
)
def test_who_wins_a_match(cards, in_swiss, in_a_cup):
    results = [Result(player, 1, count) for player, count in cards.items()]
    for is_cup, due in ((False, in_swiss), (True, in_a_cup)):
        assert matches.decide([Match(0, 1, 2)], FORMAT, results, knockout=is_cup, awards={})[0][3:5] == due


def test_a_match_is_ranked_as_if_its_two_were_the_whole_field():
    cards = {1: (52, 0, 0), 2: (1, 1, 1), 3: (2, 2, 2)}
    results = [Result(p, deal, count, moves=p) for p, own in cards.items() for deal, count in enumerate(own, 1)]

    def outcome(format, awards=()):
        return matches.decide([Match(0, 1, 2)], format, results, knockout=False, awards=dict(awards))[0][3:]

    assert outcome(Format("total", 3)) == (1, "points", 52, 3)
    assert outcome(Format("matchpoints", 3))[:2] == (2, "points")
    assert outcome(Format("wins", 3, "moves", void=[1], tiebreak_counts_cards=False))[:2] == (1, "tiebreak")
    assert outcome(Format("total", 3), {0: 2})[:2] == (2, "ruling")


def test_the_cut_splits_equal_ranks_by_seed_and_passes_over_those_who_left_or_never_played():
    field = Progress(Stage("field", advance=3), [5, 4, 3, 2, 1], [[]], ranks={1: 1, 2: 2, 3: 2, 4: 2})
    assert stages.advancing(field, out=()) == [1, 4, 3]
    assert stages.advancing(field, out={1, 3}) == [4, 2]
