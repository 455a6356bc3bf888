from datetime import datetime, timedelta

import pytest

from tests.api import FIRST, LINES, ranks, sweep, url
from tests.races import at_once
from tournaments.services import late_play
from vegas.accounts.models import Relation


def challenge(player, status=201, **body):
    return player.post("/challenges/", body, status)


def length(event):
    return datetime.fromisoformat(event["closes_at"]) - datetime.fromisoformat(event["opens_at"])


def caveats(event):
    return [caveat["code"] for caveat in event["caveats"]]


def status_of(player, event):
    sweep()
    return player.get(url(event))["status"]


def test_a_challenge_needs_no_field(ann, wait):
    event = challenge(ann)
    assert [event[key] for key in ("entry", "visibility", "standings", "deal_count", "secret_deals", "caveats")] == [
        *("entered", "private", "after_play", 1, True, [])
    ]
    assert length(event) == timedelta(days=3)
    assert event["invite_url"].endswith(f"/invite/{event['invite_code']}")


def test_every_entrant_may_pass_the_link_on(ann, bob, cat):
    assert cat.join(bob.join(challenge(ann)))["entrant_count"] == 3


def test_invitees_are_told_when_the_deal_was_named(ann, bob):
    event = challenge(ann, seed="friday night", rules="vegas3")
    assert caveats(bob.get(f"/invites/{event['invite_code']}/")) == ["deal_known"]
    assert ann.start(event)["board"] == ann.practise(deal={"seed": "friday night"})["board"]


def test_a_finished_practice_game_becomes_the_score_to_beat(ann, bob):
    game = ann.practise()
    ann.get(f"/games/{game['id']}/hint/")
    challenge(ann, 409, game=game["id"])
    done = ann.finish(game)
    event = challenge(ann, game=game["id"], players=["bob"])
    assert caveats(event) == ["picked_after_play", "played_with_hints"]
    ann.start(event, status=409)

    bob.join(event)
    reply = bob.start(event)
    assert (reply["board"], reply["deal"]) == (done["board"], {"commitment": done["deal"]["commitment"]})
    bob.get(f"/games/{game['id']}/", 404)
    bob.finish(reply)
    assert status_of(bob, event) == "closed"
    assert ann.standings(event)["me"]["games"] == [game["id"]]
    bob.get(f"/games/{game['id']}/")


def test_only_my_own_practice_game_on_its_own_terms_can_be_beaten(ann, bob):
    game = ann.finish(ann.practise(deal=FIRST))
    challenge(bob, 404, game=game["id"])
    assert "rules" in challenge(ann, 400, game=game["id"], rules="vegas3")["errors"]
    assert "game" in challenge(ann, 400, game=ann.play(ann.organize())["id"])["errors"]
    assert caveats(challenge(ann, game=game["id"])) == ["deal_known", "picked_after_play"]


@pytest.mark.slow
@pytest.mark.parametrize("terms", [{"players": ["bob"]}, {"max_players": 2}])
def test_it_closes_once_nobody_can_join_and_every_attempt_is_spent(ann, bob, terms):
    event = challenge(ann, attempts=2, **terms)
    for player in (ann, ann, bob):
        player.play(event)
        assert status_of(ann, event) == "open"
    last = bob.start(event)
    assert status_of(ann, event) == "open"
    bob.finish(last)
    assert (status_of(ann, event), ann.get(url(event))["closed_early"]) == ("closed", True)


def test_it_stays_open_while_its_link_can_bring_someone(ann, bob):
    event = challenge(ann, players=["bob"], invited_only=False)
    ann.play(event), bob.play(event)
    assert status_of(ann, event) == "open"


def test_the_last_invitee_declining_closes_it(ann, bob):
    event = challenge(ann, players=["bob"])
    ann.play(event)
    assert status_of(ann, event) == "open"
    bob.delete(url(event, "entries/me/"))
    assert status_of(ann, event) == "closed"


