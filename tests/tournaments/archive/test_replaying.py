import io
import json

import pytest

from tests.tournaments.archive.helpers import VERSION_1, forged, lines_of, verified
from tournaments.archive import replaying
from tournaments.archive.verifying import Difference, verify_archive

LINES = lines_of(VERSION_1.read_bytes())
GAMES = [index for index, line in enumerate(LINES) if line["type"] == "game"]


@pytest.fixture(params=[0, pytest.param(2, marks=pytest.mark.slow)], ids=["alone", "helped"])
def verify(request, monkeypatch):
    monkeypatch.setattr(replaying, "BATCH_GAMES", 2)
    return lambda lines: verify_archive(io.BytesIO("\n".join(map(json.dumps, lines)).encode()), helpers=request.param)


def test_batches_do_not_change_the_verdict(verify):
    assert verify(LINES) == verified(LINES)


@pytest.mark.parametrize("later", [{}, {"cards": 99}, {"player": "nobody"}, {"type": "deal"}])
def test_a_game_that_is_replayed_late_is_still_the_first_difference(verify, later):
    changes = {GAMES[1]: {"cards": 99}, GAMES[-1]: later}
    with pytest.raises(Difference, match="has cards 99, but its moves give") as raised:
        verify(forged([line | changes.get(index, {}) for index, line in enumerate(LINES)]))
    assert raised.value.line == GAMES[1] + 1


def test_a_system_that_cannot_start_helpers_replays_alone(verify, monkeypatch):
    def refuse(*arguments):
        raise NotImplementedError

    monkeypatch.setattr(replaying, "ProcessPoolExecutor", refuse)
    assert verify(LINES).games == len(GAMES)
