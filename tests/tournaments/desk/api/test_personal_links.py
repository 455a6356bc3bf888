import pytest
from django.core import serializers

from tests.api import url
from tests.tournaments.desk.helpers import WHY, arrive, codes, rule, rulings, upload
from tournaments.desk import personal_links
from tournaments.desk.models import Link
from vegas.accounts.models import User
from vegas.http import rate_limits
from vegas.models import StoredReply


@pytest.fixture
def event(ann):
    event = ann.organize(max_players=2)
    upload(ann, event, "Name\nZoë\nDan")
    return event


@pytest.fixture
def code(ann, event):
    return codes(ann, event)["Zoë"]


def test_a_link_survives_previews_and_signs_its_guest_in_once(ann, anonymous, event, code):
    for _ in range(2):
        preview = anonymous.post("/auth/link/preview/", {"code": code})
        assert preview == {"name": "Zoë", "tournament": event["id"], "tournament_name": "Friday"}
    session = anonymous.post("/auth/link/", {"code": code})
    assert (session["user"]["name"], session["tournament"]) == ("Zoë", event["id"])
    for route in ("/auth/link/", "/auth/link/preview/"):
        assert "has been used" in anonymous.post(route, {"code": code}, 409)["detail"]
    assert list(codes(ann, event)) == ["Dan"]


def test_the_guest_can_play(event, code):
    assert arrive(code).start(event)["status"] == "playing"


def test_a_lost_reply_can_be_asked_for_again_with_its_key(anonymous, code):
    first, second = (anonymous.post("/auth/link/", {"code": code}, idempotency_key="k" * 20) for _ in range(2))
    assert first["user"] == second["user"]
    assert first["token"] not in StoredReply.objects.get().body
    anonymous.post("/auth/link/", {"code": code}, 409, idempotency_key="x" * 20)


def test_printing_again_gives_the_same_links_and_is_logged_once(ann, event, settings):
    first, second = (
        [*map(personal_links.slip_of, personal_links.unspent_links(ann.user, event["id"]).order_by("pk"))]
        for _ in range(2)
    )
    assert first == second
    assert [slip.name for slip in first] == ["Zoë", "Dan"]
    assert first[0].url.startswith(f"{settings.PUBLIC_URL}/link#")
    assert [ruling["action"] for ruling in rulings(ann, event)] == ["issue_links", "import_entrants"]


def test_the_database_alone_does_not_give_a_link_away(ann, anonymous, event, code, settings):
    assert code[16:] not in serializers.serialize("json", Link.objects.all())
    key, settings.SECRET_KEY = settings.SECRET_KEY, "another key" * 5
    from_a_copy = codes(ann, event)["Zoë"]
    settings.SECRET_KEY = key
    anonymous.post("/auth/link/", {"code": from_a_copy}, 404)


def test_wrong_codes_are_rate_limited(anonymous, code, throttled, monkeypatch):
    monkeypatch.setattr(rate_limits, "WRONG_CODES", rate_limits.Rate("wrong codes", 3, rate_limits.HOUR))
    anonymous.post("/auth/link/preview/", {"code": code})
    for wrong in (code[:16], code[:-1], "🂡"):
        anonymous.post("/auth/link/", {"code": wrong}, 404)
    anonymous.post("/auth/link/preview/", {"code": code}, 429)


def test_a_removed_guest_s_link_is_dead(ann, anonymous, event, code):
    ann.delete(url(event, f"entries/{User.objects.get(name='Zoë').pk}/"))
    anonymous.post("/auth/link/", {"code": code}, 404)
    assert list(codes(ann, event)) == ["Dan"]


def test_no_link_leads_into_a_full_account(ann, anonymous, event, code):
    User.objects.filter(name="Zoë").update(is_guest=False)
    anonymous.post("/auth/link/", {"code": code}, 409)
    rule(ann, event, User.objects.get(name="Zoë"), "link", 409)
    assert list(codes(ann, event)) == ["Dan"]


def test_naming_another_organizer_s_guest_gives_no_way_into_the_account(bob, event, code):
    zoe, dan, own = arrive(code), User.objects.get(name="Dan"), bob.organize()
    upload(bob, own, f"Username\n{zoe.get('/me/')['username']}\n{dan.username}")
    rule(bob, own, zoe, "link", 404)
    assert [arrive(code).id in (zoe.id, str(dan.pk)) for code in codes(bob, own).values()] == [False]


def test_replacing_an_unspent_link_kills_the_old_one(ann, anonymous, event, code):
    zoe = User.objects.get(name="Zoë")
    slip = rule(ann, event, zoe, "link")
    anonymous.post("/auth/link/", {"code": code}, 404)
    assert arrive(slip["url"].partition("#")[2]).id == str(zoe.pk)
    logged = rulings(ann, event)[0]
    assert (logged["action"], logged["player"]["name"], logged["reason"]) == ("issue_links", "Zoë", WHY["reason"])


def test_replacing_a_spent_link_moves_the_seat_and_leaves_the_account_alone(ann, event, code):
    old = arrive(code)
    new = arrive(rule(ann, event, old, "link")["url"].partition("#")[2])
    assert (new.id != old.id, new.get("/me/")["name"], old.get("/me/")["id"]) == (True, "Zoë", old.id)
    assert old.send("POST", url(event, "deals/1/games/")).status_code in (403, 404)
    assert new.start(event)["status"] == "playing"
    assert ann.get(url(event))["entrant_count"] == 2
    assert upload(ann, event, "Name\nZoë\nDan")["added"] == 0


def test_a_guest_who_has_seen_a_deal_gets_no_new_link(ann, event, code):
    zoe = arrive(code)
    zoe.start(event)
    assert rule(ann, event, zoe, "link", 409)["code"] == "already_started"
