import random

import pytest

from games.klondike import dead, hint, is_dead
from games.klondike.moves import STOCK, WASTE
from tests.cases import mostly_slow
from tests.games.klondike import naive
from tests.games.klondike.positions import VARIANTS, dealt, drawn, refusal, wander

#: Columns 3 to 7, where nothing moves and nothing wanted by these tests fits.
STUCK = "3: [QD] KS; 4: [QH] KC; 5: [JD] KH; 6: [JH] KD; 7: [TD] 9D"


def test_a_game_is_dead_from_the_draw_that_shows_the_last_useless_card():
    position = drawn(f"1: [AS] 5C; 2: [AC] 5S; stock: 2C; {STUCK}")
    assert not is_dead(position)
    assert (refusal(position, "D"), is_dead(position)) == (None, True)
    assert (refusal(position, "U"), is_dead(position)) == (None, False)


def test_a_won_game_is_not_dead():
    assert not is_dead(drawn("home: KC KD KH KS"))


def test_sliding_between_twins_is_no_progress_unless_it_frees_a_card():
    table = f"1: [AD] 5C 4H; 2: [AH] 5S; {STUCK}"
    assert is_dead(drawn(table))
    assert not is_dead(drawn(f"{table}; home: 4C"))


def test_a_card_taken_back_is_progress_only_if_it_leads_to_some():
    assert is_dead(drawn(f"1: [AS] 5C; 2: [AC] 7D; home: 4H; {STUCK}"))
    assert not is_dead(drawn(f"1: [AS] 5C; 2: [AC] 3S; home: 4H; {STUCK}"))


def test_trading_one_card_home_for_another_is_no_progress():
    assert is_dead(drawn(f"1: [AD] 5C; 2: [2D] 7D; home: 4H; waste: AS 3S; {STUCK}"))


def test_a_buried_waste_card_counts_only_if_a_pass_and_the_draw_can_reach_it():
    table = f"1: [AS] 5C; 2: [AC] 5S; waste: 2C AH 2S; {STUCK}"
    assert is_dead(drawn(table))
    assert not is_dead(drawn(table, passes=2))
    assert is_dead(drawn(table, passes=2, redeals=1))
    assert is_dead(drawn(table, passes=None, draw=3))


def test_playing_a_card_shifts_the_threes_of_the_next_pass():
    table = f"1: [AS] 5C; 2: [AC] 5S; waste: 2C 2S 4H AH 2D; {STUCK}"
    assert is_dead(drawn(table, draw=3, passes=2))
    assert not is_dead(drawn(table, draw=3, passes=3))


def test_a_space_revives_a_game_only_for_a_card_that_may_take_it():
    table = "1: [AS] 5C"
    assert is_dead(drawn(table))
    assert not is_dead(drawn(table, spaces="any"))


def test_a_search_that_runs_out_of_budget_says_not_dead(monkeypatch):
    position = drawn(f"1: [AD] 5C; 2: [2D] 7D; home: 4H; waste: AS 3S; {STUCK}")
    monkeypatch.setattr(dead, "BUDGET", 2)
    assert not is_dead(position)


def small_ending(rules, rng):
    """A late position with most of its stock and waste left out, so that a plain search can cover it."""
    position = dealt(rules, rng)
    while move := hint(position).move:
        position.play(move)
    refusal(position, "U " * rng.randrange(12))
    list(wander(position, rng, rng.randrange(6), undo=False))
    for pile in (position.piles[WASTE], position.piles[STOCK]):
        pile[:] = rng.sample(pile, min(len(pile), rng.randrange(5)))
    return position


@pytest.mark.parametrize("rules", mostly_slow(VARIANTS), ids=str)
def test_the_flag_agrees_with_a_plain_exhaustive_search(rules):
    rng, verdicts = random.Random(str(rules)), set()
    for _ in range(40):
        position = small_ending(rules, rng)
        expected = naive.is_dead(naive.Table.of(position), rules, limit=200)
        verdicts.add(expected)
        assert expected in (is_dead(position), None)
    assert verdicts >= {True, False}
