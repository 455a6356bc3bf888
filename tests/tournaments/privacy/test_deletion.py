import pytest
from django.apps import apps
from django.db import models

from tests.api import Player, sweep, url
from tests.races import at_once
from tests.tournaments.people.events import RATED, befriend, catch_up, disqualify, held, reinstate, staff
from tests.vegas.accounts.people import PASSWORD, guest, register, try_login
from tournaments.models import Tournament
from vegas.accounts.cleanup import references_to_users, rows_of
from vegas.accounts.models import User

pytestmark = pytest.mark.django_db


def leave(player, status=204, **body):
    return player.post("/me/delete/", body, status)


def whole_database():
    return repr([list(model._base_manager.values_list()) for model in apps.get_models(include_auto_created=True)])


def test_deleting_takes_my_password_and_frees_my_username():
    ann = register("ann")
    assert list(leave(ann, 400)["errors"]) == ["password"]
    leave(ann, 401, password="wrong")
    leave(ann, password=PASSWORD)
    ann.get("/me/", 401)
    assert try_login("ann") == 401
    assert register("ann").id != ann.id


def test_a_guest_needs_no_password():
    zoe = guest()
    leave(zoe)
    zoe.get("/me/", 401)


def test_nobody_s_rank_or_rating_moves_even_in_a_later_rebuild(ann, bob, cat):
    boss = staff()
    event = held(boss, {ann: 20, bob: 3, cat: 1}, **RATED)
    catch_up()

    def tables():
        rows = [*bob.standings(event)["results"], *bob.pages("/ratings/")]
        return [{**row, "player": row["player"]["id"]} for row in rows]

    before = tables()
    leave(ann)
    assert tables() == before
    assert bob.standings(event)["results"][0]["player"]["name"] == "Deleted player"
    for rule in (disqualify, reinstate):
        rule(boss, event, cat)
        catch_up()
    assert tables() == before


def test_no_name_or_address_of_mine_is_left_anywhere(bob, cat):
    me = Player("marguerite", name="Daisy Old", email="petals@example.org")
    challenge = me.post("/challenges/", {"players": ["bob"]}, 201, idempotency_key="mine")
    joined = bob.post(f"/invites/{challenge['invite_code']}/", status=201, idempotency_key="join")
    me.close(challenge)
    rematch = bob.post(url(challenge, "rematch/"), status=201, idempotency_key="again")
    named = me.post("/challenges/", {"name": "Friday"}, 201)
    me.patch("/me/", {"name": "Daisy New"})
    me.post("/me/total-reset/")
    befriend(me, bob)
    cat.post("/blocks/", {"username": "marguerite"}, 201, idempotency_key="block")
    catch_up()
    etag = bob.send("GET", url(challenge))["ETag"]
    traces = ("marguerite", "Daisy", "petals")
    assert all(trace in whole_database() for trace in traces)

    leave(me)
    assert [trace for trace in traces if trace in whole_database()] == []
    assert all(not rows_of(r, me.user).exists() for r in references_to_users() if r.on_delete is not models.PROTECT)
    assert bob.get(url(challenge), if_none_match=etag)["name"] == "A challenge"
    assert bob.get(url(rematch))["name"] == "A challenge (rematch)"
    assert Tournament.objects.get(pk=named["id"]).name == "Friday"
    again = bob.post(f"/invites/{challenge['invite_code']}/", status=201, idempotency_key="join")
    assert (again["id"], again["organizer"]["name"]) == (joined["id"], "Deleted player")


@pytest.mark.parametrize("joined", [False, True])
def test_a_challenge_does_not_wait_for_someone_who_has_left(ann, bob, joined):
    challenge = ann.post("/challenges/", {"players": ["bob"]}, 201)
    if joined:
        bob.join(challenge)
    ann.play(challenge)
    leave(bob)
    sweep()
    assert ann.get(url(challenge))["status"] == "closed"


def test_a_game_in_a_running_event_stands(ann, bob):
    event = ann.organize()
    bob.play(event)
    leave(bob)
    ann.close(event)
    catch_up()
    assert [row["player"]["id"] for row in ann.standings(event)["results"]] == [bob.id]
    assert not bob.user.notices.exists()


def superuser(name):
    return Player(name, is_staff=True, is_superuser=True)


def test_the_last_superuser_cannot_leave():
    root = superuser("root")
    challenge = root.post("/challenges/", status=201)
    assert "last superuser" in leave(root, 409)["detail"]
    assert root.get(url(challenge)) == challenge
    superuser("heir")
    leave(root)
    assert [user.username for user in User.objects.filter(is_staff=True)] == ["heir"]


@pytest.mark.django_db(transaction=True)
def test_of_the_last_two_superusers_leaving_at_once_one_stays():
    both = [superuser("one"), superuser("two")]
    replies = at_once(*(lambda root=root: root.send("POST", "/me/delete/").status_code for root in both))
    assert sorted(replies) == [204, 409]
