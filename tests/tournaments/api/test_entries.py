import pytest

from tests.api import Player, url
from tests.crowds import crowd, statements
from tournaments.codes import read_code
from vegas.accounts.models import Relation
from vegas.http import rate_limits


def test_a_private_tournament_takes_only_its_own_code(ann, bob):
    event, other = ann.organize(), ann.organize()
    for body in ({}, {"invite_code": "wrong"}, {"invite_code": other["invite_code"]}):
        bob.post(url(event, "entries/"), body, 404)
    assert bob.join(event)["entry"] == "entered"
    assert bob.post(url(event, "entries/"))["entrant_count"] == 1


def test_a_code_previews_without_a_token_and_joins_in_any_case(ann, bob, anonymous):
    event = ann.organize()
    path = f"/invites/{event['invite_code'].lower().replace('-', ' ')}/"
    assert (anonymous.get(path)["name"], bob.get(path)["entry"]) == ("Friday", None)
    assert bob.post(path, status=201)["id"] == event["id"]
    bob.post(path, status=200)


def test_letters_that_sound_like_digits_are_read_as_them():
    assert read_code(" oil23–abcde\n") == "01123-ABCDE"


def test_wrong_codes_are_limited_and_right_ones_are_free(ann, anonymous, throttled, monkeypatch):
    monkeypatch.setattr(rate_limits, "WRONG_CODES", rate_limits.Rate("wrong codes", 2, 60))
    right = ann.organize()["invite_code"]
    statuses = [anonymous.send("GET", f"/invites/{code}/").status_code for code in (right, right, right, 1, 2, right)]
    assert statuses == [200, 200, 200, 404, 404, 429]


def test_nobody_joins_a_full_tournament_or_after_its_deadline(ann, bob, cat, wait):
    event = ann.organize(max_players=1)
    bob.join(event)
    assert cat.join(event, 409)["code"] == "full"
    wait(hours=1)
    assert cat.join(event, 409)["code"] == "not_open"
    bob.join(event, 200)


def test_a_tournament_may_refuse_guests(ann):
    assert Player("visitor", is_guest=True).join(ann.organize(allow_guests=False), 403)["code"] == "guests_refused"


def test_named_players_need_no_code_and_nobody_else_gets_in(ann, bob, cat):
    event = ann.organize(players=["BOB"])
    assert bob.post(url(event, "entries/"), status=201)["invited"] is True
    assert cat.join(event, 403)["code"] == "not_invited"
    ann.post(url(event, "invitations/"), {"players": ["cat", "bob"]}, 204)
    cat.join(event)


def test_an_unknown_player_is_named_and_nothing_is_made(ann, bob):
    assert ann.organize(400, players=["bob", "nobody"])["errors"] == {"players": ["There is no player named nobody."]}
    assert list(ann.pages("/tournaments/")) == []


def test_an_invitation_across_a_block_looks_sent_and_never_arrives(ann, bob):
    Relation.objects.create(player=bob.user, other=ann.user, kind="blocked")
    ann.organize(players=["bob"])
    assert list(bob.pages("/tournaments/")) == list(bob.pages("/inbox/")) == []


def test_withdrawing_frees_the_seat_but_only_before_seeing_a_deal(ann, bob, cat):
    event = ann.organize(max_players=1)
    bob.join(event)
    bob.delete(url(event, "entries/me/"))
    cat.join(event)
    cat.start(event)
    assert cat.delete(url(event, "entries/me/"), status=409)["code"] == "already_started"


def test_a_replaced_code_stops_working(ann, bob):
    event = ann.organize()
    renewed = ann.post(url(event, "invite-code/"))
    bob.join(event, 404)
    bob.join(renewed)


def test_a_removed_player_loses_their_seat_and_row_and_cannot_rejoin(ann, bob, cat):
    event = ann.organize(max_players=2)
    bob.play(event)
    cat.join(event)
    cat.delete(url(event, f"entries/{bob.id}/"), status=403)
    ann.delete(url(event, f"entries/{bob.id}/"))
    assert bob.join(event, 403)["code"] == "removed"
    bob.get(url(event), 404)
    assert ann.standings(event)["results"] == []
    assert [row["player"]["username"] for row in cat.pages(url(event, "entries/"))] == ["cat"]
    ann.join(event)


@pytest.mark.slow
@pytest.mark.parametrize("rest", ["entries/", "games/", "standings/", "standings/?around=me&friends=true&"])
def test_lists_of_players_cost_the_same_queries_at_3_and_at_300(ann, rest):
    def cost(size):
        event = ann.organize()
        ann.play(event)
        crowd(event, size - 1)
        ann.close(event)
        return statements(lambda: ann.get(url(event, rest + "?" * ("?" not in rest) + "limit=200")))

    assert cost(3) == cost(300)
