from datetime import datetime

import pytest

from tests.api import FIRST, LINES, later, ranks, sweep, url
from tests.tournaments.desk.helpers import WHY, rule, rulings

pytestmark = pytest.mark.usefixtures("wait")


def deadline(player, game):
    return datetime.fromisoformat(player.get(f"/games/{game['id']}/")["deadline"]).isoformat()


def extend(organizer, event, status=200, **delta):
    return organizer.post(url(event, "extend/"), WHY | {"closes_at": later(**delta)}, status)


def test_an_extension_moves_a_running_game_s_deadline_and_reopens_none(ann, bob, cat, wait):
    event, other = ann.organize(), ann.organize()
    bob.join(event), bob.join(other)
    running, elsewhere, finished = bob.start(event), bob.start(other), cat.play(event)
    extend(ann, event, hours=2)
    assert (deadline(bob, running), deadline(bob, elsewhere)) == (later(hours=2), later(hours=1))
    wait(minutes=90)
    bob.move(running, "D")
    assert cat.move(finished, "D", 409)["code"] == "game_finished"


def test_an_extension_reopens_no_game_whose_time_ran_out_and_keeps_the_time_limit(ann, bob, cat, wait):
    event = ann.organize(time_limit=2400)
    bob.join(event), cat.join(event)
    early = bob.start(event)
    wait(minutes=45)
    late = cat.start(event)
    extend(ann, event, hours=2)
    assert deadline(cat, late) == later(minutes=40)
    assert bob.move(early, "D", 409)["code"] == "game_finished"


def test_an_extension_must_be_later_and_come_before_the_deadline(ann, wait):
    event = ann.organize()
    assert "closes_at" in extend(ann, event, 400, minutes=30)["errors"]
    wait(hours=1)
    assert extend(ann, event, 409, hours=1)["code"] == "not_open"


def test_a_granted_attempt_is_for_one_player_and_one_deal_and_the_best_counts(ann, bob, cat):
    event = ann.organize(deals=[FIRST, FIRST])
    bob.play(event), bob.play(event, deal=2), cat.play(event)
    for _ in range(2):
        path = url(event, f"entries/{bob.id}/grant-attempt/")
        assert ann.post(path, WHY | {"deal": 1}, idempotency_key="once")["extra_attempts"] == {"1": 1}
    bob.start(event, 2, 409), cat.start(event, 1, 409)
    bob.play(event, LINES[2])
    bob.start(event, 1, 409)
    assert ann.standings(event)["results"][0]["cards"] == [2, 0]


def test_granted_time_is_for_one_player_and_never_passes_the_deadline(ann, bob, cat):
    event = ann.organize(time_limit=600, deal_count=2)
    bob.join(event), cat.join(event)
    his, hers = bob.start(event), cat.start(event)
    assert rule(ann, event, bob, "grant-time", seconds=300)["extra_seconds"] == 300
    assert (deadline(bob, his), deadline(cat, hers)) == (later(minutes=15), later(minutes=10))
    assert deadline(bob, bob.start(event, 2)) == later(minutes=15)
    rule(ann, event, bob, "grant-time", seconds=7200)
    assert deadline(bob, his) == later(hours=1)


def test_granted_time_reopens_no_game(ann, bob, wait):
    event = ann.organize(time_limit=600, deal_count=2)
    bob.join(event)
    game = bob.start(event)
    wait(minutes=10)
    rule(ann, event, bob, "grant-time", seconds=300)
    assert bob.move(game, "D", 409)["code"] == "game_finished"


def test_time_that_a_player_could_not_use_is_refused(ann, bob, cat, wait):
    event = ann.organize(time_limit=2400)
    bob.join(event), cat.join(event)
    bob.start(event)
    wait(minutes=40)
    cat.start(event)
    assert "last game has ended" in rule(ann, event, bob, "grant-time", 409, seconds=60)["detail"]
    assert "Extend" in rule(ann, event, cat, "grant-time", 409, seconds=60)["detail"]
    assert "grant_time" not in [ruling["action"] for ruling in rulings(ann, event)]
    rule(ann, event, bob, "grant-attempt", deal=1)
    assert rule(ann, event, bob, "grant-time", seconds=60)["extra_seconds"] == 60


def test_grants_that_would_be_unfair_or_useless_are_refused(ann, bob, cat):
    event = ann.organize(deal_count=2)
    ann.join(event), bob.join(event)
    ann.post(url(event, "deals/2/void/"), WHY)
    rule(ann, event, ann, "grant-attempt", 403, deal=1)
    rule(ann, event, cat, "grant-attempt", 404, deal=1)
    rule(ann, event, bob, "grant-attempt", 404, deal=3)
    assert rule(ann, event, bob, "grant-attempt", 409, deal=2)["code"] == "deal_void"
    assert "no time limit" in rule(ann, event, bob, "grant-time", 409, seconds=60)["detail"]
    rule(ann, event, bob, "disqualify")
    assert "Reinstate" in rule(ann, event, bob, "grant-attempt", 409, deal=1)["detail"]


def test_a_rated_event_grants_no_attempt(ann, bob):
    ann.user.is_staff = True
    ann.user.save()
    event = ann.organize(rated=True, rules={"undo": "none"})
    bob.join(event)
    assert "rated" in rule(ann, event, bob, "grant-attempt", 409, deal=1)["detail"]


