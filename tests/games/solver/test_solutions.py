import pytest

from games.klondike import MAX_MOVES, PRESETS, Deal, Position, Rules, read_deal, read_rules, snapshot
from games.solver import search, solve
from tests.games.klondike.positions import drawn
from tests.games.solver.known_pars import known_pars
from tests.games.solver.small_games import VARIANTS, name, played
from tests.vectors import vectors


def pysol(number, rules=PRESETS["vegas"]):
    return Position(Deal.from_pysol(number).layout, rules)


def solved(vector):
    return solve(Position(read_deal(vector["deal"]).layout, read_rules(vector["rules"])))


@pytest.mark.parametrize("rules", VARIANTS, ids=name)
def test_par_is_proved_and_agrees_with_an_exhaustive_search_of_whole_deals(rules):
    known = known_pars(rules)
    assert known
    for seed, par in known.items():
        solution = solve(Position(Deal.from_seed(seed).layout, rules))
        assert (solution.cards, solution.exact) == (par, True), seed


@pytest.mark.slow
def test_par_is_proved_and_agrees_with_other_solvers():
    for vector in vectors("par")[::3]:
        solution = solved(vector)
        assert (solution.cards, solution.exact) == (vector["par"], True), vector


@pytest.mark.slow
def test_wins_and_losses_with_unlimited_passes_agree_with_other_solvers():
    for vector in vectors("winnable"):
        solution = solved(vector)
        assert (solution.cards == 52, solution.exact) == (vector["winnable"], True), vector


@pytest.mark.parametrize("rules", [*VARIANTS, Rules(3, 10, undo="safe"), PRESETS["thoughtful"]], ids=name)
def test_a_line_is_canonical_short_and_ends_by_bringing_its_last_card_home(rules):
    for number in range(1, 11):
        position = pysol(number, rules)
        solution = solve(position, budget=5000)
        moves = solution.moves.split()
        assert played(position, solution.moves).cards == solution.cards
        assert len(moves) < 300
        assert moves[-1].endswith(">F") if solution.cards else not moves


def test_a_line_leaves_out_moves_that_gain_nothing():
    position = drawn("1: [KD] 8H; 2: 9S; 3: [AC] 5D; 4: 6S; stock: 8D 2C JH")
    assert solve(position).moves == "5D>4 AC>F D D 2C>F"


def test_a_card_comes_back_from_its_foundation_when_that_gains_more():
    position = drawn("1: [2S AS] 3C; 2: 5S; home: 4H")
    assert solve(position).moves == "4H>2 3C>2 AS>F 2S>F"


def test_a_run_slides_to_a_twin_to_free_the_card_under_it():
    assert solve(drawn("1: 5H 4S; 2: 5D; home: 4H")).moves == "4S>2 5H>F"


def test_the_same_question_gets_the_same_answer_and_the_position_is_untouched():
    position = pysol(13)
    before = snapshot(position)
    assert solve(position) == solve(position)
    assert snapshot(position) == before


@pytest.mark.parametrize("budget", [1, 50, 3072, 20_000])
def test_a_spent_budget_gives_a_real_line_that_is_not_exact(budget):
    solution = solve(pysol(17), budget=budget)
    assert (solution.exact, solution.positions) == (False, budget)
    assert played(pysol(17), solution.moves).cards == solution.cards <= 41


def test_no_budget_goes_past_what_memory_allows(monkeypatch):
    monkeypatch.setattr(search, "MOST_POSITIONS", 5000)
    solution = solve(pysol(17), budget=10**30)
    assert (solution.exact, solution.positions) == (False, 5000)


def test_a_line_too_long_to_follow_spoils_the_proof(monkeypatch):
    monkeypatch.setattr(search, "DEEPEST", 5)
    solution = solve(pysol(1))
    assert (solution.cards <= 5, solution.exact) == (True, False)


def test_the_search_stops_at_the_goal_without_claiming_par():
    solution = solve(pysol(1), goal=11)
    assert (solution.cards, solution.exact) == (11, False)
    assert solution.positions < solve(pysol(1)).positions


def test_a_goal_out_of_reach_gives_the_proved_par():
    solution = solve(pysol(2), goal=11)
    assert (solution.cards, solution.exact) == (6, True)


def test_a_won_game_needs_no_moves():
    solution = solve(drawn("home: KC KD KH KS"))
    assert (solution.cards, solution.exact, solution.moves) == (52, True, "")


def test_the_limit_on_a_games_length_is_no_part_of_par():
    position = pysol(1)
    position.move_count = MAX_MOVES
    assert solve(position).cards == 52
