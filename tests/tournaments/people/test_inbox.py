from collections import Counter

import pytest

from tests.api import url
from tests.crowds import crowd, statements
from tests.races import at_once
from tests.tournaments.people.events import cancel, catch_up, disqualify, held, played, reinstate, tell
from tournaments.models import Notice
from tournaments.people import notices, tasks


def news(player):
    return [(row["kind"], row["result"] and row["result"]["rank"]) for row in player.pages("/inbox/")]


def test_an_invitation_names_its_event_and_sender_until_it_is_declined(ann, bob):
    event = ann.organize(players=["bob"])
    (notice,) = bob.pages("/inbox/")
    assert notice["tournament"] == {"id": event["id"], "name": "Friday", "status": "open", "is_competition": False}
    assert (notice["kind"], notice["sender"]["username"], notice["read"]) == ("invitation", "ann", False)
    bob.delete(url(event, "entries/me/"))
    assert bob.get("/inbox/") == {"results": [], "next": None, "unread": 0, "friend_requests": 0}


def test_a_close_tells_each_entrant_their_rank_once_and_the_organizer_too(ann, bob, cat):
    event = played(ann, {bob: 3, cat: 12})
    catch_up()
    assert news(bob) == []
    ann.close(event)
    catch_up()
    catch_up()
    assert [news(player) for player in (ann, bob, cat)] == [[("result", None)], [("result", 2)], [("result", 1)]]
    assert bob.get("/inbox/")["results"][0]["result"] == {"rank": 2, "field": 2, "points": -37}


def test_a_revision_is_told_and_no_second_one_while_that_is_unread(ann, bob, cat):
    event = held(ann, {bob: 3, cat: 12})
    catch_up()
    disqualify(ann, event, cat)
    catch_up()
    assert (news(bob), news(cat)) == ([("revision", 1), ("result", 1)], [("revision", None), ("result", None)])
    cat.post("/inbox/read/")
    reinstate(ann, event, cat)
    catch_up()
    assert news(bob) == [("revision", 2), ("result", 2)]
    assert news(cat) == [("revision", 1), ("revision", 1), ("result", 1)]


def test_a_cancellation_reaches_entrants_and_invitees_but_not_its_author(ann, bob, cat):
    event = played(ann, {ann: 1, bob: 3}, players=["bob", "cat"])
    cancel(ann, event)
    catch_up()
    catch_up()
    assert news(ann) == []
    assert news(bob) == news(cat) == [("cancelled", None), ("invitation", None)]
    assert cat.get("/inbox/")["results"][0]["sender"]["username"] == "ann"


def test_a_removed_player_is_told_nothing_more(ann, bob):
    event = played(ann, {bob: 3}, visibility="public")
    ann.delete(url(event, f"entries/{bob.id}/"))
    ann.close(event)
    catch_up()
    assert news(bob) == []


def test_i_mark_some_of_my_own_notices_read_or_all(ann, bob, cat):
    for _ in range(3):
        ann.organize(players=["bob", "cat"])
    first, *rest = (row["id"] for row in bob.pages("/inbox/"))
    assert cat.post("/inbox/read/", {"ids": rest}) == cat.post("/inbox/read/", {"ids": []}) == {"unread": 3}
    assert bob.post("/inbox/read/", {"ids": [first]}) == {"unread": 2}
    assert [row["id"] for row in bob.pages("/inbox/?unread=true")] == rest
    assert list(bob.post("/inbox/read/", {"ids": ["1"]}, 400)["errors"]) == ["ids"]
    assert bob.post("/inbox/read/") == {"unread": 0}
    assert cat.get("/inbox/")["unread"] == 3


@pytest.mark.slow
def test_the_etag_holds_until_something_in_the_reply_changes(ann, bob, cat):
    event = played(ann, {bob: 3, cat: 12}, players=["bob", "cat"], invited_only=False)
    changes = [
        lambda: ann.patch(url(event), {"name": "Saturday"}),
        lambda: ann.patch("/me/", {"name": "Annie"}),
        lambda: cat.post("/friends/", {"username": "bob"}, 201),
        lambda: ann.close(event),
        catch_up,
        lambda: disqualify(ann, event, cat),
        lambda: bob.post("/inbox/read/"),
    ]
    for change in changes:
        etag = bob.send("GET", "/inbox/")["ETag"]
        bob.get("/inbox/", 304, if_none_match=etag)
        change()
        bob.get("/inbox/", 200, if_none_match=etag)


@pytest.mark.slow
def test_the_inbox_costs_the_same_at_3_notices_and_300_and_less_when_unchanged(ann, bob):
    event = held(ann, {bob: 3})

    def cost_with(more):
        notice = {"player": bob.user, "kind": "result", "tournament_id": event["id"], "sender": ann.user}
        Notice.objects.bulk_create(Notice(**notice) for _ in range(more))
        return statements(lambda: bob.get("/inbox/?limit=200"))

    full = cost_with(3)
    assert cost_with(297) == full
    etag = bob.send("GET", "/inbox/")["ETag"]
    assert statements(lambda: bob.get("/inbox/", 304, if_none_match=etag)) < full


@pytest.fixture
def closed_crowd(ann, monkeypatch):
    """Twelve to be told, the organizer among them, four at a time."""
    monkeypatch.setattr(notices, "BATCH", 4)
    event = ann.organize()
    people = crowd(event, 11)
    ann.close(event)
    return Counter([ann.user.pk, *(person.pk for person in people)])


def told():
    return Counter(Notice.objects.filter(kind="result").values_list("player", flat=True))


def test_a_crash_between_batches_or_inside_one_tells_nobody_twice(closed_crowd, monkeypatch, caplog, wait):
    notices.reader.catch_up()
    tell(for_seconds=0)
    with monkeypatch.context() as broken:
        broken.setattr(Notice.objects, "bulk_create", lambda notices: 1 / 0)
        catch_up()
    assert "ZeroDivisionError" in caplog.text
    assert told().total() == 4
    wait(seconds=5)
    catch_up()
    assert told() == closed_crowd


@pytest.mark.django_db(transaction=True)
def test_two_workers_tell_nobody_twice(closed_crowd):
    at_once(tasks.catch_up, tasks.catch_up)
    at_once(tasks.tell_players, *[lambda: tell(for_seconds=120)] * 3)
    catch_up()
    assert told() == closed_crowd


@pytest.mark.slow
def test_a_big_field_does_not_keep_a_small_one_waiting(closed_crowd, bob, cat):
    held(cat, {bob: 3})
    notices.reader.catch_up()
    for _ in range(2):
        tell(for_seconds=0)
    assert told().total() == 4 + 2
    assert news(bob) == [("result", 1)]


def test_what_ended_during_an_outage_is_told_afterwards(wait, ann, bob):
    held(ann, {bob: 3})
    wait(days=2)
    tasks.catch_up()
    catch_up()
    assert news(bob) == [("result", 1)]
