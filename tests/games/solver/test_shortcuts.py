"""A shortcut that is sound for winning may not be for the best score, or under other rules."""

import random

import pytest

from games.solver import solve
from games.solver.search import Search
from games.solver.states import board_of, state_of
from tests.games.klondike.positions import dealt, wander
from tests.games.solver.small_games import VARIANTS, most_conceivable, naive_par, name, small_game


def plain_par(position, budget):
    """With no ceiling, and no step forced or left out. None if the budget is too small."""
    board, most = board_of(position), most_conceivable(position)
    search = Search(board, budget, shortcuts=False)
    return search.cards if search.explore(state_of(board, position), most) or search.cards == most else None


def agreements(positions, standard):
    """Hold the solver to the standard, and count the positions that it decided."""
    decided = 0
    for position in positions:
        if (cards := standard(position)) is not None:
            solution = solve(position)
            assert (solution.cards, solution.exact) == (cards, True), (position.piles, position.face_down)
            decided += 1
    return decided


@pytest.mark.parametrize("rules", VARIANTS, ids=name)
def test_the_solver_agrees_with_trying_every_move_of_the_rules_engine(rules):
    rng = random.Random(name(rules))
    games = (small_game(rules, rng, rng.randint(7, 12)) for _ in range(30))
    assert agreements(games, lambda position: naive_par(position, 300)) >= 10


@pytest.mark.parametrize("rules", VARIANTS, ids=name)
def test_shortcuts_never_change_the_par_of_a_small_game(rules):
    rng = random.Random(name(rules))
    games = (small_game(rules, rng, rng.randint(12, 30)) for _ in range(300))
    assert agreements(games, lambda position: plain_par(position, 5000)) >= 200


@pytest.mark.parametrize("rules", VARIANTS, ids=name)
def test_shortcuts_never_change_the_best_result_in_the_middle_of_a_real_game(rules):
    rng = random.Random(name(rules))
    games = ([*wander(dealt(rules, rng), rng, rng.randint(20, 120))][-1] for _ in range(25))
    assert agreements(games, lambda position: plain_par(position, 20_000)) >= 10
