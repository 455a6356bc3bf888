from datetime import UTC, datetime, timedelta

import pytest
import time_machine

from games.models import Game
from tests.api import FIRST, LINES, later, ranks, sweep, url
from tests.tournaments.archive.helpers import difference, download, forged, lines_of, of_type, verified
from tests.tournaments.desk.helpers import WHY
from tournaments.desk.verification.checks import check_games, check_standings
from tournaments.models import Tournament
from tournaments.services.fair_play import _fast_games
from vegas.events.models import Event

NOON = datetime(2030, 1, 1, 12, tzinfo=UTC)
RACE = {"name": "Final", "start": "together", "time_limit": 300, "tiebreak": "time"}


@pytest.fixture(autouse=True)
def clock():
    with time_machine.travel(NOON, tick=False) as traveller:
        yield traveller


def seconds(stamp):
    """Since noon."""
    return (datetime.fromisoformat(stamp) - NOON).total_seconds()


def window(event):
    return seconds(event["opens_at"]), seconds(event["closes_at"])


def organize(host, status=201, **terms):
    return host.post("/tournaments/", RACE | terms, status)


def status(viewer, event):
    sweep()
    return viewer.get(url(event))["status"]


def logged(kind):
    return Event.objects.filter(type=f"tournament.{kind}").count()


@pytest.fixture
def race(ann, bob, cat):
    """Ann hosts Bob and Cat over two deals. It opened at noon."""
    event = organize(ann, deals=[FIRST, FIRST], opens_at=NOON.isoformat())
    bob.join(event), cat.join(event)
    return event


def test_a_race_waits_for_its_host_and_opens_after_the_countdown(ann, bob, clock):
    event = organize(ann)
    bob.join(event)
    clock.shift(3600)
    assert (status(bob, event), event["awaiting_start"], logged("opened")) == ("scheduled", True, 0)
    assert "host" in bob.start(event, status=409)["detail"]
    bob.post(url(event, "start/"), status=403)
    started = ann.post(url(event, "start/"), status=202)
    assert (started["status"], started["awaiting_start"], window(started)) == ("scheduled", False, (3605, 3905))
    clock.shift(4)
    assert ann.post(url(event, "start/"), status=202) == started
    bob.start(event, status=409)
    clock.shift(1)
    assert (status(bob, event), logged("opened"), logged("changed")) == ("open", 1, 1)
    bob.start(event)
    assert sorted(line["action"] for line in ann.pages(url(event, "rulings/"))) == ["create", "start"]


def test_a_race_that_is_never_started_is_cancelled(ann, clock):
    event = organize(ann, closes_at=later(hours=1))
    assert "Cancel it" in ann.post(url(event, "close/"), status=409)["detail"]
    ann.post(url(event, "extend/"), {"closes_at": later(hours=2), **WHY})
    clock.shift(7199)
    assert status(ann, event) == "scheduled"
    clock.shift(1)
    ann.post(url(event, "start/"), status=409)
    assert (status(ann, event), logged("opened"), logged("closed")) == ("cancelled", 0, 0)
    assert "never started" in ann.get(url(event))["cancel_reason"]


def test_a_race_with_a_time_starts_by_itself(ann):
    event = organize(ann, opens_at=later(minutes=1), closes_at=later(hours=1))
    assert (event["awaiting_start"], window(event)) == (False, (60, 360))
    assert ann.post(url(event, "start/"), status=409)["code"] == "conflict"
    assert window(organize(ann, opens_at=later(minutes=1), closes_at=later(minutes=2))) == (60, 120)


def test_a_race_cannot_start_before_its_deals_are_chosen(ann):
    event = organize(ann, difficulty="winnable")
    assert (event["status"], event["awaiting_start"]) == ("preparing", True)
    assert ann.post(url(event, "start/"), status=409)["code"] == "not_open"


def test_its_clock_does_not_run_while_its_deals_are_being_chosen(ann, clock):
    event = organize(ann, difficulty="winnable", opens_at=NOON.isoformat())
    clock.shift(100)
    Tournament.objects.update(difficulty="any")  # deals of this kind are ready at once
    assert (status(ann, event), window(ann.get(url(event))), logged("changed")) == ("scheduled", (105, 405), 1)


