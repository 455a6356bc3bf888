"""A guest's way back from a new device, and what keeps it from being a way in for others."""

import pytest

from tests.api import FIRST, Player, url
from tests.tournaments.archive.helpers import download, lines_of, verified
from tests.tournaments.desk.helpers import arrive, codes, rule, rulings, upload
from tests.vegas.accounts.people import PASSWORD, guest
from vegas.accounts.models import User
from vegas.models import StoredReply

pytestmark = pytest.mark.slow


@pytest.fixture
def event(ann):
    event = ann.organize(deals=[FIRST, FIRST], time_limit=600)
    upload(ann, event, "Name\nZoë\nDan")
    return event


@pytest.fixture
def zoe(ann, event):
    zoe = arrive(codes(ann, event)["Zoë"])
    zoe.play(event, "AS>F")
    return zoe


def way_back(organizer, event, player):
    return rule(organizer, event, player, "recovery-link")["url"].partition("#")[2]


def refusal(organizer, event, player, status=403):
    return rule(organizer, event, player, "recovery-link", status)["detail"]


def import_by_username(organizer, player):
    event = organizer.organize(deals=[FIRST])
    assert upload(organizer, event, f"Username\n{player.get('/me/')['username']}")["added"] == 1
    return event


def recoveries_logged(organizer, event):
    return [
        (line["actor"]["name"], line["player"]["name"])
        for line in rulings(organizer, event)
        if line["action"] == "recover"
    ]


def test_a_guest_plays_on_from_a_new_phone_and_the_link_works_once(ann, anonymous, event, zoe):
    game, code = zoe.start(event, deal=2), way_back(ann, event, zoe)
    preview = anonymous.post("/auth/link/preview/", {"code": code})
    assert (preview["name"], preview["recovery"]) == ("Zoë", True)
    phone = arrive(code)
    assert (phone.id, phone.move(game, "D")["move_count"]) == (zoe.id, 1)
    assert phone.get("/me/recoveries/")["results"] == []
    anonymous.post("/auth/link/", {"code": code}, 409)
    assert recoveries_logged(ann, event) == [("Zoë", "Zoë"), ("ann", "Zoë")]


def test_it_works_in_the_next_event_and_from_a_closed_one(ann, event, zoe):
    ann.close(event)
    following = import_by_username(ann, zoe)
    assert arrive(way_back(ann, following, zoe)).start(following)["status"] == "playing"
    assert arrive(way_back(ann, event, zoe)).id == zoe.id


def test_a_guest_who_came_by_the_invite_link_belongs_to_their_first_event(ann, bob, event):
    gus, other = guest("Gus"), bob.organize(deals=[FIRST])
    gus.join(event)
    assert "first played" in refusal(ann, event, gus)
    gus.play(event)
    gus.play(other)
    assert "a tournament that you do not organize" in refusal(ann, event, gus)
    ann.close(event)
    bob.close(other)
    assert "first played" in refusal(bob, other, gus)
    assert arrive(way_back(ann, event, gus)).id == gus.id


def test_entering_someone_else_s_guest_gives_no_right_but_shows_their_recovery(ann, bob, event, zoe):
    own = import_by_username(bob, zoe)
    assert "first listed" in refusal(bob, own, zoe)
    way_back(ann, event, zoe)
    assert recoveries_logged(bob, own) == [("ann", "Zoë")]


def test_a_rival_cannot_issue_one_nor_use_one_issued_before_joining(ann, anonymous, event, zoe):
    code = way_back(ann, event, zoe)
    ann.join(event)
    assert "playing against" in refusal(ann, event, zoe)
    anonymous.post("/auth/link/", {"code": code}, 409)


def test_no_link_leads_into_a_full_account_or_past_an_unused_slip(ann, anonymous, event, zoe):
    code = way_back(ann, event, zoe)
    zoe.post("/me/account/", {"username": "zoe", "password": PASSWORD})
    anonymous.post("/auth/link/", {"code": code}, 409)
    assert "password" in refusal(ann, event, zoe, 409)
    assert "personal link" in refusal(ann, event, User.objects.get(name="Dan"), 409)


def test_a_link_ends_with_the_next_one_or_after_a_day(ann, anonymous, event, zoe, wait):
    first, second = (way_back(ann, event, zoe) for _ in range(2))
    anonymous.post("/auth/link/", {"code": first}, 404)
    anonymous.post("/auth/link/preview/", {"code": second})
    for wrong in (second[:-1], second.removeprefix("back-"), "back-" + codes(ann, event)["Dan"]):
        anonymous.post("/auth/link/", {"code": wrong}, 404)
    wait(hours=24)
    anonymous.post("/auth/link/", {"code": second}, 409)


def test_the_old_phone_is_told_and_can_undo_it(ann, anonymous, event, zoe):
    code, key = way_back(ann, event, zoe), {"idempotency_key": "k" * 20}
    [told] = zoe.get("/me/recoveries/")["results"]
    assert (told["issuer"]["username"], told["tournament_name"], told["used_at"]) == ("ann", "Friday", None)
    taker = Player()
    taker.token = anonymous.post("/auth/link/", {"code": code}, **key)["token"]
    assert taker.token not in StoredReply.objects.get().body
    taker.delete("/me/recoveries/")
    assert zoe.get("/me/recoveries/")["results"][0]["used_at"]

    zoe.delete("/me/recoveries/")
    taker.get("/me/", 401)
    anonymous.post("/auth/link/", {"code": code}, 409, **key)
    assert "undid" in rulings(ann, event)[0]["detail"]
    assert "refused" in refusal(ann, event, zoe)
    assert arrive(way_back(Player("root", is_superuser=True), event, zoe)).id == zoe.id


def test_a_recovered_device_cannot_shut_the_old_one_out_for_a_week(ann, event, zoe, wait):
    [old] = zoe.get("/me/tokens/")["results"]
    phone, account = arrive(way_back(ann, event, zoe)), {"username": "zoe", "password": PASSWORD}
    wait(days=6, hours=23)
    phone.delete("/me/tokens/", status=403)
    phone.delete(f"/me/tokens/{old['id']}/", status=403)
    phone.patch("/me/", {"email": "zoe@example.org"}, 403)
    phone.post("/me/delete/", {}, 403)
    assert "recovery link" in phone.post("/me/account/", account, 403)["detail"]
    wait(hours=1)
    assert not phone.post("/me/account/", account)["guest"]


def test_replacing_a_used_slip_keeps_what_was_granted_in_the_one_seat(ann, event):
    old = arrive(codes(ann, event)["Zoë"])
    rule(ann, event, old, "grant-time", seconds=300)
    rule(ann, event, old, "grant-attempt", deal=1)
    new = arrive(rule(ann, event, old, "link")["url"].partition("#")[2])
    seats = User.objects.get(pk=new.id).entries.get().tournament.entries.order_by("pk")
    assert [(str(seat), seat.extra_seconds) for seat in seats] == [("Zoë", 300), ("Dan", 0)]
    for _ in range(2):
        new.play(event)
    new.start(event, status=409)
    ann.close(event)
    assert verified(lines_of(download(ann, event))).entrants == 2
    old.get(url(event), 404)
