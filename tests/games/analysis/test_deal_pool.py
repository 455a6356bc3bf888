import pytest
from django.utils import timezone

from games import klondike, solver
from games.analysis import deal_pool, quotas, worker
from games.analysis.models import ChosenDeal, Review
from tests.api import later
from tests.games.analysis.solving import solve_everything
from tests.games.wins import EASY


@pytest.mark.parametrize(("difficulty", "least"), [("profitable", 11), ("winnable", 52)])
def test_a_chosen_practice_deal_is_found_to_order_and_stays_secret(ann, difficulty, least):
    waiting = ann.send("POST", "/games/", {"difficulty": difficulty}, idempotency_key="one")
    assert (waiting.status_code, waiting.json()["code"], waiting["Retry-After"]) == (409, "preparing", "2")
    solve_everything()
    game = ann.post("/games/", {"difficulty": difficulty}, 201, idempotency_key="one")
    assert list(game["deal"]) == ["commitment"]
    deal = klondike.Deal.from_seed(ann.finish(game)["deal"]["seed"])
    assert solver.solve(klondike.Position(deal.layout), goal=least).cards >= least


def test_the_pool_makes_creation_instant_and_never_deals_a_deal_twice(ann, bob, settings):
    settings.POOL_SIZE = 1
    deal_pool.restock()
    deal_pool.restock()
    assert ChosenDeal.objects.count() == 8
    solve_everything()
    assert ann.organize(rules="thoughtful", difficulty="winnable")["status"] == "open"
    assert bob.organize(rules="klondike", difficulty="winnable")["status"] == "preparing"


def test_age_drops_a_deal_kept_for_practice_and_none_that_a_tournament_holds(ann, settings, wait):
    settings.POOL_SIZE = 0
    event = ann.organize(difficulty="winnable", deal_count=2, closes_at=later(days=9))
    ann.post("/games/", {"difficulty": "winnable"}, 409)
    ChosenDeal.objects.update(done_at=timezone.now())
    wait(days=3)
    deal_pool.restock()
    assert [str(deal.holder) for deal in ChosenDeal.objects.all()] == [event["id"]] * 2


def test_a_named_deal_has_no_difficulty(ann):
    assert "difficulty" in ann.post("/games/", {"deal": EASY, "difficulty": "winnable"}, 400)["errors"]


def test_a_player_who_has_had_their_share_gets_no_new_work(ann, bob, throttled, wait):
    quotas.charge(ann.user.pk, quotas.SECONDS_A_DAY)
    path = f"/games/{ann.finish(ann.practise())['id']}/review/"
    ann.get(path, 429)
    ann.organize(429, difficulty="winnable")
    ann.organize()
    bob.organize(difficulty="winnable")
    wait(days=1)
    ann.get(path, 202)


def test_whoever_has_had_less_of_the_solver_goes_first(ann, bob):
    quotas.charge(ann.user.pk, 60)
    for player in (ann, bob):
        player.get(f"/games/{player.finish(player.practise(deal=EASY))['id']}/review/", 202)
    worker.do_next_job()
    assert Review.objects.get(done_at__isnull=False).player == bob.user
    assert quotas.seconds_today([bob.user.pk])[bob.user.pk] > 0
