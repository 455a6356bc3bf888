import json
from datetime import datetime, timedelta

import pytest

from games import tasks
from games.models import Deal, Game
from tests.api import FIRST, LINES, later, url
from tests.crowds import statements


def test_only_an_entrant_starts_and_only_inside_the_window(ann, wait):
    event = ann.organize(opens_at=later(minutes=1), deal_count=2)
    assert ann.start(event, status=403)["code"] == "not_entered"
    ann.join(event)
    assert ann.start(event, status=409)["code"] == "not_open"
    wait(minutes=1)
    ann.start(event)
    for absent in (0, 3, 10**30):
        ann.start(event, absent, 404)
    wait(minutes=59)
    assert ann.start(event, 2, 409)["code"] == "not_open"


def test_a_game_is_resumed_until_finished_and_seeing_a_deal_spends_an_attempt(ann):
    event = ann.organize(attempts=2)
    ann.join(event)
    first = ann.start(event)
    assert ann.start(event, status=200) == first
    ann.finish(first)
    second = ann.finish(ann.start(event))
    assert second["board"] == first["board"]
    assert ann.start(event, status=409)["code"] == "no_attempts_left"
    [deal] = ann.pages(url(event, "deals/"))
    assert (deal["attempts_left"], [game["id"] for game in deal["games"]]) == (0, [first["id"], second["id"]])


@pytest.mark.slow
def test_the_deals_cost_the_same_queries_at_3_and_at_100(ann):
    def cost(count):
        event = ann.organize(deal_count=count)
        ann.join(event)
        for deal in range(1, count + 1):
            ann.start(event, deal)
        return statements(lambda: ann.get(url(event, "deals/?limit=100")))

    assert cost(3) == cost(100)


def test_a_move_at_the_deadline_is_refused_with_no_worker_running(ann, wait):
    event = ann.organize(deals=[FIRST], time_limit=60)
    ann.join(event)
    game = ann.start(event)
    wait(seconds=59, microseconds=999_999)
    moved = ann.move(game, "AS>F")
    wait(microseconds=1)
    problem = ann.move(moved, "AH>F", 409)
    assert (problem["code"], problem["game"]["score"]) == ("game_finished", -47)
    assert ann.move(game, "AS>F")["finished_at"] == game["deadline"]


def test_the_sweep_finishes_an_overdue_game_at_its_deadline(ann, wait):
    event = ann.organize(time_limit=60)
    ann.join(event)
    ann.start(event)
    wait(minutes=5)
    tasks.finish_overdue_games()
    game = Game.objects.get()
    assert game.finished_at == game.started_at + timedelta(seconds=60)


def test_a_time_limit_never_runs_past_the_close(ann):
    event = ann.organize(time_limit=7200)
    ann.join(event)
    assert datetime.fromisoformat(ann.start(event)["deadline"]) == datetime.fromisoformat(event["closes_at"])


def test_an_offline_game_shows_every_card_and_takes_a_whole_log(ann):
    event = ann.organize(deals=[FIRST], play="offline")
    ann.join(event)
    game = ann.start(event)
    assert (game["board"]["stock"][:2], game["board"]["tableau"][1]["down"]) == (["4H", "AC"], ["7H"])
    assert ann.move(game, LINES[3])["cards"] == 3


def test_a_deal_and_others_games_open_at_the_close_and_not_before(ann, bob, cat):
    event = ann.organize()
    game = bob.play(event)
    path, deal = f"/games/{game['id']}/", Deal.objects.get()
    said = json.dumps([event, game, bob.get(path), *(ann.get(url(event, rest)) for rest in ("deals/", "deals/1/"))])
    assert not any(secret in said for secret in (deal.seed, deal.salt, "layout", '"par"'))
    ann.get(path, 404)
    assert ann.get(url(event, "games/"), 409)["code"] == "not_closed"

    ann.close(event)
    assert ann.get(path)["deal"]["seed"] == ann.get(url(event, "deals/1/"))["seed"] == deal.seed
    assert [row["game"]["id"] for row in ann.pages(url(event, f"games/?player={bob.id}&deal=1"))] == [game["id"]]
    cat.get(path, 404)
