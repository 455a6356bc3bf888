import pytest

from tests.api import Player, later, url
from tests.tournaments.desk.admin.panel import Organizer
from tournaments.models import Ruling
from vegas.accounts.tasks import lift_suspensions

PASSWORD = "correct horse battery"


@pytest.fixture
def staff(db):
    return Organizer("olga")


def listed(player, query=""):
    return [event["name"] for event in player.pages(f"/tournaments/{query}")]


def test_a_report_waits_in_the_queue_until_staff_rename_for_good(staff, ann, bob):
    for reason in ("Rude.", "Very rude."):
        ann.post("/reports/", {"player": bob.id, "reason": reason}, 201)
    ann.get("/reports/", 403)
    assert [report["reason"] for report in staff.pages("/reports/")] == ["Very rude."]
    ann.post(f"/players/{bob.id}/rename/", {"name": "Bob"}, 403)
    staff.post(f"/players/{bob.id}/rename/", {"name": "Player", "username": "player7"}, 204)
    bob.patch("/me/", {"name": "Rude again"}, 403)
    assert [bob.get("/me/")[field] for field in ("name", "username")] == ["Player", "player7"]
    assert (list(staff.pages("/reports/")), Ruling.objects.get(player=bob.id).action) == ([], "rename")


def test_a_suspended_player_is_told_so_shows_under_no_name_and_comes_back_whole(staff, ann, anonymous, wait):
    bob, event = Player("bob", name="Rude", password=PASSWORD), ann.organize()
    game = bob.play(event)
    staff.post(f"/players/{bob.id}/suspension/", {"reason": "Insults.", "until": later(minutes=5)}, 204)
    login = {"username": "bob", "password": PASSWORD}
    for told in (
        bob.get("/me/", 403),
        bob.post(f"/games/{game['id']}/moves/", {"at": 1, "moves": "D"}, 403),
        anonymous.post("/auth/login/", login, 403),
    ):
        assert (told["code"], told["detail"].endswith("UTC. Insults.")) == ("suspended", True)
    anonymous.post("/auth/login/", login | {"password": "wrong"}, 401)
    anonymous.post("/auth/register/", login, 400)
    standings = ann.send("GET", url(event, "standings/")).content.decode()
    assert ("Suspended player" in standings, "Rude" in standings, "bob" in standings) == (True, False, False)
    wait(minutes=5)
    lift_suspensions()
    assert [bob.get("/me/")[field] for field in ("name", "username")] == ["Rude", "bob"]


def test_only_an_admin_moderates_staff(staff):
    other, admin = Organizer("otto"), Organizer("root", is_superuser=True)
    staff.post(f"/players/{other.id}/suspension/", {"reason": "No."}, 403)
    admin.post(f"/players/{admin.id}/suspension/", {"reason": "No."}, 403)
    admin.post(f"/players/{other.id}/suspension/", {"reason": "No."}, 204)


def test_the_lobby_offers_what_staff_made_or_featured_and_an_unlisted_event_opens_only_by_address(staff, ann, bob):
    staff.organize(name="Club", visibility="public")
    spam, good = (ann.organize(name=name, visibility="public") for name in ("FREE COINS", "Good"))
    assert listed(bob, "?featured=true") == ["Club"]
    staff.post(url(good, "listing/"), {"listing": "featured"}, 204)
    staff.post(url(spam, "listing/"), {"listing": "unlisted"}, 204)
    assert listed(bob, "?featured=true") == listed(bob) == ["Good", "Club"]
    assert bob.get(url(spam))["listing"] == "unlisted"
    series = ann.post("/series/", {"name": "Spam", "visibility": "public"}, 201)
    staff.post(f"/series/{series['id']}/listing/", {"listing": "unlisted"}, 204)
    assert (listed(bob), list(bob.pages("/series/"))) == (["Good", "Club"], [])


@pytest.mark.parametrize(("setting", "allowed"), [("anyone", 3), ("accounts", 2), ("staff", 1)])
def test_the_setting_says_who_may_publish(staff, ann, settings, setting, allowed):
    settings.PUBLIC_EVENTS = setting
    public, stages = {"name": "Mine", "visibility": "public"}, [{"format": "knockout"}]
    for rank, player in enumerate([staff, ann, Player("guest-gus", name="Gus", is_guest=True)]):
        made, changed = (201, 200) if rank < allowed else (403, 403)
        player.organize(made, **public)
        player.post("/series/", public, made)
        player.post("/competitions/", public | {"stages": stages}, made)
        player.patch(url(player.organize()), public, changed)


def test_with_sign_up_closed_nobody_new_gets_in(db, anonymous, settings):
    settings.SIGN_UP = False
    anonymous.post("/auth/guest/", {"name": "Gus"}, 403)
    anonymous.post("/auth/register/", {"username": "gus", "password": PASSWORD}, 403)


def test_staff_work_through_the_queue_at_the_desk(staff, ann, bob):
    event = bob.organize(name="FREE COINS", visibility="public")
    ann.post("/reports/", {"tournament": event["id"], "reason": "<b>Spam</b>"}, 201)
    ann.post("/reports/", {"player": bob.id, "reason": "Spammer."}, 201)
    assert "Event: FREE COINS" in staff.read("moderation/report/")
    assert "<b>Spam" not in staff.browser.get(f"/admin/moderation/report/event/{event['id']}/").content.decode()
    staff.submit(f"moderation/report/event/{event['id']}/", act="unlisted")
    staff.submit(f"moderation/report/player/{bob.id}/", act="suspend", days=3, reason="Spam.")
    assert (list(staff.pages("/reports/")), bob.get("/me/", 403)["code"]) == ([], "suspended")
    for typed in ("BOB", f"https://vegas.example.org/players/{bob.id}"):
        assert f"/player/{bob.id}/" in staff.browser.get("/admin/moderation/report/add/", {"q": typed}).content.decode()
    staff.submit(f"moderation/report/player/{bob.id}/", act="lift", reason="Sorry.")
    assert bob.get("/me/")["username"] == "bob"


def test_suspension_hides_metadata_and_titles_and_gives_no_seat(staff, ann, bob, cat):
    played, full = ann.organize(), ann.organize(max_players=1, waiting_list=True)
    bob.patch("/me/", {"metadata": {"avatar": "rude"}})
    bob.play(played)
    bob.post("/challenges/", {"visibility": "public"}, 201)
    cat.join(full)
    bob.join(full, 200, wait=True)
    staff.post(f"/players/{bob.id}/suspension/", {"reason": "Insults."}, 204)
    cat.delete(url(full, "entries/me/"))
    assert ann.get(url(full))["entrant_count"] == 0
    assert ann.get(url(played, "standings/?metadata=true"))["results"][0]["metadata"] == {}
    assert listed(staff) == ["A challenge"]
