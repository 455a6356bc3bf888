from functools import partial

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from tests.api import Player, url
from tests.races import at_once
from tests.tournaments.duels.duelling import ask, beat, id_of, read, work
from tournaments.duels.matchmaking import NEW_DUELS
from tournaments.duels.models import FreeSeat
from tournaments.models import Attempt, Tournament


def test_the_first_to_ask_opens_a_duel_and_plays_at_once(ann):
    duel = ann.post("/duels/", status=201)
    terms = {"duel": True, "organizer": None, "visibility": "private", "max_players": 2, "secret_deals": True}
    terms |= {"deal_count": 1, "attempts": 1, "time_limit": 300, "tiebreak": "time", "watch": "none", "rated": False}
    assert {name: duel["tournament"][name] for name in terms} == terms
    assert (duel["game"]["status"], duel["game"]["rules"]["undo"], duel["rival"]) == ("playing", "safe", None)


def test_the_next_takes_the_free_seat_and_gets_the_same_cards(ann, bob, cat):
    first, second, third = ask(ann), ask(bob), ask(cat)
    assert id_of(first) == id_of(second) != id_of(third)
    assert (second["game"]["board"], second["rival"]["id"]) == (first["game"]["board"], ann.id)


@pytest.mark.parametrize("opponent", ["anyone", "live", "bot"])
def test_asking_again_in_any_way_gives_the_same_duel(ann, opponent, wait):
    duel = ask(ann, opponent)
    assert [ask(ann, again, 200, rules="vegas3") for again in ("anyone", "live", "bot")] == [duel] * 3


def test_a_player_who_has_finished_gets_a_new_duel_and_never_their_own_seat(ann, wait):
    first = ask(ann)
    ann.finish(first["game"])
    wait(seconds=1)
    second = ask(ann)
    assert second["rival"] is None
    assert [id_of(duel) for duel in ann.pages("/duels/?limit=1")] == [id_of(second), id_of(first)]


def test_only_those_who_asked_the_same_meet(ann, bob, cat):
    assert len({id_of(ask(ann)), id_of(ask(bob, rules="klondike3")), id_of(ask(cat, "live"))}) == 3


@pytest.mark.parametrize("opponent", ["anyone", "live"])
@pytest.mark.parametrize("blocker_opens", [True, False])
def test_nobody_meets_across_a_block(ann, bob, cat, opponent, blocker_opens):
    ann.post("/blocks/", {"username": "bob"}, 201)
    first, second = (ask(player, opponent) for player in ((ann, bob) if blocker_opens else (bob, ann)))
    assert id_of(second) != id_of(first) == id_of(ask(cat, opponent))


def test_the_nearest_rating_is_met_first(ann, bob, cat, wait):
    beat(ann, bob, wait)
    ann.post("/blocks/", {"username": "bob"}, 201)
    ask(ann)
    wait(seconds=1)
    near = ask(bob)
    FreeSeat.objects.filter(opener=bob.user).update(rating=1010)
    assert FreeSeat.objects.get(opener=ann.user).rating > 1010
    assert id_of(ask(cat)) == id_of(near)


def test_the_band_widens_as_a_seat_ages(ann, bob, cat, wait):
    far = ask(ann)
    FreeSeat.objects.update(rating=1500)
    wait(seconds=59)
    assert ask(bob)["rival"] is None
    bob.post("/blocks/", {"username": "cat"}, 201)
    wait(seconds=1)
    assert id_of(ask(cat)) == id_of(far)


def test_two_who_ask_live_start_together(ann, bob, wait):
    waiting = ask(ann, "live")
    assert (waiting["game"], waiting["tournament"]["status"]) == (None, "scheduled")
    assert ann.start(waiting["tournament"], status=409)["code"] == "not_open"
    wait(seconds=10)
    his, hers = ask(bob, "live"), ask(ann, "live", 200)
    assert (his["tournament"]["start"], his["tournament"]["watch"]) == ("together", "progress")
    assert his["game"]["started_at"] == hers["game"]["started_at"] == hers["tournament"]["opens_at"]
    assert len(ann.get(url(hers["tournament"], "progress/"))["results"]) == 2