@pytest.mark.parametrize(
    ("terms", "field"),
    [
        ({"time_limit": None}, "time_limit"),
        ({"time_limit": None, "tiebreak": None, "play": "offline"}, "start"),
        ({"opens_at": "2030-01-01T11:00:00Z"}, "opens_at"),
        ({"closes_at": "2030-01-01T11:00:00Z"}, "closes_at"),
        ({"start": "anytime"}, "closes_at"),
    ],
)
def test_terms_that_make_no_race_are_refused(ann, terms, field):
    assert list(organize(ann, 400, **terms)["errors"]) == [field]


def test_editing_keeps_a_races_times_together(ann):
    path = url(ann.organize())
    assert ann.patch(path, {"start": "together", "time_limit": 60})["awaiting_start"]
    assert ann.patch(path, {"opens_at": ann.get(path)["opens_at"], "name": "Heat"})["awaiting_start"]
    assert ann.patch(path, {"start": "anytime"})["status"] == "open"
    assert window(ann.patch(path, {"start": "together", "opens_at": later(hours=5)})) == (18000, 18060)
    assert window(ann.patch(path, {"time_limit": 30})) == (18000, 18030)


def test_everyone_sees_who_is_ready(ann, bob, cat):
    event = organize(ann, visibility="public")
    ready = url(event, "entries/me/ready/")
    assert bob.post(ready, status=403)["code"] == "not_entered"
    bob.join(event), cat.join(event)
    tag = bob.send("GET", url(event))["ETag"]
    bob.post(ready, status=204), bob.post(ready, status=204)
    assert (bob.get(url(event), if_none_match=tag)["ready"], cat.get(url(event))["ready"]) == (True, False)
    assert [entry["ready"] for entry in cat.pages(url(event, "entries/"))] == [True, False]
    bob.delete(ready)
    assert (bob.get(url(event))["ready"], logged("changed")) == (False, 2)


def test_one_clock_covers_every_deal_and_a_latecomer(ann, bob, race, clock):
    clock.shift(100)
    first = bob.start(race)
    clock.shift(100)
    ann.join(race)
    for game in (first, bob.start(race, 2), ann.start(race)):
        assert (seconds(game["started_at"]), seconds(game["deadline"])) == (0, 300)
    assert ann.patch(url(race), {"start": "anytime"}, 409)["code"] == "already_started"
    clock.shift(99)
    assert status(ann, race) == "open"
    clock.shift(1)
    assert status(ann, race) == "closed"


def test_it_closes_when_every_entrant_has_finished(ann, bob, cat, race):
    bob.play(race), bob.play(race, deal=2), cat.play(race)
    assert status(ann, race) == "open"
    cat.play(race, deal=2)
    assert status(ann, race) == "closed"


def test_removing_someone_who_never_came_ends_it(ann, bob, cat, race):
    bob.play(race), bob.play(race, deal=2)
    assert status(ann, race) == "open"
    ann.delete(url(race, f"entries/{cat.id}/"))
    assert status(ann, race) == "closed"


def test_a_race_that_nobody_has_played_stays_open(ann, bob, cat, race):
    bob.delete(url(race, "entries/me/")), cat.delete(url(race, "entries/me/"))
    assert status(ann, race) == "open"


def test_the_first_to_finish_wins_a_tie_and_the_archive_agrees(ann, bob, cat, race, clock):
    """Bob's times add up to less, but Cat is home first."""
    for wait, player, deal in [(10, bob, 1), (60, cat, 1), (10, cat, 2), (10, bob, 2)]:
        clock.shift(wait)
        player.play(race, LINES[1], deal)
    sweep()
    assert [(rank, name) for rank, name, _ in ranks(ann.standings(race))] == [(1, "cat"), (2, "bob")]
    lines = lines_of(download(ann, race))
    assert (verified(lines).heading["start"], lines[0]["version"]) == ("together", 1)
    of_type(lines, "game")[0]["started_at"] = "2030-01-01T12:00:05.000000Z"
    assert "clock starts when it opens" in str(difference(forged(lines)))

    stored = Tournament.objects.get()
    assert [*check_games(stored, 0, 2**31), *check_standings(stored)] == []
    Game.objects.filter(player=bob.user, deal_number=1).update(started_at=NOON + timedelta(seconds=5))
    assert [fault.detail for fault in check_games(stored, 0, 2**31)] == [
        "Its clock did not start when the race opened."
    ]


