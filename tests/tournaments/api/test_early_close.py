import pytest

from tests.api import sweep, url
from tests.tournaments.desk.helpers import WHY, rule

pytestmark = pytest.mark.slow


def status_of(player, event):
    sweep()
    return player.get(url(event))["status"]


def test_an_invited_only_event_waits_for_each_organizer_to_play_or_withdraw(ann, bob, cat):
    event = ann.organize(players=["bob"])
    ann.expect(200, "PUT", url(event, "co-organizers/"), {"co_organizers": ["cat"]})
    for player in (bob, ann):
        player.play(event)
        assert status_of(ann, event) == "open"
    cat.join(event)
    cat.delete(url(event, "entries/me/"))
    assert status_of(ann, event) == "closed"


def test_it_does_not_wait_for_an_organizer_who_cannot_play(ann, bob):
    event = ann.organize(players=["bob"], standings="after_close")
    ann.post(url(event, "standings/unlock/"), status=204)
    bob.play(event)
    assert status_of(ann, event) == "closed"


def test_an_invited_only_challenge_waits_for_someone_to_be_invited(ann, bob):
    event = ann.post("/challenges/", {"invited_only": True}, 201)
    ann.play(event)
    assert status_of(ann, event) == "open"
    ann.post(url(event, "invitations/"), {"players": ["bob"]}, 204)
    bob.play(event)
    assert status_of(ann, event) == "closed"


@pytest.mark.parametrize("act", ["disqualify", "remove"])
@pytest.mark.parametrize("others_finish", ["before", "after"])
def test_putting_out_the_last_one_playing_can_be_undone(ann, bob, act, others_finish):
    event = ann.post("/challenges/", {"players": ["bob"]}, 201)
    bob.join(event)
    mine, his = ann.start(event), bob.start(event)
    if others_finish == "before":
        ann.finish(mine)
    if act == "remove":
        ann.delete(url(event, f"entries/{bob.id}/"))
    else:
        rule(ann, event, bob, act)
    ann.finish(mine)
    assert status_of(ann, event) == "open"
    rule(ann, event, bob, "reinstate")
    assert status_of(ann, event) == "open"
    bob.finish(bob.move(his, "D"))
    assert status_of(ann, event) == "closed"


def test_taking_back_the_last_invitation_can_be_undone(ann, bob):
    event = ann.post("/challenges/", {"players": ["bob"]}, 201)
    ann.play(event)
    ann.delete(url(event, f"entries/{bob.id}/"))
    assert status_of(ann, event) == "open"
    rule(ann, event, bob, "reinstate")
    bob.start(event)


def test_a_void_closes_it_only_if_a_disqualified_player_has_nothing_left_either(ann, bob, cat):
    event = ann.organize(max_players=2, deal_count=3)
    bob.play(event), cat.play(event), bob.play(event, deal=2)
    rule(ann, event, cat, "disqualify")
    ann.post(url(event, "deals/3/void/"), WHY)
    assert status_of(ann, event) == "open"
    ann.post(url(event, "deals/2/void/"), WHY)
    assert status_of(ann, event) == "closed"


def test_it_does_not_wait_for_a_removed_player_whose_seat_is_taken(ann, bob, cat):
    event = ann.organize(max_players=1)
    bob.join(event)
    ann.delete(url(event, f"entries/{bob.id}/"))
    cat.play(event)
    assert status_of(ann, event) == "closed"
