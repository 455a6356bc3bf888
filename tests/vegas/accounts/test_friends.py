from uuid import uuid4

import pytest

from tests.api import Player
from tests.crowds import statements
from tests.races import at_once
from vegas.accounts import friends
from vegas.accounts.api.friends import FRIEND_REQUESTS
from vegas.accounts.models import Relation, User
from vegas.accounts.signup import new_guest

LISTS = {
    "friend": "/friends/?status=friend",
    "incoming": "/friends/?status=incoming",
    "outgoing": "/friends/?status=outgoing",
    "blocked": "/blocks/?",
}


def circle(player):
    return {row["player"]["username"]: row["status"] for path in LISTS.values() for row in player.pages(path)}


def ask(player, username, status=201):
    return player.post("/friends/", {"username": username}, status)


def block(player, username, status=201):
    return player.post("/blocks/", {"username": username}, status)


def accept(player, other, status=200):
    return player.post(f"/friends/{other.id}/accept/", status=status)


def test_a_request_that_is_accepted_makes_two_friends(ann, bob):
    assert ask(ann, "BOB") == ask(ann, "bob", 200)
    assert (circle(ann), circle(bob)) == ({"bob": "outgoing"}, {"ann": "incoming"})
    assert ann.get("/friends/")["results"] == []
    assert accept(bob, ann) == accept(bob, ann)
    assert (circle(ann), circle(bob)) == ({"bob": "friend"}, {"ann": "friend"})


def test_only_the_one_asked_can_accept(ann, bob, cat):
    ask(ann, "bob")
    accept(ann, bob, 404)
    accept(cat, ann, 404)
    accept(ann, ann, 404)
    ann.post(f"/friends/{uuid4()}/accept/", status=404)
    assert circle(ann) == {"bob": "outgoing"}


@pytest.mark.parametrize("accepted", [False, True])
@pytest.mark.parametrize("by_the_asker", [False, True])
def test_either_can_end_a_request_or_a_friendship(ann, bob, accepted, by_the_asker):
    ask(ann, "bob")
    if accepted:
        accept(bob, ann)
    one, other = (ann, bob) if by_the_asker else (bob, ann)
    one.delete(f"/friends/{other.id}/")
    assert circle(ann) == circle(bob) == {}


@pytest.mark.parametrize("username", ["ann", "nobody"])
def test_i_cannot_befriend_or_block_myself_or_nobody(ann, username):
    assert list(ask(ann, username, 400)["errors"]) == list(block(ann, username, 400)["errors"]) == ["username"]


@pytest.mark.django_db(transaction=True)
def test_requests_that_cross_make_friends():
    for number in range(5):
        one, other = Player(f"a{number}"), Player(f"b{number}")
        replies = at_once(lambda: ask(one, other.user.username), lambda: ask(other, one.user.username))  # noqa: B023
        assert sorted(reply["status"] for reply in replies) == ["friend", "outgoing"]
        assert [*circle(one).values(), *circle(other).values()] == ["friend", "friend"]


def test_a_block_looks_like_a_request_that_goes_unanswered(ann, bob, cat, wait):
    def what_ann_sees(other):
        replies = [ask(ann, other.user.username), ask(ann, other.user.username, 200), accept(ann, other, 404)]
        return repr([*replies, ann.get(f"/players/{other.id}/")]).replace(other.id, "").replace(other.user.username, "")

    User.objects.update(created_at=ann.user.created_at)
    block(bob, "ann")
    assert what_ann_sees(bob) == what_ann_sees(cat)
    assert circle(bob) == {"ann": "blocked"}
    assert bob.get("/inbox/")["friend_requests"] == 0
    accept(bob, ann, 404)


def test_blocking_ends_a_friendship_and_only_the_blocker_can_lift_it(ann, bob):
    ask(ann, "bob")
    accept(bob, ann)
    assert block(bob, "ann") == block(bob, "ann", 200)
    ann.delete(f"/friends/{bob.id}/")
    ann.delete(f"/blocks/{bob.id}/")
    assert (circle(ann), circle(bob)) == ({}, {"ann": "blocked"})
    ann.organize(players=["bob"])
    assert list(bob.pages("/tournaments/")) == []
    assert "Unblock" in ask(bob, "ann", 409)["detail"]

    ask(ann, "bob")
    bob.delete(f"/blocks/{ann.id}/")
    assert circle(ann) == circle(bob) == {}
    ann.organize(players=["bob"])


def test_unblocking_leaves_the_other_s_block(ann, bob):
    block(ann, "bob")
    block(bob, "ann")
    ann.delete(f"/blocks/{bob.id}/")
    assert (circle(ann), circle(bob)) == ({}, {"ann": "blocked"})


def relate(player, status, count):
    others = User.objects.bulk_create(new_guest("Guest") for _ in range(count))
    kind = status if status in Relation.Kind else Relation.Kind.REQUESTED
    pairs = ((other, player.user) if status == "incoming" else (player.user, other) for other in others)
    Relation.objects.bulk_create(Relation(player=one, other=other, kind=kind) for one, other in pairs)


def test_friends_and_blocks_have_stated_limits(ann, bob, cat):
    relate(ann, "friend", friends.MAX_FRIENDS - 1)
    relate(ann, "blocked", friends.MAX_BLOCKS)
    ask(ann, "bob")
    assert "1000 friends" in ask(ann, "cat", 409)["detail"]
    assert "1000 players" in block(ann, "cat", 409)["detail"]
    ask(cat, "ann")
    accept(ann, cat, 409)
    accept(bob, ann)
    assert len(friends.friend_ids(ann.user)) == friends.MAX_FRIENDS


def test_requests_are_rate_limited(ann, bob, cat, throttled):
    for _ in range(FRIEND_REQUESTS.limit - 1):
        FRIEND_REQUESTS.spend(ann.id)
    ask(ann, "bob")
    ask(ann, "cat", 429)


@pytest.mark.slow
@pytest.mark.parametrize(("status", "path"), LISTS.items())
def test_a_list_costs_the_same_at_3_rows_and_300(ann, wait, status, path):
    def cost_with(more):
        relate(ann, status, more)
        return statements(lambda: ann.get(f"{path}&limit=200"))

    assert cost_with(3) == cost_with(297)
    assert len({row["player"]["id"] for row in ann.pages(path)}) == 300
