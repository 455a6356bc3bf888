"""A form that was opened before something else changed saves only what was changed on it."""

from datetime import timedelta

import pytest
from bs4 import BeautifulSoup

from tests.api import FIRST, later
from tests.tournaments.desk.admin.panel import at, words
from tournaments.models import Tournament
from tournaments.series.models import Series
from tournaments.webhooks import endpoints
from tournaments.webhooks.models import Endpoint
from vegas.accounts.models import User
from vegas.partners.models import App

pytestmark = pytest.mark.slow


class Tab:
    """A page left open. It sends what a browser would, read from its HTML."""

    def __init__(self, person, path):
        self.browser, self.path = person.browser, f"/admin/{path}"
        self.page = person.open(path)

    def save(self, **typed):
        sent = {}
        for control in BeautifulSoup(self.page.text, "html.parser").select("#main form[method=post] [name]"):
            unticked = control.get("type") in ("checkbox", "radio") and not control.has_attr("checked")
            if control.name != "button" and not unticked and not control.has_attr("disabled"):
                sent.setdefault(control["name"], []).append(value_of(control))
        sent = {name: value for name, value in (sent | typed).items() if value is not False}
        self.page = self.browser.post(self.path, sent, follow=True)
        return words(self.page)


def value_of(control):
    if control.name == "select":
        return (control.select_one("[selected]") or control.option)["value"]
    if control.name == "textarea":
        return control.text.removeprefix("\n")
    return control.get("value", "on" if control.get("type") == "checkbox" else "")


def stored(model):
    return {name: value for name, value in model.objects.values().get().items() if name != "updated_at"}


MEANWHILE = {
    "time_limit": 100,
    "tiebreak": "moves",
    "max_players": 9,
    "allow_guests": False,
    "visibility": "public",
    "rules": "vegas3",
    "attempts": 2,
    "deal_count": 4,
    "time_zone": "Asia/Tokyo",
}


def edit(person, event, **terms):
    person.patch(f"/tournaments/{event['id']}/", terms)


@pytest.mark.parametrize("started", [False, True])
def test_renaming_takes_back_nothing(olga, ann, event, started):
    ann.join(event)
    tab = Tab(olga, at(event, "settings/"))
    edit(olga, event, closes_at=later(hours=5), invited_only=True, **MEANWHILE)
    if started:
        ann.start(event)
    before = stored(Tournament)
    assert "The settings are saved" in tab.save(name="Renamed")
    assert stored(Tournament) == before | {"name": "Renamed"}


def test_a_form_sent_back_with_a_fault_still_knows_what_it_showed(olga, event):
    tab = Tab(olga, at(event, "settings/"))
    edit(olga, event, invited_only=True)
    assert "Nothing was saved" in tab.save(name="", allow_guests=False)
    tab.save(name="Renamed")
    assert Tournament.objects.values_list("name", "invited_only", "allow_guests").get() == ("Renamed", True, False)


def test_a_new_zone_keeps_the_hour_of_a_deadline_that_was_extended_meanwhile(olga, event):
    tab = Tab(olga, at(event, "settings/"))
    edit(olga, event, closes_at=later(hours=5))
    extended = Tournament.objects.get().closes_at.replace(second=0, microsecond=0)
    tab.save(time_zone="America/Lima")
    assert Tournament.objects.get().closes_at == extended + timedelta(hours=5)


def test_two_people_change_a_custom_rule_each(olga):
    event = olga.organize(rules={"undo": "safe"})
    first, second = Tab(olga, at(event, "settings/")), Tab(olga, at(event, "settings/"))
    first.save(draw=3)
    second.save(scoring="win")
    changed = Tournament.objects.get()
    assert (changed.rules.draw, changed.rules.scoring, changed.ranking) == (3, "win", "total")


def test_deals_named_meanwhile_stay(olga):
    event = olga.organize()
    tab = Tab(olga, at(event, "settings/"))
    edit(olga, event, deals=[FIRST])
    tab.save(name="Renamed")
    assert Tournament.objects.values_list("name", "named_deals").get() == ("Renamed", True)


def test_a_box_unticked_just_before_its_lock_is_refused_and_a_locked_page_saves(olga, ann):
    event = olga.organize(rules={"undo": "safe"}, rated=True)
    tab = Tab(olga, at(event, "settings/"))
    ann.play(event)
    assert "A game has just started" in tab.save(rated=False)
    assert "The settings are saved" in tab.save(name="Renamed")
    assert Tournament.objects.values_list("name", "rated").get() == ("Renamed", True)


def test_the_settings_of_a_series(olga):
    series = olga.post("/series/", {"name": "League", "starts_at": later(days=1)}, 201)
    tab = Tab(olga, f"series/series/{series['id']}/settings/")
    moved = {"schedule": "weekly", "starts_at": later(days=2), "open_for": 1000, "best_of": 3}
    olga.patch(f"/series/{series['id']}/", moved | MEANWHILE)
    before = stored(Series)
    tab.save(name="Renamed")
    assert stored(Series) == before | {"name": "Renamed"}


def test_co_organizers(olga, ann, bob, cat, otto, event):
    route = f"/tournaments/{event['id']}/co-organizers/"
    olga.expect(200, "PUT", route, {"co_organizers": ["ann", "bob"]})
    tab = Tab(olga, at(event, "do/co-organizers/"))
    olga.expect(200, "PUT", route, {"co_organizers": ["bob", "cat"]})
    tab.save(co_organizers="ann\r\notto")
    assert [person["name"] for person in olga.get(route)["co_organizers"]] == ["cat", "otto"]


def test_a_users_page(root, olga):
    path = f"accounts/user/{olga.id}/change/"
    first, second = Tab(root, path), Tab(root, path)
    first.save(organizer=False, is_active=False, email="olga@example.org")
    second.save(name="Olga K")
    saved = User.objects.values_list("name", "email", "is_active", "is_staff").get(pk=olga.id)
    assert saved == ("Olga K", "olga@example.org", False, False)


def test_a_webhook_endpoint(olga):
    endpoint = Endpoint.objects.create(owner=olga.user, url="https://a.example/", events=["entry.created"])
    tab = Tab(olga, f"webhooks/endpoint/{endpoint.pk}/change/")
    endpoints.disable(endpoint, "It was gone.")
    Endpoint.objects.update(url="https://b.example/")
    tab.save(events=["entry.created", "game.finished"])
    saved = Endpoint.objects.get()
    assert (saved.url, saved.enabled, len(saved.events)) == ("https://b.example/", False, 2)


def test_an_app_key(root):
    path = f"partners/app/{App.objects.create(name='Arcade').pk}/change/"
    first, second = Tab(root, path), Tab(root, path)
    first.save(name="Parlour")
    second.save()
    assert App.objects.get().name == "Parlour"
