import json
from datetime import UTC, datetime

import pytest
import time_machine

from games.models import Game
from tests.api import FIRST


@pytest.fixture
def clock():
    with time_machine.travel(datetime(2030, 1, 1, tzinfo=UTC), tick=False) as traveller:
        yield traveller


def times(player, game):
    return player.get(f"/games/{game['id']}/")["move_times"]


def test_each_move_keeps_when_it_arrived(clock, ann):
    game = ann.practise(deal=FIRST)
    assert game["move_times"] == []
    clock.shift(1.5)
    ann.move(game, "AS>F")
    clock.shift(2)
    ann.move(game, "AS>F AH>F U", at=0)
    clock.shift(1)
    ann.move(game, "D KS>F", 422, at=3)
    assert times(ann, game) == [1500, 3500, 3500, 4500]
    assert json.loads(ann.send("GET", "/me/export/").getvalue())["games"][0]["move_times"] == times(ann, game)


def test_times_never_run_backwards(clock, ann):
    game = ann.practise()
    for step in (-1, 3, -1):
        clock.shift(step)
        game = ann.move(game, "D")
    assert times(ann, game) == [0, 2000, 2000]


def test_a_game_from_before_times_were_kept_has_none_even_if_it_goes_on(ann):
    game = ann.move(ann.practise(), "D")
    Game.objects.update(log_times="")
    assert times(ann, game) is None
    assert times(ann, ann.move(game, "D")) is None
