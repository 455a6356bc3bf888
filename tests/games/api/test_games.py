import json
import re

import pytest

from games import klondike, tasks
from games.models import Game
from tests.api import FIRST
from tests.crowds import statements


def cards_in(reply):
    return set(re.findall(r'"([A2-9TJQK][CDHS])"', json.dumps(reply)))


def test_a_fresh_deal_is_secret_until_the_game_is_finished(ann):
    game = ann.practise()
    assert (len(cards_in(game)), list(game["deal"])) == (7, ["commitment"])
    done = ann.finish(game)
    layout = klondike.Deal.from_seed(done["deal"]["seed"]).layout
    assert layout.commitment(done["deal"]["salt"]) == game["deal"]["commitment"]
    assert (done["deal"]["layout"], done["board"]) == (layout.as_json(), game["board"])


def test_a_named_deal_is_known_at_once_but_its_board_stays_covered(ann):
    game = ann.practise(deal={"pysol": 10**19})
    assert (game["deal"]["pysol"], len(cards_in(game["board"]))) == (str(10**19), 7)


def test_a_thoughtful_game_shows_every_card(ann):
    assert len(cards_in(ann.practise(rules="thoughtful")["board"])) == 52


def test_a_redeal_or_undo_covers_the_stock_again(ann):
    game = ann.move(ann.practise(rules="vegas3"), "D " * 8 + "R D U")
    assert (game["board"]["stock"], game["redeals_left"]) == ([None] * 24, 1)


def test_finishing_waits_for_moves_on_their_way(ann):
    game = ann.practise(deal=FIRST)
    path = f"/games/{game['id']}/finish/"
    assert ann.post(path, {"at": 1}, 409)["code"] == "out_of_step"
    ann.move(game, "AS>F")
    done = ann.post(path, {"at": 1})
    assert (done["status"], done["score"], done["moves"]) == ("finished", -47, "AS>F")
    assert ann.post(path) == done


def test_a_practice_game_is_its_players_alone(ann, bob, anonymous):
    path = f"/games/{ann.finish(ann.practise())['id']}/"
    bob.get(path, 404)
    bob.post(path + "finish/", status=404)
    anonymous.get(path, 404)


def test_my_games_are_filtered_by_status_kind_and_tournament(ann, bob):
    event = ann.organize()
    playing, entered = ann.practise(), ann.play(event)
    bob.practise()
    for query, game in [
        ("status=playing", playing),
        ("status=finished", entered),
        ("kind=practice", playing),
        (f"tournament={event['id']}", entered),
    ]:
        assert [row["id"] for row in ann.pages(f"/games/?{query}")] == [game["id"]]


@pytest.mark.slow
def test_my_games_cost_the_same_queries_at_3_and_at_300(ann):
    counts = []
    for more in (3, 297):
        for _ in range(more):
            ann.practise(deal=FIRST)
        counts.append(statements(lambda: ann.get("/games/?limit=200")))
    assert counts[0] == counts[1]
    assert len(ann.get("/games/?limit=999")["results"]) == 200


def test_a_practice_game_idle_for_seven_days_is_finished_as_it_stands(ann, wait):
    idle, active = ann.move(ann.practise(deal=FIRST), "AS>F"), ann.practise()
    wait(days=6)
    ann.move(active, "D")
    wait(days=1)
    tasks.finish_idle_games()
    assert [(row["id"], row["score"]) for row in ann.pages("/games/?status=finished")] == [(idle["id"], -47)]


def test_a_replay_shows_every_card_and_stores_nothing(anonymous):
    position = anonymous.post("/replays/", {"deal": FIRST, "moves": "AS>F D", "rules": {"draw": 3}})
    assert (len(cards_in(position)), position["score"], position["board"]["waste"]) == (52, -47, ["4H", "AC", "4D"])
    assert not Game.objects.exists()


def test_a_replay_names_its_first_illegal_move(anonymous):
    problem = anonymous.post("/replays/", {"deal": FIRST, "moves": "D R"}, 422)
    assert (problem["move_index"], problem["reason"], "game" in problem) == (1, "no_redeal", False)
