from tests.api import url
from tests.tournaments.desk.helpers import rulings
from tests.tournaments.people.events import catch_up


def invite(organizer, event, *usernames):
    organizer.post(url(event, "invitations/"), {"players": usernames}, 204)


def unread(player):
    catch_up()
    return [notice["kind"] for notice in player.pages("/inbox/?unread=true")]


def logged(organizer, event):
    return sorted(line["player"]["username"] for line in rulings(organizer, event) if line["action"] == "invite")


def test_whoever_declined_is_asked_again_once(ann, bob):
    event = ann.organize(players=["bob"])
    assert unread(bob) == ["invitation"]
    bob.delete(url(event, "entries/me/"))
    invite(ann, event, "bob")
    assert unread(bob) == ["invitation"]
    assert [row["id"] for row in bob.pages("/tournaments/?role=invited")] == [event["id"]]
    bob.post("/inbox/read/")
    invite(ann, event, "bob")
    assert unread(bob) == []


def test_asking_again_across_a_block_never_arrives_and_is_logged_like_any_other(ann, bob, cat):
    event = ann.organize(players=["bob", "cat"])
    bob.delete(url(event, "entries/me/"))
    bob.post("/blocks/", {"username": "ann"}, 201)
    invite(ann, event, "bob", "cat")
    assert unread(bob) == list(bob.pages("/tournaments/?role=invited")) == []
    assert logged(ann, event) == ["bob", "bob", "cat", "cat"]