def test_a_void_deal_stops_its_games_and_counts_for_nobody(ann, bob, cat):
    event = ann.organize(deals=[FIRST, FIRST])
    bob.play(event, LINES[3]), cat.play(event, LINES[1], deal=2)
    stopped, spared = cat.start(event), bob.start(event, 2)
    ann.post(url(event, "deals/1/void/"), WHY)
    cat.move(stopped, "D", 409), bob.move(spared, "D")
    assert cat.start(event, 1, 409)["code"] == "deal_void"
    assert ranks(ann.standings(event)) == [(1, "cat", -47), (2, "bob", -52)]
    assert "last deal" in ann.post(url(event, "deals/2/void/"), WHY, 409)["detail"]


def test_a_disqualified_player_leaves_the_field_until_reinstated(ann, bob, cat):
    event = ann.organize(deals=[FIRST, FIRST])
    bob.play(event, LINES[2]), cat.play(event, LINES[1])
    before = ranks(ann.standings(event))
    assert rule(ann, event, bob, "disqualify")["status"] == "disqualified"
    assert ranks(ann.standings(event)) == [(1, "cat", -99)]
    assert bob.start(event, 2, 403)["code"] == "disqualified"
    assert rule(ann, event, bob, "reinstate")["status"] == "entered"
    assert ranks(ann.standings(event)) == before
    bob.start(event, 2)


def test_a_removed_player_is_reinstated_only_to_a_free_seat(ann, bob, cat):
    event = ann.organize(max_players=1)
    bob.join(event)
    ann.delete(url(event, f"entries/{bob.id}/"))
    assert "removed" in rule(ann, event, bob, "disqualify", 409)["detail"]
    cat.join(event)
    assert rule(ann, event, bob, "reinstate", 409)["code"] == "full"
    cat.delete(url(event, "entries/me/"))
    rule(ann, event, bob, "reinstate")
    bob.start(event)


def test_reinstating_is_no_way_in_for_one_who_has_read_hidden_standings(ann, bob):
    event = ann.organize(standings="after_close")
    ann.post(url(event, "invitations/"), {"players": ["bob"]}, 204)
    ann.expect(200, "PUT", url(event, "co-organizers/"), {"co_organizers": ["bob"]})
    bob.post(url(event, "standings/unlock/"), status=204)
    ann.delete(url(event, f"entries/{bob.id}/"))
    assert "hidden standings" in rule(bob, event, bob, "reinstate", 409)["detail"]


@pytest.fixture
def played(ann, bob, cat):
    """Makes closed matchpoint events in which ann, bob and cat have cards (3, 0), (2, 2) and (1, 1)."""

    def make():
        event = ann.organize(deals=[FIRST, FIRST], ranking="matchpoints", time_limit=600)
        for player, cards in ((ann, (3, 0)), (bob, (2, 2)), (cat, (1, 1))):
            for deal, count in enumerate(cards, 1):
                player.play(event, LINES[count], deal)
        ann.close(event)
        return event

    return make


@pytest.mark.slow
def test_each_repair_after_the_close_is_a_revision_that_moves_others_and_no_other_event(ann, bob, played):
    event, other = played(), played()
    untouched = ann.standings(other)

    def results():
        standings = ann.standings(event)
        assert standings["final"]
        return standings["revision"], ranks(standings)

    original = [(1, "bob", 75), (2, "ann", 50), (3, "cat", 25)]
    assert results() == (1, original)
    rule(ann, event, bob, "disqualify"), rule(ann, event, bob, "disqualify")
    assert results() == (2, [(1, "ann", 50), (1, "cat", 50)])
    rule(ann, event, bob, "reinstate"), rule(ann, event, bob, "reinstate")
    assert results() == (3, original)
    for _ in range(2):
        ann.post(url(event, "deals/1/void/"), WHY)
    assert results() == (4, [(1, "bob", 100), (2, "cat", 50), (3, "ann", 0)])
    assert ann.standings(other) == untouched
    assert [ruling["action"] for ruling in rulings(ann, event)] == ["void_deal", "reinstate", "disqualify", "close"]


def test_no_other_repair_remains_after_the_close(ann, bob, played):
    event = played()
    refusals = [
        extend(ann, event, 409, hours=2),
        rule(ann, event, bob, "grant-attempt", 409, deal=1),
        rule(ann, event, bob, "grant-time", 409, seconds=60),
        ann.post(url(event, "cancel/"), WHY, 409),
        ann.delete(url(event, f"entries/{bob.id}/"), status=409),
    ]
    assert {refusal["code"] for refusal in refusals} == {"not_open"}


def test_a_ruling_between_the_deadline_and_the_close_is_in_the_first_results(ann, bob, cat, wait):
    event = ann.organize()
    bob.play(event), cat.play(event)
    wait(hours=1)
    rule(ann, event, bob, "disqualify")
    sweep()
    standings = ann.standings(event)
    assert (standings["revision"], ranks(standings)) == (1, [(1, "cat", -52)])


def test_a_cancelled_event_takes_no_repair(ann, bob):
    event = ann.organize(deal_count=2)
    bob.join(event)
    ann.post(url(event, "cancel/"), WHY)
    rule(ann, event, bob, "disqualify", 409), rule(ann, event, bob, "reinstate", 409)
    assert ann.post(url(event, "deals/1/void/"), WHY, 409)["code"] == "not_open"
