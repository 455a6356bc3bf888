from tests.api import Player
from tests.tournaments.series.helpers import at, path
from tournaments.models import Tournament
from tournaments.series import tasks


def test_a_new_install_has_a_rated_public_deal_open_at_once(anonymous):
    with at("2026-10-24T15:00:00Z"):
        tasks.open_occurrences()
        [listed] = anonymous.pages("/tournaments/")
        today = anonymous.get("/daily/")
        guest = Player("guest", is_guest=True)
        guest.post(f"/tournaments/{today['id']}/entries/", status=201)
        guest.start(today)
    assert today == listed
    assert (today["status"], today["closes_at"]) == ("open", "2026-10-25T00:00:00Z")
    assert (today["rated"], today["secret_deals"], today["organizer"]) == (True, True, None)


def test_there_is_no_gap_before_the_sweep_at_the_start_or_at_midnight(anonymous):
    with at("2026-10-24T23:59:59Z"):
        assert anonymous.get("/daily/")["name"] == "Daily deal #1"
    with at("2026-10-25T00:00:00Z"):
        assert anonymous.get("/daily/")["name"] == "Daily deal #2"
        tasks.open_occurrences()
    assert Tournament.objects.count() == 2


def test_the_setting_turns_it_off_and_on_again(anonymous, settings, wait):
    for day, (on, opened) in enumerate([(False, 0), (True, 1), (False, 1), (True, 2)]):
        settings.DAILY_DEAL = on
        wait(days=1)
        tasks.open_occurrences()
        assert Tournament.objects.count() == opened
        anonymous.get("/daily/", 200 if on else 404)
        statuses = [series["status"] for series in anonymous.pages("/series/")]
        assert statuses == (["running" if on else "paused"] if day else [])


def test_only_an_administrator_pauses_it_and_nobody_ends_it(ann, wait):
    tasks.open_occurrences()
    [series], admin = ann.pages("/series/"), Player("admin", is_superuser=True)
    ann.post(path(series, "pause/"), status=403)
    admin.post(path(series, "end/"), status=409)
    admin.post(path(series, "pause/"))
    wait(days=1)
    ann.get("/daily/", 404)