def test_an_extension_is_more_time_for_everyone(ann, bob, cat, race, clock):
    game = bob.start(race)
    extended = ann.post(url(race, "extend/"), {"closes_at": later(seconds=400), **WHY})
    assert (window(extended), extended["time_limit"]) == ((0, 400), 400)
    clock.shift(350)
    assert seconds(bob.move(game, "D")["deadline"]) == seconds(cat.start(race)["deadline"]) == 400
    clock.shift(50)
    sweep()
    lines = lines_of(download(ann, race))
    assert (verified(lines).entrants, [line["action"] for line in of_type(lines, "ruling")]) == (2, ["extend"])
    too_long = {"closes_at": later(days=31), **WHY}
    assert list(ann.post(url(organize(ann, opens_at=later()), "extend/"), too_long, 400)["errors"]) == ["closes_at"]


def test_granted_time_keeps_it_open_for_that_player_alone(ann, bob, cat, race, clock):
    his, hers = bob.start(race), cat.start(race)
    ann.post(url(race, f"entries/{bob.id}/grant-time/"), {"seconds": 60, **WHY})
    assert window(ann.get(url(race))) == (0, 360)
    clock.shift(310)
    cat.move(hers, "D", 409)
    assert "run out" in cat.start(race, 2, 409)["detail"]
    bob.finish(bob.move(his, "D"))
    assert status(ann, race) == "open"
    bob.play(race, deal=2)
    assert status(ann, race) == "closed"
    assert verified(lines_of(download(ann, race))).entrants == 2


def test_time_granted_before_the_start_counts(ann, bob):
    event = organize(ann)
    bob.join(event)
    ann.post(url(event, f"entries/{bob.id}/grant-time/"), {"seconds": 60, **WHY})
    assert window(ann.post(url(event, "start/"), status=202)) == (5, 365)


def test_a_rematch_is_a_new_race_that_waits_for_whoever_asked(ann, bob, clock):
    event = ann.post("/challenges/", RACE | {"watch": "progress"}, 201)
    assert (event["awaiting_start"], event["standings"]) == (True, "live")
    bob.join(event)
    bob.post(url(event, "entries/me/ready/"), status=204)
    ann.post(url(event, "start/"), status=202)
    clock.shift(305)
    sweep()
    again = bob.post(url(event, "rematch/"), status=201)
    shown = [again[name] for name in ("start", "watch", "time_limit", "awaiting_start", "ready", "entrant_count")]
    assert shown == ["together", "progress", 300, True, False, 2]
    clock.shift(3600)
    bob.post(url(again, "start/"), status=202)


def test_a_game_already_played_cannot_be_raced(ann):
    game = ann.finish(ann.practise())
    assert list(ann.post("/challenges/", {"game": game["id"], "start": "together"}, 400)["errors"]) == ["start"]


def test_turning_up_late_does_not_hide_a_machines_pace(bob, race, clock):
    clock.shift(200)
    bob.play(race, " ".join(["D U"] * 40))
    assert [flag.detail for flag in _fast_games(Tournament.objects.get())] == ["80 moves in 0.0 s on deal 1."]


@pytest.mark.parametrize("act", ["edit", "extend", "close", "cancel", "void", "withdraw", "remove", "grant", "rematch"])
def test_followers_are_told_of_each_change(ann, bob, act):
    event = ann.organize(deal_count=2, time_limit=60)
    bob.join(event)
    if act == "rematch":
        ann.close(event)
    Event.objects.all().delete()
    method, path, body, actor = {
        "edit": ("PATCH", "", {"name": "Saturday"}, ann),
        "extend": ("POST", "extend/", {"closes_at": later(hours=2), **WHY}, ann),
        "void": ("POST", "deals/1/void/", WHY, ann),
        "withdraw": ("DELETE", "entries/me/", None, bob),
        "remove": ("DELETE", f"entries/{bob.id}/", None, ann),
        "grant": ("POST", f"entries/{bob.id}/grant-time/", {"seconds": 5, **WHY}, ann),
    }.get(act, ("POST", f"{act}/", None, ann))
    assert actor.send(method, url(event, path), body).status_code < 300
    assert Event.objects.filter(type="tournament.changed", topic=event["id"]).count() == 1
