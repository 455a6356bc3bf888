"""Stored sums give what the games themselves give, and make a long record as cheap as a short one."""

from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from games import klondike
from games.models import Deal, Game
from tests.api import FIRST
from tests.tournaments.people.events import cancel, disqualify, ending_with, held, played, practised, reinstate
from tournaments.people import profiles, tallies
from tournaments.people.models import Tally


@pytest.fixture
def eager(monkeypatch, wait):
    monkeypatch.setattr(tallies, "WORTH_STORING", 1)


def profile(viewer, player):
    return viewer.get(f"/players/{player.id}/")


def test_klondike_games_count_apart_from_the_vegas_total(ann, bob):
    practised(ann, 11)
    for cards in (52, 51):
        practised(ann, cards, rules="klondike")
    practised(ann, 52, rules="klondike", deal=FIRST)
    ann.practise(rules="klondike")
    found = profile(bob, ann)
    assert (found["games"], found["total"], found["pending"], found["klondike"]) == (1, 3, 0, {"games": 2, "wins": 1})
    assert [row["cards"] for row in bob.pages(f"/players/{ann.id}/history/?scoring=win")] == [51, 52]


def test_a_disqualification_takes_a_klondike_win_off_the_record_and_leaves_a_loss(ann, bob, cat):
    event = held(cat, {ann: 52, bob: 30}, rules="klondike")
    for player in (ann, bob):
        disqualify(cat, event, player)
    assert [profile(cat, player)["klondike"]["games"] for player in (ann, bob)] == [0, 1]


def test_stored_sums_equal_the_plain_ones_whatever_happens(eager, wait, ann, bob):
    def agree():
        for minutes in (0, 11, 0):
            wait(minutes=minutes)
            for viewer in (ann, bob):
                found = profile(viewer, ann)
                games = [game for game in profiles.history(ann.user, viewer.user) if game.counted]
                assert (found["games"], found["total"]) == (len(games), sum(game.score for game in games))
                if reset := found["since_reset"]:
                    assert reset["total"] == sum(game.score for game in games if game.started_at >= reset_at)
        assert Tally.objects.get(player=ann.user).sums

    old = practised(ann, 20)
    closed = held(bob, {ann: 52})
    running = played(bob, {ann: 30})
    overdue = ending_with(7, ann.practise())
    agree()
    assert (profile(bob, ann)["pending"], profile(ann, ann)["pending"]) == (2, 1)
    # A deadline dates a finish in the past, behind what has been summed.
    Game.objects.filter(pk=overdue["id"]).update(deadline=timezone.now() - timedelta(minutes=11))
    agree()
    bob.close(running)
    agree()
    for rule in (disqualify, reinstate):
        rule(bob, closed, ann)
        agree()
    reset_at = timezone.now()
    ann.post("/me/total-reset/")
    practised(ann, 3)
    agree()
    challenge = ann.post("/challenges/", {"game": old["id"]}, 201)
    agree()
    cancel(ann, challenge)
    agree()
    assert profile(bob, ann)["games"] == 5


def test_sums_that_a_ruling_overtakes_are_not_stored(eager, wait, monkeypatch, ann, bob):
    event = held(bob, {ann: 52})
    wait(minutes=11)
    read = tallies._rows_beyond

    def overtaken(player, tally):
        rows = read(player, tally)
        if tally:
            disqualify(bob, event, ann)
            tallies.reader.catch_up(for_seconds=120)
        return rows

    with monkeypatch.context() as patch:
        patch.setattr(tallies, "_rows_beyond", overtaken)
        assert profile(bob, ann)["games"] == 1
    assert profile(bob, ann)["games"] == 0


@pytest.mark.slow
def test_a_profile_and_a_page_of_history_cost_the_same_at_100_games_and_10_000(ann, bob, cat):
    if connection.vendor != "sqlite":
        pytest.skip("It counts the steps of SQLite's engine.")
    deal = Deal.secret()
    deal.save()

    def steps(player, games):
        times = (timezone.now() - timedelta(hours=hours + 1) for hours in range(games))
        Game.objects.bulk_create(
            Game(player=player.user, deal=deal, rules=klondike.VEGAS, started_at=at, finished_at=at) for at in times
        )
        assert profile(cat, player)["games"] == games
        counted = []
        connection.connection.set_progress_handler(lambda: counted.append(1), 1)
        try:
            assert profile(cat, player)["total"] == -52 * games
            cat.get(cat.get(f"/players/{player.id}/history/?limit=20")["next"])
        finally:
            connection.connection.set_progress_handler(None, 1)
        return len(counted)

    few = steps(ann, 100)
    assert steps(bob, 10_000) <= 1.1 * few