def test_a_rematch_is_the_same_event_on_fresh_deals_for_the_same_people(ann, bob, cat, wait):
    event = challenge(ann, seed="x", rules="vegas3", tiebreak="moves")
    bob.join(event), cat.join(event)
    Relation.objects.create(player=cat.user, other=bob.user, kind="blocked")
    assert bob.post(url(event, "rematch/"), status=409)["code"] == "not_closed"
    wait(hours=1)
    ann.close(event)
    again = bob.post(url(event, "rematch/"), status=201)
    assert all(again[key] == event[key] for key in ("rules", "tiebreak", "standings", "challenge"))
    assert (again["secret_deals"], again["rematch_of"], length(again)) == (True, event["id"], timedelta(days=3))
    assert [row["player"]["username"] for row in ann.pages(url(again, "entries/"))] == ["ann", "bob"]
    assert ann.post(url(event, "rematch/"))["id"] == ann.get(url(event))["rematch"] == again["id"]


@pytest.mark.django_db(transaction=True)
def test_two_people_asking_at_once_get_the_same_rematch(ann, bob):
    event = challenge(ann)
    bob.join(event)
    ann.close(event)
    replies = at_once(*(lambda player=player: player.send("POST", url(event, "rematch/")) for player in (ann, bob)))
    assert sorted(reply.status_code for reply in replies) == [200, 201]
    assert replies[0].json()["id"] == replies[1].json()["id"]


@pytest.mark.parametrize(
    ("large", "ranking", "points"), [(False, "matchpoints", (75, 100)), (True, "total", (-42, -37))]
)
def test_late_play_shows_where_i_would_have_placed_and_moves_nobody(ann, bob, cat, monkeypatch, large, ranking, points):
    monkeypatch.setattr(late_play, "RANKED_AGAIN_UP_TO", 0 if large else 2)
    event = ann.organize(deals=[FIRST], ranking=ranking, visibility="public")
    ann.play(event, LINES[2]), bob.play(event, LINES[1])
    start = url(event, "deals/1/late-games/")
    assert cat.post(start, status=409)["code"] == "not_closed"
    ann.close(event)
    game = cat.post(start, status=201)
    assert (game["kind"], cat.post(start)["id"]) == ("late", game["id"])
    cat.get(url(event, "late-placing/"), 409)
    cat.finish(cat.move(game, LINES[2]))
    assert cat.get(url(event, "late-placing/")) == {"rank": 1, "field": 3, "points": points[0], "scores": [-42]}

    bob.finish(bob.move(bob.post(start, status=201), LINES[3]))
    assert bob.get(url(event, "late-placing/")) == {"rank": 1, "field": 2, "points": points[1], "scores": [-37]}
    assert [row[:2] for row in ranks(cat.standings(event))] == [(1, "ann"), (2, "bob")]


def test_invitees_are_told_when_the_challenger_can_play_again_knowing_every_card(ann):
    game = ann.finish(ann.practise())
    event = challenge(ann, game=game["id"], attempts=2)
    assert game["deal"]["layout"]
    ann.start(event)
    assert caveats(event) == ["deal_known", "picked_after_play"]


def test_invitees_are_told_when_another_challenge_has_dealt_the_same_cards(ann, bob):
    game = ann.finish(ann.practise())
    first = challenge(ann, game=game["id"])
    bob.play(first)
    ann.close(first)
    second = challenge(ann, game=game["id"])
    assert caveats(second) == ["deal_known", "picked_after_play"]
    assert caveats(bob.get(url(first))) == ["picked_after_play"]


def test_a_running_challenge_gains_the_caveat_when_a_second_deals_its_cards(ann):
    game = ann.finish(ann.practise())
    first = challenge(ann, game=game["id"])
    etag = ann.send("GET", url(first))["ETag"]
    challenge(ann, game=game["id"])
    assert "deal_known" in caveats(ann.get(url(first), if_none_match=etag))


def test_reuse_gives_the_open_challenge_on_a_game_and_makes_no_twin(ann, bob):
    body = {"game": ann.finish(ann.practise())["id"], "reuse": True}
    first, again = challenge(ann, **body), challenge(ann, **body)
    assert (again["id"], caveats(again)) == (first["id"], ["picked_after_play"])
    challenge(bob, 404, **body)
    ann.close(first)
    assert challenge(ann, **body)["id"] != first["id"]
