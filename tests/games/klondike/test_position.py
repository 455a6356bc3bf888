"""The rule book, a sentence at a time."""

import pytest

from games.klondike import MAX_MOVES, Deal, IllegalMove, play_moves, read_moves, replay
from games.klondike.moves import FOUNDATIONS, STOCK, WASTE
from tests.games.klondike.positions import drawn, refusal


@pytest.mark.parametrize(
    ("card", "reason"), [("9H", None), ("9D", None), ("9C", "does_not_fit"), ("8H", "does_not_fit")]
)
def test_columns_build_down_in_alternating_colours(card, reason):
    assert refusal(drawn(f"1: TS; 2: {card}"), f"{card}>1") == reason


def test_a_king_does_not_build_on_an_ace():
    assert refusal(drawn("1: AS; 2: KH"), "KH>1") == "does_not_fit"


def test_any_face_up_card_moves_together_with_the_cards_on_it():
    position = drawn("1: TS 9H 8C 7D; 2: TC")
    assert refusal(position, "9H>2") is None
    assert position.piles[:2] == [["TS"], ["TC", "9H", "8C", "7D"]]


def test_a_card_does_not_move_to_its_own_column():
    assert refusal(drawn("1: TS 9H"), "9H>1") == "does_not_fit"
    assert refusal(drawn("1: KS"), "KS>1") == "does_not_fit"


def test_only_a_king_starts_an_empty_column_unless_any_card_may():
    assert refusal(drawn("1: KS"), "KS>2") is None
    assert refusal(drawn("1: QS"), "QS>2") == "does_not_fit"
    assert refusal(drawn("1: QS", spaces="any"), "QS>2") is None


def test_only_the_top_waste_card_plays_and_those_under_it_come_back_one_at_a_time():
    position = drawn("1: TS; waste: 8C 9H")
    assert refusal(position, "8C>1") == "not_available"
    assert refusal(position, "9H>1 8C>1") is None


def test_a_foundation_builds_up_in_suit_one_card_at_a_time():
    position = drawn("1: 3H 2S; 2: 3D; 3: 4H; home: 2H AS")
    assert [refusal(position, f"{card}>F") for card in ("3H", "3D", "4H")] == ["does_not_fit"] * 3
    assert refusal(position, "2S>F 3H>F 4H>F") is None
    assert position.cards == 6


def test_an_ace_takes_the_leftmost_empty_pile_unless_it_names_another():
    position = drawn("1: AS; 2: AH; 3: AD")
    assert refusal(position, "AS>F2 AH>F") is None
    assert refusal(position, "AD>F2") == "does_not_fit"
    assert refusal(position, "AD>F") is None
    assert [position.piles[pile] for pile in FOUNDATIONS] == [["AH"], ["AS"], ["AD"], []]


def test_the_log_keeps_a_named_pile_only_where_the_card_would_have_gone_elsewhere():
    played = play_moves(drawn("1: AS; 2: AH; 3: 2H"), read_moves("AS>F1 AH>F4 2H>F4"))
    assert played.log == ["AS>F", "AH>F4", "2H>F"]


def test_the_top_card_of_a_foundation_may_come_back_and_its_five_dollars_with_it():
    position = drawn("1: 4S; 2: 3C; home: 3H")
    assert refusal(position, "2H>2") == "not_available"
    assert refusal(position, "3H>1") is None
    assert position.score == -42


def test_nothing_moves_from_one_foundation_to_another():
    assert [refusal(drawn("home: AS"), move) for move in ("AS>F", "AS>F1", "AS>F2")] == ["does_not_fit"] * 3


def test_a_face_down_card_turns_over_as_soon_as_it_is_uncovered_and_nothing_else_is_automatic():
    position = drawn("1: [5C AH] AS")
    assert refusal(position, "AS>F") is None
    assert (position.face_down[0], position.piles[0], position.cards) == (["5C"], ["AH"], 1)


def test_a_card_shown_in_a_thoughtful_game_cannot_move_before_it_turns():
    assert refusal(drawn("1: [9H] 2C; 2: TS", thoughtful=True), "9H>2") == "not_available"


def test_a_draw_turns_cards_one_by_one_and_fewer_at_the_end():
    position = drawn("stock: 2C 3C 4C 5C", draw=3)
    assert (refusal(position, "D"), position.piles[WASTE]) == (None, ["2C", "3C", "4C"])
    assert (refusal(position, "D"), position.piles[WASTE]) == (None, ["2C", "3C", "4C", "5C"])
    assert refusal(position, "D") == "stock_empty"


def test_a_redeal_keeps_the_order_of_the_stock():
    position = drawn("stock: 2C 3C 4C", passes=2)
    stock = position.piles[STOCK].copy()
    assert refusal(position, "D D D R") is None
    assert (position.piles[STOCK], position.piles[WASTE], position.redeals_left) == (stock, [], 0)


def test_a_redeal_needs_an_empty_stock_a_waste_and_a_pass_left():
    assert refusal(drawn("waste: 2C; stock: 3C", passes=2), "R") == "no_redeal"
    assert refusal(drawn("1: 2C", passes=2), "R") == "no_redeal"
    assert refusal(drawn("waste: 2C", passes=2), "R D R") == "no_redeal"
    assert refusal(drawn("waste: 2C", passes=None), "R D " * 50) is None


def test_undo_takes_back_the_last_move_not_yet_undone_and_counts_as_a_move():
    position = drawn("1: [5C] AS; stock: 2C")
    assert refusal(position, "AS>F D U U U") == "no_undo"
    assert (position.face_down[0], position.piles[0], position.piles[STOCK]) == (["5C"], ["AS"], ["2C"])
    assert (position.cards, position.move_count) == (0, 4)


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("AH>F U", None),
        ("AH>F AS>F U", "no_undo"),
        ("AH>F D U", "no_undo"),
        ("D R D U U", None),
        ("D R U U", "no_undo"),
    ],
)
def test_under_safe_undo_a_move_that_shows_a_card_is_final_and_so_is_all_before_it(moves, reason):
    assert refusal(drawn("1: [5C] AS; 2: AH; stock: 2C", undo="safe", passes=2), moves) == reason


def test_without_undo_every_move_is_final():
    assert refusal(drawn("1: AH", undo="none"), "AH>F U") == "no_undo"


def test_after_a_win_any_move_is_game_over():
    position = drawn("1: KS; home: KC KD KH QS")
    assert refusal(position, "KS>F") is None
    assert (position.won, position.score, position.legal_moves()) == (True, 208, [])
    assert {refusal(position, move) for move in ("U", "D", "R", "KS>1")} == {"game_over"}


def test_a_game_holds_twenty_thousand_moves():
    position, log, refused = replay(Deal.from_pysol(1), "D U " * 10_001)
    assert (len(log), refused, position.legal_moves()) == (MAX_MOVES, (20_000, "D", "too_many_moves"), [])


def test_a_replay_keeps_the_moves_before_the_first_refusal():
    position, log, refused = replay(Deal.from_pysol(1), "AS>F R AH>F")
    assert (position.cards, log, refused) == (1, ["AS>F"], (1, "R", "no_redeal"))


def test_an_illegal_move_raises_with_a_sentence():
    with pytest.raises(IllegalMove, match=r"^D cannot be played: the stock is empty\.$"):
        drawn("1: KS").play(*read_moves("D"))
