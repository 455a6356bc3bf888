"""Tournaments that wait for the solver."""

import pytest
from django.utils import timezone

from games import klondike, solver
from games.analysis.models import ChosenDeal, Par
from tests.api import FIRST, LINES, ranks, sweep, url
from tests.games.analysis.solving import solve_everything
from tests.games.wins import EASY, easy_line

#: Its par is 6.
SECOND = {"pysol": "2"}


def prepared(player, event):
    solve_everything()
    sweep()
    return player.get(url(event))


def test_a_tournament_on_winnable_deals_opens_when_they_are_found(ann):
    event = ann.organize(difficulty="winnable", deal_count=2)
    assert (event["status"], event["commitments"]) == ("preparing", [])
    ann.join(event)
    assert ann.start(event, status=409)["code"] == "not_open"
    ready = prepared(ann, event)
    assert (ready["status"], ready["secret_deals"], len(ready["commitments"])) == ("open", True, 2)
    assert ann.get(url(event, "deals/1/")).keys() == {"number", "commitment", "void"}
    ann.close(event)
    for number in (1, 2):
        deal = ann.get(url(event, f"deals/{number}/"))
        assert klondike.replay(klondike.Deal.from_seed(deal["seed"]), deal["par"]["moves"]).position.won


def test_one_still_preparing_at_its_deadline_is_cancelled(ann, wait):
    event = ann.organize(difficulty="profitable")
    wait(hours=1)
    sweep()
    assert ann.get(url(event))["status"] == "cancelled"
    assert not ChosenDeal.objects.exists()


def test_a_closed_deal_shows_its_par_and_spread(ann, bob, cat):
    event = ann.organize(deals=[FIRST])
    for player, cards in ((ann, 1), (bob, 1), (cat, 3)):
        player.play(event, LINES[cards])
    ann.close(event)
    assert ann.get(url(event, "deals/1/"))["par"] is None
    solve_everything()
    deal = ann.get(url(event, "deals/1/"))
    assert (deal["par"]["cards"], deal["par"]["exact"]) == (52, True)
    assert deal["spread"] == [{"cards": 1, "score": -47, "players": 2}, {"cards": 3, "score": -37, "players": 1}]


def test_ranking_by_par_opens_once_proved_keeps_its_pars_and_shows_at_the_close(ann, bob):
    event = ann.organize(deals=[EASY, SECOND], ranking="par")
    assert (event["status"], event["standings"]) == ("preparing", "after_close")
    assert prepared(ann, event)["status"] == "open"
    ann.post(url(event, "standings/unlock/"), status=403)
    ann.play(event, easy_line(13))
    bob.play(event, "D D D AC>F D D AH>F", deal=2)
    Par.objects.update(cards=1)
    ann.close(event)
    assert ranks(ann.standings(event)) == [(1, "bob", 16.67), (2, "ann", 12.5)]


def test_secret_deals_for_ranking_by_par_are_chosen_among_those_proved(ann):
    assert prepared(ann, ann.organize(ranking="par", deal_count=2))["status"] == "open"
    assert Par.objects.filter(exact=True).count() == 2


@pytest.fixture
def tiny_budget(monkeypatch):
    solve = solver.solve
    monkeypatch.setattr(solver, "solve", lambda position: solve(position, budget=5))


def test_a_named_deal_that_cannot_be_proved_is_refused(ann, tiny_budget):
    terms = {"deals": [FIRST], "ranking": "par"}
    cancelled = prepared(ann, ann.organize(**terms))
    assert (cancelled["status"], "cannot be proved" in cancelled["cancel_reason"]) == ("cancelled", True)
    assert "deal 1 cannot be proved" in ann.organize(400, **terms)["errors"]["deals"][0]


def test_one_solve_serves_every_tournament_on_that_deal_and_rules(ann):
    ann.organize(deals=[SECOND])
    ann.organize(deals=[SECOND], rules={"undo": "none", "scoring": "win"})
    assert Par.objects.count() == 1
    ann.organize(deals=[SECOND], rules="vegas3")
    assert Par.objects.count() == 2


def test_unlocking_the_standings_before_choosing_par_does_not_show_par(ann, bob):
    event = ann.organize(deals=[SECOND], standings="after_close")
    ann.post(url(event, "standings/unlock/"), status=204)
    ann.patch(url(event), {"ranking": "par"})
    Par.objects.update(cards=6, exact=True, done_at=timezone.now())
    sweep()
    bob.play(event)
    assert ann.standings(event, status=403)["code"] == "standings_hidden"
