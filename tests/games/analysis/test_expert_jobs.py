from games.analysis import quotas
from games.analysis.models import ExpertHint, Review, SolverTime
from tests.api import FIRST
from tests.games.analysis.solving import solve_everything


def ask(player, game, status=200):
    return player.get(f"/games/{game['id']}/expert-hint/", status)


def test_the_expert_answers_from_the_worker_and_each_position_counts_once(ann):
    game = ann.practise(deal=FIRST)
    ask(ann, game, 202)
    ask(ann, game, 202)
    solve_everything()
    hint = ask(ann, game)
    assert (hint["move"], hint["best"]["moves"], hint["reason"][:13]) == ("AS>F", "AS>F", "Play AS home.")
    assert SolverTime.objects.get().player == ann.user
    game = ann.move(game, hint["move"])
    assert game["hints"] == 1
    ask(ann, game, 202)
    solve_everything()
    assert ask(ann, game)["move"] == "AH>F"


def test_only_my_own_running_practice_game_can_ask(ann, bob):
    ask(ann, ann.start(ann.post("/challenges/", status=201)), 403)
    ask(ann, ann.finish(ann.practise()), 409)
    ask(bob, ann.practise(), 404)
    assert not ExpertHint.objects.exists()


def test_it_is_refused_once_the_players_share_of_the_solver_is_used(ann, throttled):
    game = ann.practise()
    quotas.charge(ann.user.pk, quotas.SECONDS_A_DAY)
    assert ask(ann, game, 429)["code"] == "throttled"
    assert ann.get(f"/games/{game['id']}/")["hints"] == 0


def test_a_hint_that_keeps_killing_its_worker_is_given_up(ann):
    game = ann.practise()
    ask(ann, game, 202)
    ExpertHint.objects.update(tries=ExpertHint.MAX_TRIES)
    solve_everything()
    assert ask(ann, game, 409)["code"] == "conflict"


def test_a_review_tells_luck_from_play_and_one_stored_without_that_still_opens(ann):
    game = ann.finish(ann.move(ann.practise(deal=FIRST), "AS>F"))
    path = f"/games/{game['id']}/review/"
    ann.get(path, 202)
    solve_everything()
    found = ann.get(path)
    assert round(found["expected"] + found["luck"] + found["play"], 6) == 1
    assert [(choice["played"], choice["best"], choice["mistake"]) for choice in found["choices"]] == [
        ("", "AH>F", True)
    ]

    older = ("par", "cards", "left_on_table", "reachable", "exact", "turning_points")
    Review.objects.update(result={field: found[field] for field in older}, accuracy=None)
    assert ann.get(path) == found | dict.fromkeys(("accuracy", "expected", "luck", "play")) | {"choices": []}
