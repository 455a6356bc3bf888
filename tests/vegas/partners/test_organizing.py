"""What an app can do with its key, and that it stops at its own players and events."""

import pytest

from tests.api import Player, url
from tests.contract.replies import operations
from tests.tournaments.competitions.helpers import Cup
from tests.tournaments.desk.admin.panel import Organizer
from tests.vegas.partners.apps import Backend


@pytest.fixture
def club(db):
    return Backend("Club")


def test_a_key_has_no_power_until_an_admin_grants_it(db):
    old, admin = Backend("Old", may_organize=False), Organizer("root", is_superuser=True)
    old.sign_in("7")
    old.organize(401)
    admin.browser.post(f"/admin/partners/app/{old.app.pk}/change/", {"name": "Old", "may_organize": "on"})
    assert old.organize()["organizer"]["name"] == "Old"
    assert "player-" in admin.browser.get("/admin/accounts/user/", {"q": "7"}).content.decode()


def test_an_app_looks_up_enters_and_reads_its_players_with_their_metadata(club, settings):
    settings.THROTTLE = True
    ida = club.sign_in("ida@example.org")
    ida.patch("/me/", {"metadata": {"flag": "se"}})
    [found] = club.get("/app/players/?user_id=ida@example.org&user_id=nobody")["results"]
    assert (found["player"]["id"], found["metadata"]) == (ida.id, {"flag": "se"})
    event = club.organize(metadata={"theme": "winter"})
    assert club.post(url(event, "entrants/"), {"players": [ida.id]})["entrant_count"] == 1
    ida.finish(ida.start(event))
    standings = url(event, "standings/?metadata=true")
    etag = club.send("GET", standings)["ETag"]
    ida.patch("/me/", {"metadata": {"flag": "no"}})
    assert club.get(standings, if_none_match=etag)["results"][0]["metadata"] == {"flag": "no"}
    assert ida.get(url(event))["metadata"] == {"theme": "winter"}
    series = club.post("/series/", {"name": "Daily", "metadata": {"n": 1}}, 201)
    assert club.post(f"/series/{series['id']}/invitations/", {"player": ida.id}, 201)["member_count"] == 1
    club.join(event, 403)
    club.get("/me/", 403)
    assert club.send("GET", "/tournaments/")["RateLimit-Limit"] == "600000"


@pytest.mark.parametrize("metadata", [[], None, {"text": "é" * 2044}])
def test_metadata_is_an_object_of_4096_bytes_at_most(ann, metadata):
    assert "metadata" in ann.patch("/me/", {"metadata": metadata}, 400)["errors"]
    ann.patch("/me/", {"metadata": {"text": "é" * 2042}})


def test_a_guest_becomes_an_apps_player_and_keeps_their_games(club, ann):
    guest = Player("guest-gus", name="Gus", is_guest=True)
    game = guest.practise()
    club.post("/auth/app/", {"user_id": "1", "guest_token": ann.token}, 400)
    player = club.sign_in("1", guest_token=guest.token)
    assert (player.id, player.get("/me/")["guest"]) == (guest.id, False)
    player.get(f"/games/{game['id']}/")
    club.post("/auth/app/", {"user_id": "1", "guest_token": guest.token})


def test_an_app_moderates_its_players_but_does_not_overrule_staff(club):
    ida, path = club.sign_in("ida"), "/players/{}/suspension/".format
    club.post(path(ida.id), {"reason": "Cheating."}, 204)
    assert club.post("/auth/app/", {"user_id": "ida"}, 403)["code"] == "suspended"
    club.delete(path(ida.id))
    Organizer("olga").post(path(ida.id), {"reason": "Insults."}, 204)
    club.delete(path(ida.id), status=403)


def test_one_app_reaches_nothing_of_anothers(club, ann, settings):
    rival, ida = Backend("Rival"), club.sign_in("ida")
    event, own = club.organize(), rival.organize()
    club.post(url(event, "entrants/"), {"players": [ida.id]})
    ids = {
        "tournament_id": event["id"],
        "series_id": club.post("/series/", {"name": "Daily"}, 201)["id"],
        "competition_id": Cup(host=club, players=0, start=False).made["id"],
        "report_id": ann.post("/reports/", {"player": ida.id, "reason": "Rude."}, 201)["id"],
        "game_id": ida.start(event)["id"],
    }
    filler = {"player_id": ida.id, "number": 1, "stage": 1, "flag_id": ida.id, "verification_id": ida.id}
    tried = 0
    for method, path, _ in operations().values():
        if any(f"{{{name}}}" in path for name in ids):
            reply = rival.send(method, path.removeprefix("/api/v1").format(**ids, **filler))
            assert reply.status_code in (400, 401, 403, 404), (method, path)
            tried += 1
    assert tried > 90
    for path in ("/app/players/?user_id=ida", "/reports/", "/series/", "/competitions/"):
        assert rival.get(path)["results"] == []
    rival.post(f"/players/{ida.id}/suspension/", {"reason": "No."}, 404)
    rival.post(f"/players/{ida.id}/rename/", {"name": "No"}, 404)
    rival.post(url(club.organize(visibility="public"), "listing/"), {"listing": "unlisted"}, 404)
    settings.WEBHOOKS_ALLOW_PRIVATE = True
    rival.post("/webhooks/", {"url": f"{settings.PUBLIC_URL}/hooks", "tournament": event["id"]}, 404)
    for stranger in (ida, ann):
        for way in ("entrants/", "invitations/"):
            rival.post(url(own, way), {"players": [stranger.id]}, 400)
    assert rival.sign_in("ida").id != ida.id


def test_an_app_cannot_relist_what_staff_unlisted_or_bury_a_report_about_itself(club, ann):
    series, staff = club.post("/series/", {"name": "Daily", "visibility": "public"}, 201), Organizer("olga")
    paths = [f"/series/{series['id']}/listing/", f"/tournaments/{series['current']}/listing/"]
    ann.post("/reports/", {"tournament": series["current"], "reason": "Spam."}, 201)
    club.post(paths[0], {"listing": "unlisted"}, 204)
    club.post(paths[0], {"listing": "usual"}, 204)
    assert [len(reader.get("/reports/")["results"]) for reader in (club, staff)] == [0, 1]
    for unlisted in reversed(paths):
        staff.post(unlisted, {"listing": "unlisted"}, 204)
        for path in paths:
            club.post(path, {"listing": "usual"}, 403)


def test_an_apps_rematch_enters_only_its_own_players(club, ann):
    event, ida = club.organize(visibility="public"), club.sign_in("ida")
    for player in (ann, ida):
        player.play(event)
    club.close(event)
    assert club.post(url(event, "rematch/"), status=201)["entrant_count"] == 1
