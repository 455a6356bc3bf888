import random

import pytest

from games.klondike import MAX_MOVES, VEGAS, Deal, Position, hint
from tests.cases import mostly_slow
from tests.games.klondike.positions import RULE_SETS, dealt, drawn, wander, with_unseen_cards_shuffled


def followed(position):
    """The moves of every hint until the advice is to finish."""
    log = []
    while move := hint(position).move:
        log.append(position.play(move).text)
        assert len(log) < 1000, "the hints go round in a circle"
    return " ".join(log)


def test_aces_and_twos_go_up_first():
    position = drawn("1: [KD] 9H; 2: TS; 3: 3H 2S; waste: AS")
    assert hint(position).reason == "Aces and twos always go up."
    assert followed(position).startswith("AS>F 2S>F 9H>2")


def test_a_card_is_turned_from_the_deepest_column():
    assert hint(drawn("1: [KD] 9H; 2: [KC KS] 9D; 3: TS")).move.text == "9D>3"


def test_the_table_is_worked_before_the_waste_and_the_waste_before_a_draw():
    assert followed(drawn("1: [5D] 9H; 2: TS; waste: 8C; stock: AS")) == "9H>2 8C>2 D AS>F"


def test_no_column_is_opened_without_a_king():
    table = "1: 9H; 2: TS; 3: 3C; 4: 3S; 5: 3D; 6: 3H; stock: 5C"
    assert followed(drawn(f"{table}; 7: [AS] 7C")) == "D"
    assert followed(drawn(f"{table}; 7: [AS] KC")).startswith("9H>2 KC>1 AS>F")


def test_a_low_card_stays_to_carry_one_that_needs_it():
    assert hint(drawn("1: 4H; home: 3H; waste: 3S; stock: 9C")).move.text == "3S>1"
    assert hint(drawn("1: 4H; home: 3H; waste: 8S; stock: 9C")).move.text == "4H>F"


def test_a_card_comes_back_from_its_foundation_to_turn_another():
    assert followed(drawn("1: 5C; 2: [9D] 3S; home: 4H")) == "4H>1 3S>1"


def test_no_card_comes_back_once_that_cannot_pay():
    assert hint(drawn("1: 5C; home: 4H; waste: 3S")) == (None, "Nothing useful is left: finish.")


def test_a_run_slides_to_free_a_card_for_its_foundation():
    assert followed(drawn("1: 5C 4H; 2: 5S; home: 4C")) == "4H>2 5C>F"


def test_the_waste_is_turned_over_only_for_a_card_that_will_come_up():
    assert followed(drawn("waste: 5C 6C AS 7C", draw=3, passes=None)) == "R D AS>F"
    assert followed(drawn("waste: 5C AS 6C 7C", draw=3, passes=None)) == ""


def test_there_is_no_hint_when_no_move_is_accepted():
    assert hint(drawn("home: KC KD KH KS")) == (None, "The game is won.")
    position = drawn("1: AS")
    position.move_count = MAX_MOVES
    assert hint(position).move is None


@pytest.mark.parametrize("rules", mostly_slow(RULE_SETS), ids=str)
def test_following_hints_ends_from_anywhere_and_never_depends_on_an_unseen_card(rules):
    rng = random.Random(str(rules))
    for detour in range(0, 100, 10):
        position = dealt(rules, rng)
        list(wander(position, rng, detour, undo=False))
        while (advice := hint(position)).move:
            assert hint(with_unseen_cards_shuffled(position, rng)) == advice
            position.play(advice.move)
            assert position.move_count < 1000


def test_hints_bring_home_about_ten_cards_a_vegas_deal():
    positions = [Position(Deal.from_seed(seed).layout, VEGAS) for seed in range(200)]
    for position in positions:
        followed(position)
    assert sum(position.cards for position in positions) / len(positions) > 9.5
