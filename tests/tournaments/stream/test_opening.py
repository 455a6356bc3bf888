"""Opening and resuming a stream."""

from uuid import uuid4

import pytest

from tests.tournaments.stream.listening import read, replayed, types
from vegas.events import stream
from vegas.events.models import Event


def start_of(player):
    [ready] = read(player.send("GET", "/events/").getvalue())
    return ready["id"]


def test_a_token_or_a_public_tournament_is_needed(ann, bob, anonymous):
    public, private = ann.organize(visibility="public")["id"], ann.organize()["id"]
    anonymous.get("/events/", 401)
    anonymous.get(f"/events/?token={ann.token}", 401)
    assert anonymous.send("GET", f"/events/?tournament={public}").status_code == 200
    for caller in (anonymous, bob):
        for hidden in (private, uuid4()):
            caller.get(f"/events/?tournament={hidden}&tournament={public}", 404)


def test_ten_tournaments_can_be_followed_and_no_more(ann, anonymous):
    ids = [ann.organize(visibility="public")["id"] for _ in range(10)]
    query = "?" + "&".join(f"tournament={id}" for id in ids)
    assert [event["tournament"] for event in replayed(anonymous, 0, query)] == ids
    assert "tournament" in anonymous.get(f"/events/{query}&tournament={uuid4()}", 400)["errors"]
    assert "tournament" in anonymous.get("/events/?tournament=7", 400)["errors"]


def test_every_later_event_comes_once_and_in_order_from_any_id(ann, monkeypatch):
    monkeypatch.setattr(stream, "_REPLAYED_AT_ONCE", 2)
    ann.organize()
    start = start_of(ann)
    later = [ann.organize()["id"] for _ in range(5)]
    events = replayed(ann, start)
    assert [event["tournament"] for event in events] == later
    for number, event in enumerate(events, 1):
        assert replayed(ann, event["id"]) == events[number:]


@pytest.mark.parametrize("id", ["999", "-1", "x", "1.0", "٣", "9" * 5000])
def test_an_unknown_id_is_answered_with_a_reset_from_which_it_can_resume(ann, id):
    ann.organize()
    assert replayed(ann, id.encode().decode("latin-1")) == [{"type": "reset", "id": start_of(ann)}]


def test_an_id_is_too_old_an_hour_after_the_first_event_missed(ann, wait):
    ann.organize()
    start = start_of(ann)
    wait(days=3)
    assert replayed(ann, start) == []
    ann.organize()
    wait(minutes=60)
    assert types(replayed(ann, start)) == ["tournament.opened"]
    wait(seconds=1)
    assert types(replayed(ann, start)) == ["reset"]


def test_an_id_whose_part_of_the_log_is_gone_is_reset(ann):
    for _ in range(3):
        ann.organize()
    Event.objects.filter(position__lt=start_of(ann)).delete()
    assert types(replayed(ann, 0)) == types(replayed(ann, 1)) == ["reset"]


@pytest.mark.parametrize(
    ("owner", "limit", "others_too"),
    [
        ("the player {id}", stream.STREAMS_FOR_A_PLAYER, False),
        ("the address 127.0.0.1", stream.STREAMS_FOR_AN_ADDRESS, True),
        ("this server", stream.open_streams.capacity, True),
    ],
)
def test_a_stream_past_a_limit_is_throttled(ann, bob, throttled, monkeypatch, owner, limit, others_too):
    owner = owner.format(id=ann.id)
    monkeypatch.setitem(stream.open_streams.counts, owner, limit - 1)
    assert ann.send("GET", "/events/").status_code == 200
    stream.open_streams.counts[owner] += 1
    assert owner in ann.get("/events/", 429)["detail"]
    assert bob.send("GET", "/events/").status_code == (429 if others_too else 200)


def test_a_page_on_another_origin_may_resume(anonymous, settings):
    settings.CORS_ALLOWED_ORIGINS = ["https://app.example"]
    asking = {"Origin": "https://app.example", "Access-Control-Request-Method": "GET"}
    assert "last-event-id" in anonymous.http.options("/api/v1/events/", headers=asking)["Access-Control-Allow-Headers"]
