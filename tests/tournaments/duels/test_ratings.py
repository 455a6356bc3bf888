import json

import pytest

from tests.api import Player, sweep
from tests.tournaments.duels.duelling import ask, beat, read, work
from tournaments.models import Tournament
from tournaments.people.models import DuelRating
from tournaments.people.skill import NEWCOMER, rate

pytestmark = pytest.mark.slow

PASSWORD = "correct horse battery"


def rating_of(player):
    return Player().get(f"/players/{player.id}/")["duel_rating"]


def test_a_duel_moves_both_duel_ratings_once_and_no_tournament_rating(ann, bob, wait):
    won, lost = rate([NEWCOMER, NEWCOMER], [1, 2])
    duel = beat(ann, bob, wait)
    work()
    assert (duel["outcome"], duel["rating_change"]) == ("won", won.rating - 1000)
    assert (read(bob, duel)["outcome"], read(bob, duel)["rating_change"]) == ("lost", lost.rating - 1000)
    assert rating_of(ann) == {"rating": won.rating, "change": won.rating - 1000, "duels": 1, **won._asdict()}
    assert (ann.get(f"/players/{ann.id}/")["rating"], ann.get("/ratings/")["results"]) == (None, [])


def test_each_duel_starts_from_the_last(ann, bob, cat, wait):
    beat(ann, bob, wait)
    beat(cat, ann, wait)
    _, then = rate([NEWCOMER, rate([NEWCOMER, NEWCOMER], [1, 2])[0]], [1, 2])
    assert (rating_of(ann)["mu"], rating_of(ann)["duels"]) == (then.mu, 2)


def test_a_tie_is_rated_alike_and_shows_without_waiting_for_the_worker(ann, bob, wait):
    duel = ask(ann)
    bob.finish(ask(bob)["game"])
    ann.finish(duel["game"])
    sweep()
    hers, his = read(ann, duel), read(bob, duel)
    assert hers["outcome"] == his["outcome"] == "tied"
    assert hers["rating_change"] == his["rating_change"] == rating_of(ann)["change"]


def test_a_pair_is_rated_three_times_a_day_whoever_opens(ann, bob, cat, wait):
    pairs = [(ann, bob), (bob, ann), (ann, bob), (bob, ann), (ann, cat)]
    assert [beat(*pair, wait)["rating_change"] is not None for pair in pairs] == [True, True, True, False, True]
    wait(days=1)
    assert beat(ann, bob, wait)["rating_change"] is not None


def test_a_duel_with_a_guest_rates_nobody(ann, wait):
    assert beat(ann, Player("gus", is_guest=True), wait)["outcome"] == "won"
    assert not DuelRating.objects.exists()


def test_the_export_holds_a_players_duels_and_ratings(ann, bob, wait):
    duel = beat(ann, bob, wait)
    export = json.loads(b"".join(ann.send("GET", "/me/export/").streaming_content))
    [rated], [tournament] = export["duel_ratings"], export["tournaments"]
    assert (rated["tournament"], rated["change"]) == (tournament["id"], duel["rating_change"])


def test_deleting_an_account_denies_its_rival_nothing(bob, wait):
    lee = Player("lee", password=PASSWORD)
    duel = ask(lee)
    bob.finish(ask(bob)["game"])
    lee.post("/me/delete/", {"password": PASSWORD}, 204)
    wait(minutes=5)
    work()
    duel = read(bob, duel)
    assert (duel["rival"]["name"], duel["outcome"], duel["rating_change"] > 0) == ("Deleted player", "won", True)


@pytest.mark.parametrize(("opponent", "status"), [("live", "cancelled"), ("anyone", "closed")])
def test_nobody_is_seated_with_a_deleted_account_and_its_duel_ends(bob, wait, opponent, status):
    lee = Player("lee", password=PASSWORD)
    duel = ask(lee, opponent)
    lee.post("/me/delete/", {"password": PASSWORD}, 204)
    assert ask(bob, opponent)["rival"] is None
    wait(minutes=10)
    work()
    assert Tournament.objects.get(pk=duel["tournament"]["id"]).status == status
