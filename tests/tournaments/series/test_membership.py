from dataclasses import replace

import pytest

from tests.api import Player, url
from tests.tournaments.series.helpers import current, join, path, start
from tournaments.series import membership
from vegas.http import rate_limits


def names(viewer, series):
    return [row["player"]["username"] for row in viewer.pages(path(series, "members/"))]


def test_someone_who_joins_by_link_is_entered_in_the_open_tournament(ann, bob, anonymous):
    series = start(ann)
    typed = series["invite_code"].lower().replace("-", " ")
    preview = anonymous.get(f"/series/invites/{typed}/")
    assert (preview["name"], preview["member"]) == ("League", False)
    assert join(bob, series)["member_count"] == join(bob, series, 200)["member_count"] == 2
    bob.start({"id": series["current"]})
    assert names(bob, series) == ["ann", "bob"]


def test_only_a_public_series_is_joined_without_its_code(ann, bob):
    bob.post(path(start(ann), "members/"), status=404)
    assert bob.post(path(start(ann, visibility="public"), "members/"), status=201)["member"]


def test_wrong_codes_share_the_limit_of_invites(anonymous, throttled, monkeypatch):
    monkeypatch.setattr(rate_limits, "WRONG_CODES", replace(rate_limits.WRONG_CODES, limit=2))
    anonymous.get("/invites/AAAAA-AAAAA/", 404)
    anonymous.get("/series/invites/AAAAA-AAAAA/", 404)
    anonymous.get("/series/invites/AAAAA-AAAAB/", 429)


def test_a_replaced_code_stops_working(ann, bob):
    series = start(ann)
    renewed = ann.post(path(series, "invite-code/"))
    join(bob, series, 404)
    join(bob, renewed)


@pytest.mark.slow
def test_leaving_withdraws_only_an_entry_with_no_game(ann, bob, cat, wait):
    series = start(ann)
    for player in (bob, cat):
        join(player, series)
    cat.start(event := current(ann, series))
    for player in (bob, cat):
        player.delete(path(series, "members/me/"))
    assert [row["player"]["username"] for row in ann.pages(url(event, "entries/"))] == ["ann", "cat"]
    wait(days=1)
    assert current(ann, series)["entrant_count"] == 1
    join(bob, series)
    assert current(ann, series)["entrant_count"] == 2


def test_a_removed_member_is_out_of_the_open_tournament_and_cannot_return(ann, bob, cat, wait):
    series = start(ann)
    for player in (bob, cat):
        join(player, series)
    cat.delete(path(series, f"members/{bob.id}/"), status=403)
    ann.delete(path(series, f"members/{bob.id}/"))
    bob.start({"id": series["current"]}, status=404)
    bob.delete(path(series, "members/me/"), status=404)
    assert join(bob, series, 403)["code"] == "removed"
    wait(days=1)
    assert (names(ann, series), current(ann, series)["entrant_count"]) == (["ann", "cat"], 2)


def test_a_series_may_refuse_guests(ann, wait):
    series, guest = start(ann), Player("guest", is_guest=True)
    join(guest, series)
    ann.patch(path(series), {"allow_guests": False})
    assert join(Player("other", is_guest=True), series, 403)["code"] == "guests_refused"
    wait(days=1)
    assert current(ann, series)["entrant_count"] == 1


def test_max_players_limits_the_members(ann, bob, cat):
    series = start(ann, max_players=2)
    join(bob, series)
    assert join(cat, series, 409)["code"] == "full"
    assert list(ann.patch(path(series), {"max_players": 1}, 400)["errors"]) == ["max_players"]


def test_a_player_is_in_a_limited_number_of_series(ann, bob, monkeypatch):
    one, another = start(ann), start(ann)
    monkeypatch.setattr(membership, "MAX_SERIES_JOINED", 1)
    join(bob, one)
    assert "Leave one first" in join(bob, another, 409)["detail"]


@pytest.mark.slow
@pytest.mark.parametrize("limit", [{"invited_only": True}, {"allow_guests": False}])
def test_joining_the_series_is_no_way_into_a_round_that_would_refuse_the_player(ann, limit):
    series, guest = start(ann), Player("gus", is_guest=True)
    event = ann.patch(url(current(ann, series)), limit)
    guest.join(event, 403)
    join(guest, series)
    assert ann.get(url(event))["entrant_count"] == 1
