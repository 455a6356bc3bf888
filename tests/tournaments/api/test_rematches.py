import pytest

from tests.api import sweep, url
from tests.tournaments.people.events import held

pytestmark = pytest.mark.slow


def rematch(player, event, status=201):
    return player.post(url(event, "rematch/"), status=status)


def test_a_cancelled_rematch_makes_way_for_another(ann, bob):
    event = held(ann, {ann: 1, bob: 2})
    first = rematch(bob, event)
    seen = ann.send("GET", url(event))["ETag"]
    bob.post(url(first, "cancel/"))
    assert ann.get(url(event), if_none_match=seen)["rematch"] is None
    second = rematch(ann, event)
    assert rematch(bob, event, 200)["id"] == ann.get(url(event))["rematch"] == second["id"] != first["id"]
    assert ann.get(url(first))["rematch_of"] == event["id"]


def test_organizers_who_did_not_play_can_see_it_and_are_not_waited_for(ann, bob, cat):
    event = held(ann, {bob: 1, cat: 2})
    again = rematch(bob, event)
    assert ann.get(url(again))["organizing"] is False
    assert rematch(ann, event, 200)["id"] == again["id"]
    bob.play(again), cat.play(again)
    sweep()
    assert ann.get(url(again))["status"] == "closed"


def test_an_organizer_named_since_gets_it_on_asking(ann, bob, cat):
    event = held(ann, {ann: 1, bob: 2}, players=["bob"])
    again = rematch(bob, event)
    ann.expect(200, "PUT", url(event, "co-organizers/"), {"co_organizers": ["cat"]})
    assert rematch(cat, event, 200)["id"] == again["id"]
    cat.post(url(again, "entries/"), status=201)


def test_a_player_who_withdrew_can_come_back(ann, bob):
    event = held(ann, {ann: 1, bob: 2})
    again = rematch(ann, event)
    bob.delete(url(again, "entries/me/"))
    bob.post(url(again, "entries/"), status=201)


def test_a_blocked_or_removed_player_is_told_the_same_and_stays_out(ann, bob, cat):
    event = held(ann, {ann: 1, bob: 2, cat: 3})
    bob.post("/blocks/", {"username": "ann"}, 201)
    again = rematch(bob, event)
    bob.delete(url(again, f"entries/{cat.id}/"))
    assert rematch(ann, event, 409)["detail"] == rematch(cat, event, 409)["detail"]
    ann.get(url(again), 404), cat.get(url(again), 404)


@pytest.mark.parametrize(("terms", "status"), [({}, 201), ({"players": ["bob"]}, 403)])
def test_its_link_admits_whom_the_old_one_did(ann, bob, cat, terms, status):
    again = rematch(ann, held(ann, {ann: 1, bob: 2}, **terms))
    cat.post(f"/invites/{again['invite_code']}/", status=status)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("League #3", "League #3 (rematch)"),
        ("Friday (rematch)", "Friday (rematch 2)"),
        ("Friday (rematch 9)", "Friday (rematch 10)"),
        ("x" * 120, "x" * 110 + " (rematch)"),
    ],
)
def test_it_has_a_name_of_its_own(ann, name, expected):
    assert rematch(ann, held(ann, {ann: 1}, name=name))["name"] == expected


def test_a_deleted_challengers_name_goes_from_every_rematch(ann, bob):
    event = ann.post("/challenges/", status=201)
    bob.join(event)
    ann.close(event)
    bob.post(url(rematch(bob, event), "cancel/"))
    rematch(bob, event)
    ann.post("/me/delete/", status=204)
    names = [row["name"] for row in bob.pages("/tournaments/?mine=true")]
    assert sorted(names) == ["A challenge", "A challenge (rematch)", "A challenge (rematch)"]
