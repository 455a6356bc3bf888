import itertools
import random

import pytest

from games.klondike import MAX_MOVES, PRESETS, VEGAS, Deal, IllegalMove, Position, Rules, replay
from games.solver import review, solve
from tests.cases import mostly_slow
from tests.games.solver.small_games import name, played

WINNABLE = Deal.from_pysol(1)
CARELESS = "AS>F AH>F" + " D" * 24


def best_after(deal, rules, moves):
    solution = solve(replay(deal, moves, rules).position)
    assert solution.exact
    return solution.cards


def imperfect_game(deal, rules, rng):
    """Part of the best line, then moves at random."""
    line = solve(Position(deal.layout, rules)).moves.split()
    position, log, _ = replay(deal, line[: len(line) // 10], rules)
    for _ in range(80):
        if legal := [move for move in position.legal_moves() if move.text != "U"]:
            log.append(position.play(rng.choice(legal)).text)
    return log


@pytest.mark.parametrize("rules", mostly_slow([VEGAS, Rules(3, 2), Rules(3, None), Rules(3, 1, "any")]), ids=name)
def test_turning_points_are_the_falls_found_by_solving_every_position(rules):
    rng, falls_seen = random.Random(1), 0
    for deal in map(Deal.from_pysol, (1, 3, 5, 7, 8)):
        log = imperfect_game(deal, rules, rng)
        best = [best_after(deal, rules, log[:length]) for length in range(len(log) + 1)]
        falls = [(index, log[index], a, b) for index, (a, b) in enumerate(itertools.pairwise(best)) if a != b]
        result = review(deal, rules, " ".join(log))
        assert (result.exact, result.par.cards, result.reachable) == (True, best[0], best[-1])
        assert [(p.move_index, p.move, p.before, p.after) for p in result.turning_points] == falls
        for point in result.turning_points:
            assert point.exact
            assert best_after(deal, rules, [*log[: point.move_index], point.better]) == point.before
        falls_seen += len(falls)
    assert falls_seen


def test_perfect_play_has_no_turning_points():
    result = review(WINNABLE, VEGAS, solve(Position(WINNABLE.layout)).moves)
    assert (result.cards, result.reachable, result.exact, result.turning_points) == (52, 52, True, [])


@pytest.mark.parametrize(("moves", "cards"), [("", 0), ("AS>F AH>F", 2)])
def test_stopping_early_leaves_cards_within_reach_and_blames_no_move(moves, cards):
    result = review(WINNABLE, VEGAS, moves)
    assert (result.cards, result.reachable, result.exact, result.turning_points) == (cards, 52, True, [])


def test_undone_moves_are_not_blamed_but_count_in_the_index():
    direct = review(WINNABLE, VEGAS, CARELESS).turning_points
    roundabout = review(WINNABLE, VEGAS, "D " * 20 + "U " * 20 + CARELESS).turning_points
    assert direct[0].before == 52
    assert [(p.move_index + 40, p.before, p.after) for p in direct] == [
        (p.move_index, p.before, p.after) for p in roundabout
    ]


@pytest.mark.parametrize("budget", [0, 10, 30, 100, 1000])
def test_a_small_budget_may_miss_a_fall_but_never_invents_one(budget):
    truth = {point.move_index: point for point in review(WINNABLE, VEGAS, CARELESS).turning_points}
    result = review(WINNABLE, VEGAS, CARELESS, budget=budget)
    assert not result.exact
    assert played(Position(WINNABLE.layout), result.par.moves).cards == result.par.cards >= result.reachable >= 2
    for point in result.turning_points:
        real = truth[point.move_index]
        assert real.after == point.after < point.before <= real.before
        assert point.before == real.before or not point.exact


def test_a_player_who_beats_an_unproved_par_sets_it():
    result = review(WINNABLE, VEGAS, "D U " + solve(Position(WINNABLE.layout)).moves, budget=10)
    assert (result.par.cards, result.par.exact, result.exact) == (52, True, True)
    assert played(Position(WINNABLE.layout), result.par.moves).won


@pytest.mark.slow
def test_the_longest_log_needs_no_larger_budget_than_a_short_one():
    deal, rules = Deal.from_pysol(1), PRESETS["klondike3"]
    opening = solve(Position(deal.layout, rules)).moves.split()[:5]
    position, log, _ = replay(deal, opening, rules)
    while len(log) < MAX_MOVES:
        log.append(position.play(position.legal_moves()[0]).text)
    result = review(deal, rules, " ".join(log), budget=5000)
    assert (result.par.cards, result.exact) == (52, True)


def test_a_log_of_another_deal_is_refused():
    with pytest.raises(IllegalMove, match="KS>F"):
        review(WINNABLE, VEGAS, "KS>F")
