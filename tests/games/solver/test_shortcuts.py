"""A shortcut that is sound for winning may not be for the best score, or under other rules."""

import random

import pytest

from games.solver import solve
from games.solver.search import Search
from games.solver.states import board_of, state_of
from tests.cases import mostly_slow
from tests.games.klondike.positions import dealt, drawn, wander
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


@pytest.mark.parametrize("rules", mostly_slow(VARIANTS), ids=name)
def test_the_solver_agrees_with_trying_every_move_of_the_rules_engine(rules):
    rng = random.Random(name(rules))
    games = (small_game(rules, rng, rng.randint(7, 12)) for _ in range(30))
    assert agreements(games, lambda position: naive_par(position, 300)) >= 10


@pytest.mark.parametrize("rules", mostly_slow(VARIANTS), ids=name)
def test_shortcuts_never_change_the_par_of_a_small_game(rules):
    rng = random.Random(name(rules))
    games = (small_game(rules, rng, rng.randint(12, 30)) for _ in range(300))
    assert agreements(games, lambda position: plain_par(position, 5000)) >= 200


@pytest.mark.parametrize("rules", mostly_slow(VARIANTS), ids=name)
def test_shortcuts_never_change_the_best_result_in_the_middle_of_a_real_game(rules):
    rng = random.Random(name(rules))
    games = ([*wander(dealt(rules, rng), rng, rng.randint(20, 120))][-1] for _ in range(25))
    assert agreements(games, lambda position: plain_par(position, 20_000)) >= 10


KINGS = "1: KS; 2: KH; 3: KD; 4: KC"
#: Rare positions in which a slightly bolder shortcut would lose cards: the draw, passes, spaces and par of each.
TRAPS = {
    "under draw 3 a safe card may have to stay in the waste": (
        f"{KINGS}; 5: [JS] 4C 3H 2S; 7: 2H; home: AS; waste: 2C AH 3S; stock: AC 3C 4H", 3, None, "kings", 11),
    "a card is not safe while a grandchild may need its child": (
        f"{KINGS}; 5: JD TC 9D; 7: [7D JS QH] QC; home: 9C TH 9S; stock: JC TS JH", 3, 1, "kings", 35),
    "a talon card may be needed to uncover its twin": (
        f"{KINGS}; 5: JS; 6: [JH 5H 6H 5C] 7D 6C 5D; 7: [JD 4C] 8C; home: 3C 4D 4H; stock: 7C 7H 6D",
        1, None, "kings", 14),
    "a talon card may be needed to hold a card taken back": (
        "1: KS; 2: KH; 3: JS; 4: [JH] KC; 5: [9S JC QD] KD; 6: 9H; 7: 7S; home: TC JD; waste: QC", 1, None, "any", 24),
    "a talon card may be needed to clear a column": (
        f"{KINGS}; 5: JS; 6: JC TH; 7: [9S 9H TD] JH; home: 9D 8H; waste: JD QH; stock: QD", 1, None, "any", 26),
    "a talon card may be needed to hold another": (
        f"{KINGS}; 5: [JS 4D 3S] 4S; 6: JH; 7: [JD 6D] 7D; home: 3D 2S; stock: 5D 5S 6S", 1, None, "any", 11),
    "with limited passes the talon is not always at hand": (
        f"{KINGS}; 5: JS; 6: [JH] 3H; 7: [JD] 2D; waste: AH 2H AD 3D", 1, 2, "any", 6),
    "under draw 3 the same cards differ with the size of the waste": (
        f"{KINGS}; 5: [JS] 8C; 6: 5H; 7: 6C; home: 4C 3H; stock: 5C 8H 7H 7C 6H 4H", 3, 2, "kings", 16),
    "the same cards are worth more with more drawing ahead": (
        f"{KINGS}; 5: JS; 6: [5H 7C] 6D; 7: [7D] 8D; home: 3C 5D 4H; stock: 8H 9D 6H 5C 7H 8C 9C 9H 4C 6C",
        1, 2, "kings", 24),
    "a buried waste card comes round in the last pass": (
        f"{KINGS}; 5: JS; 6: 2S; home: AC 3H AS; waste: 2C 3C 3S 4C", 3, 2, "kings", 7),
    "a built card that goes home is out of the way": (
        f"{KINGS}; 5: JS; 6: 5C; 7: [4H] 5H; home: 4C 3H", 1, None, "any", 10),
}  # fmt: skip


@pytest.mark.parametrize("trap", TRAPS)
def test_no_shortcut_forgets_that(trap):
    text, draw, passes, spaces, par = TRAPS[trap]
    position = drawn(text, draw=draw, passes=passes, spaces=spaces)
    assert solve(position).cards == plain_par(position, 100_000) == par