def test_a_player_may_stop_waiting(ann, bob, wait):
    left = ask(ann, "live")
    ann.delete(url(left["tournament"], "entries/me/"))
    assert (ask(bob, "live")["game"], ann.get("/duels/")["results"]) == (None, [])
    assert ask(ann, "live")["rival"]["id"] == bob.id
    wait(seconds=15)
    work()
    assert (Tournament.objects.get(pk=id_of(left)).status, FreeSeat.objects.count()) == ("cancelled", 0)


@pytest.mark.parametrize("opponent", ["anyone", "live"])
def test_nobody_leaves_a_seat_once_they_have_been_dealt_in(ann, bob, opponent):
    duel = ask(ann, opponent)["tournament"]
    ask(bob, opponent)
    for player in (ann, bob):
        assert player.delete(url(duel, "entries/me/"), status=409)["code"] == "already_started"


def test_a_wait_that_an_outage_left_behind_is_not_joined(ann, bob, wait):
    ask(ann, "live")
    wait(seconds=16)
    assert ask(bob, "live")["rival"] is None


@pytest.mark.parametrize("opponent", ["anyone", "live"])
def test_a_player_who_walks_away_is_scored_as_the_game_stands(ann, bob, wait, opponent):
    duel = ask(ann, opponent)
    bob.finish(ask(bob, opponent)["game"])
    ann.move(read(ann, duel)["game"], "D")
    wait(minutes=5)
    work()
    duel = read(bob, duel)
    assert (duel["outcome"], duel["rival_game"]["move_count"], duel["rating_change"] > 0) == ("won", 1, True)


@pytest.mark.parametrize(
    "body", [{"rules": "thoughtful"}, {"rules": {"undo": "unlimited"}}, {"opponent": "bob"}, {"seed": "mine"}]
)
def test_other_terms_are_refused(ann, body):
    assert ann.post("/duels/", body, 400)["errors"].keys() == body.keys()


def test_only_new_duels_count_against_the_limit(ann, throttled):
    for _ in range(NEW_DUELS.limit - 1):
        NEW_DUELS.spend(ann.id)
    game = ask(ann)["game"]
    ask(ann, status=200)
    ann.finish(game)
    assert "duels" in ask(ann, status=429)["detail"]


def test_the_list_takes_as_many_queries_for_many_duels_as_for_one(ann, bob, wait, django_assert_num_queries):
    beat(ann, bob, wait)
    with CaptureQueriesContext(connection) as one:
        ann.get("/duels/")
    expected = len(one)
    beat(bob, ann, wait)
    ask(ann, "bot")
    with django_assert_num_queries(expected):
        assert len(ann.get("/duels/")["results"]) == 3


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("opponent", ["anyone", "live"])
def test_players_who_all_ask_twice_at_once_are_each_seated_once(opponent):
    players = [Player(f"player-{number}") for number in range(6)]
    at_once(*(partial(player.send, "POST", "/duels/", {"opponent": opponent}) for player in players * 2))
    assert list(Tournament.objects.values_list("entrant_count", flat=True)) == [2] * 3
    assert sorted(map(str, Attempt.objects.values_list("entry__player", flat=True))) == sorted(p.id for p in players)


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_the_house_and_a_person_cannot_both_take_a_seat():
    ann, bob = Player("ann"), Player("bob")
    duel = ask(ann)
    FreeSeat.objects.update(due_at=timezone.now())
    _, his = at_once(work, partial(ask, bob))
    assert read(ann, duel)["rival"]["bot"] == (id_of(his) != id_of(duel))
    assert Attempt.objects.filter(tournament=id_of(duel)).count() == 2
