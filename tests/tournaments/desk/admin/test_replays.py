import pytest

from games.models import Deal, Game


@pytest.fixture
def game(olga, ann, event):
    game = ann.play(event, "AS>F AH>F D")
    olga.close(event)
    return game["id"]


@pytest.mark.parametrize("damaged", ["XX>9", "KD>F", "?", "R"])
def test_a_replay_stops_before_a_damaged_move_and_says_so(olga, game, damaged):
    Game.objects.filter(pk=game).update(log=f"AS>F {damaged} D ")
    page = olga.read(f"games/game/{game}/change/?move=3")
    assert "Move 2 of the 3 stored is damaged" in page
    assert "Move 1 of 1 · A♠ to its foundation" in page


def test_a_damaged_deal_is_named(olga, game):
    Deal.objects.update(cards="AS")
    assert "The stored deal is damaged" in olga.read(f"games/game/{game}/change/")
