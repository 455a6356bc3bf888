from games import klondike
from games.analysis.models import Review
from tests.api import FIRST
from tests.games.analysis.solving import solve_everything
from tests.games.wins import EASY, easy_line


def review(player, game, status=200):
    return player.get(f"/games/{game['id']}/review/", status)


def test_a_review_names_the_move_that_lost_the_win(ann):
    game = ann.finish(ann.move(ann.practise(deal=FIRST), "AS>F " + "D " * 24))
    review(ann, game, 202)
    solve_everything()
    found = review(ann, game)
    assert (found["par"]["cards"], found["par"]["exact"], found["left_on_table"]) == (52, True, 51)
    assert klondike.replay(klondike.read_deal(FIRST), found["par"]["moves"]).position.won
    first = found["turning_points"][0]
    assert (first["move"], first["before"], first["lost"]) == ("D", 52, 52 - first["after"])
    assert sum(point["lost"] for point in found["turning_points"]) == 52 - found["reachable"]
    assert "hidden" in found["note"]


def test_a_game_being_played_has_no_review(ann):
    assert review(ann, ann.practise(), 409)["code"] == "not_finished"


def test_a_tournament_game_is_reviewed_only_after_the_close(ann, bob):
    event = ann.organize(deals=[EASY])
    game = bob.play(event, easy_line())
    assert review(bob, game, 409)["code"] == "not_closed"
    review(ann, game, 404)
    ann.close(event)
    review(ann, game, 202)
    solve_everything()
    assert review(bob, game)["turning_points"] == []


def test_a_job_that_keeps_killing_its_worker_is_given_up(ann):
    game = ann.finish(ann.practise(deal=EASY))
    review(ann, game, 202)
    Review.objects.update(tries=Review.MAX_TRIES)
    solve_everything()
    assert review(ann, game, 409)["code"] == "conflict"


def test_a_job_whose_worker_died_is_found_again(ann):
    game = ann.finish(ann.practise(deal=EASY))
    review(ann, game, 202)
    Review.objects.update(tries=1)
    solve_everything()
    assert review(ann, game)["left_on_table"] == 52


def test_a_hint_is_a_legal_move_with_a_reason_and_is_counted(ann):
    game = ann.practise(deal=FIRST)
    hint = ann.get(f"/games/{game['id']}/hint/")
    assert (hint["move"], bool(hint["reason"])) == ("AS>F", True)
    assert ann.move(game, hint["move"])["hints"] == 1


def test_only_my_own_running_practice_game_gets_hints(ann, bob):
    ann.get(f"/games/{ann.start(ann.post('/challenges/', status=201))['id']}/hint/", 403)
    ann.get(f"/games/{ann.finish(ann.practise())['id']}/hint/", 409)
    bob.get(f"/games/{ann.practise()['id']}/hint/", 404)
