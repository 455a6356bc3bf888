import pytest
from django.db import connection

from games import klondike
from games.models import Game
from tests.api import FIRST
from tests.crowds import statements
from tests.games.wins import EASY, easy_line
from tests.races import at_once


@pytest.fixture
def game(ann):
    return ann.practise(deal=FIRST)


def log_of(player, game):
    return player.get(f"/games/{game['id']}/")["moves"]


def test_typed_moves_are_logged_canonically(ann, game):
    assert ann.move(game, ["a♠️→f1", "AH->F3; d"])["score"] == -42
    assert log_of(ann, game) == "AS>F AH>F3 D"


def test_a_reply_to_a_move_is_the_game_that_a_read_gives(ann):
    game = ann.start(ann.post("/challenges/", status=201))
    reply, read = ann.move(game, "D"), ann.get(f"/games/{game['id']}/")
    assert {**reply, "moves": "D", "move_times": read["move_times"]} == read


@pytest.mark.parametrize("retry", ["AS>F1 AH>F3", "as>f, ah>f3", "AS>F", ""])
def test_a_retry_is_not_played_twice_however_it_is_written(ann, game, retry):
    ann.move(game, "AS>F1 AH>F3")
    assert ann.move(game, retry)["move_count"] == 2


def test_moves_beyond_a_retry_are_played(ann, game):
    ann.move(game, "D")
    ann.move(game, "D AS>F")
    assert log_of(ann, game) == "D AS>F"


@pytest.mark.parametrize(("at", "moves"), [(0, "D"), (0, "AS>F2"), (1, "AH>F"), (0, "AS>F D"), (3, "D"), (3, "")])
def test_any_other_mismatch_is_out_of_step_with_the_game_to_resume_from(ann, game, at, moves):
    ann.move(game, "AS>F AH>F3")
    problem = ann.move(game, moves, 409, at=at)
    assert (problem["code"], problem["game"]["moves"]) == ("out_of_step", "AS>F AH>F3")


def test_text_that_is_not_a_move_plays_nothing(ann, game):
    assert "9H>8" in ann.move(game, "D 9H>8", 400)["detail"]
    assert log_of(ann, game) == ""


def test_the_legal_moves_before_an_illegal_one_stay_played(ann, game):
    ann.move(game, "D")
    problem = ann.move(game, "D D KS>F D", 422)
    assert [problem[key] for key in ("move_index", "move", "reason")] == [2, "KS>F", "not_available"]
    assert (problem["game"]["move_count"], log_of(ann, game)) == (2, "D D")


def test_undo_reaches_back_across_requests(ann, game):
    moved = ann.move(ann.move(game, "AS>F"), "D")
    assert ann.move(moved, "U U")["board"] == game["board"]


def test_a_win_finishes_the_game_and_its_retry_is_still_answered(ann):
    game = ann.practise(deal=EASY)
    problem = ann.move(game, easy_line() + " D", 422)
    won = ann.move(game, easy_line())
    assert (problem["reason"], problem["game"]) == ("game_over", won)
    assert (won["status"], won["score"], won["legal_moves"]) == ("finished", 208, [])
    assert ann.move(won, "U", 409)["code"] == "game_finished"


def test_a_full_log_refuses_the_next_move_but_can_be_finished(ann, game):
    full = ann.move(game, "D U " * (klondike.MAX_MOVES // 2))
    assert ann.move(full, "D", 422)["reason"] == "too_many_moves"
    assert ann.finish(full)["status"] == "finished"


def test_only_its_player_moves_in_a_game(bob, anonymous, game):
    bob.move(game, "D", 404)
    anonymous.move(game, "D", 401)


def test_a_revoked_token_cannot_move(ann, game):
    ann.post("/auth/logout/", status=204)
    ann.move(game, "D", 401)


def test_a_move_takes_two_statements(ann, game, throttled):
    assert statements(lambda: ann.move(game, "D")) == 2


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL compares the values itself")
def test_a_move_rewrites_no_index(ann, game):
    steps = set()

    def explain(execute, sql, params, *rest):
        steps.update(step[1] for step in execute(f"EXPLAIN {sql}", params, *rest))
        return execute(sql, params, *rest)

    with connection.execute_wrapper(explain):
        ann.move(game, "D")
    assert "Insert" in steps
    assert "IdxInsert" not in steps


@pytest.mark.django_db(transaction=True)
def test_of_two_different_moves_sent_at_once_only_one_is_played(ann, game):
    def send(move):
        return lambda: (move, ann.send("POST", f"/games/{game['id']}/moves/", {"at": 0, "moves": move}).status_code)

    replies = at_once(*[send("D"), send("AS>F")] * 4)
    played = Game.objects.get().moves
    assert played in ("D", "AS>F")
    assert all(status == (200 if move == played else 409) for move, status in replies)
