import pickle

import pytest

from games.klondike import Malformed, read_card, read_moves


@pytest.mark.parametrize(
    "typed",
    [
        "TH>3 D AS>F2",
        ["TH>3", "D", "AS>F2"],
        ("TH>3 D", "", "AS>F2"),
        "th>3,d;as>f2",
        "10H->3\r\nD\tAS→F2\n",
        "10♥️ → 3, D, A♠︎ > F2",
        "\ufeffT♡>3\xa0D\u200b A♤ -> f2;",
    ],
)
def test_typed_moves_read_like_clean_ones(typed):
    assert list(map(str, read_moves(typed))) == ["TH>3", "D", "AS>F2"]


@pytest.mark.parametrize("nothing", ["", [], " ,;\n"])
def test_no_moves_is_an_empty_list(nothing):
    assert read_moves(nothing) == []


@pytest.mark.parametrize("word", ["9H>8", "9H>0", "AS>F5", "1H>3", "9X>3", "9H", "9H>", "DD", "9H>3>4", "9H>10"])
def test_what_is_not_a_move_is_named_with_its_index(word):
    with pytest.raises(Malformed, match=rf'^"{word}" \(at index 1\) is not a move'):
        read_moves(f"D {word}")


@pytest.mark.parametrize(("moves", "cause"), [(None, "not null"), ({}, "not an object"), (["D", 3], "Item 1 .* is 3")])
def test_moves_are_a_string_or_a_list_of_strings(moves, cause):
    with pytest.raises(Malformed, match=cause):
        read_moves(moves)


@pytest.mark.parametrize("word", ["X" * 100_000, "\ud800", "\x1b[2J"], ids=["long", "surrogate", "escape"])
def test_an_error_quotes_only_a_little_printable_text(word):
    with pytest.raises(Malformed) as raised:
        read_moves(word)
    assert len(str(raised.value)) < 250
    assert str(raised.value).isprintable()


def test_a_move_is_still_itself_after_pickling():
    moves = read_moves("D 9H>3")
    assert pickle.loads(pickle.dumps(moves)) == moves


def test_a_card_is_read_as_leniently_as_a_move():
    assert read_card(" 10♦️ ") == "TD"
    with pytest.raises(Malformed, match='"1D" is not a card'):
        read_card("1D")
