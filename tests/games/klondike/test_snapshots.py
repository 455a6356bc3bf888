import random

import pytest

from games.klondike import VEGAS, Malformed, play_moves, read_moves, restore, snapshot, view
from tests.games.klondike.positions import RULE_SETS, dealt, drawn, refusal, wander


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_a_game_restored_before_every_move_plays_like_one_that_never_stopped(rules):
    rng = random.Random(str(rules))
    position = resumed = dealt(rules, rng)
    for _ in range(150):
        resumed = restore(snapshot(resumed), rules)
        assert view(resumed, reveal=True) == view(position, reveal=True)
        moves = position.legal_moves()
        move = rng.sample(moves, min(len(moves), 1))
        assert play_moves(resumed, move).log == play_moves(position, move).log


def test_a_copy_is_not_changed_by_play_on_the_original():
    rng = random.Random(1)
    position = dealt(VEGAS, rng)
    copy, before = position.copy(), snapshot(position)
    list(wander(position, rng, 50))
    assert snapshot(copy) == before != snapshot(position)


def test_the_stored_format_stays_as_released():
    stored = b"1/1/3/5C/////" + b"//AS////2C/3C" + b"///////" + b"\n\x70\x21\xcb\x00\xbc\x01"
    position = drawn("1: [5C] AS; waste: 2C 3C", passes=2)
    play_moves(position, read_moves("AS>F R D"))
    assert snapshot(position) == stored
    restored = restore(stored, position.rules)
    assert refusal(restored, "U U U") is None
    assert restored.face_down[0] == ["5C"]


def test_a_newer_format_is_refused():
    with pytest.raises(Malformed, match="newer version"):
        restore(b"2/anything\n", VEGAS)
