"""The admin panel as a signed-in person meets it, without a browser."""

import re
from datetime import timedelta
from html import unescape
from zoneinfo import ZoneInfo

from django.test import Client
from django.utils import timezone
from django.utils.html import strip_tags

from tests.api import Player
from tournaments.desk.admin.permissions import set_organizer

#: What a browser sends of the set-up form when only the name is typed.
USUAL = {
    "name": "Club night",
    "time_zone": "UTC",
    "preset": "vegas",
    "draw": 1,
    "passes": 1,
    "spaces": "kings",
    "undo": "unlimited",
    "scoring": "vegas",
    "source": "any",
    "deal_count": 3,
    "ranking": "total",
    "attempts": 1,
    "play": "live",
    "visibility": "private",
    "standings": "live",
    "allow_guests": "on",
}
LISTS = ["tournaments/tournament/", "tournaments/entry/", "games/game/", "tournaments/ruling/", "series/series/"]
TABS = ["", "players/", "standings/", "deals/", "fair-play/", "log/"]


class Organizer(Player):
    """Uses the API as any player does, and the panel by paths under /admin/."""

    def __init__(self, username, **fields):
        super().__init__(username, **fields)
        set_organizer(self.user, True)
        self.browser = Client()
        self.browser.force_login(self.user)

    def open(self, path, status=200, **headers):
        response = self.browser.get(f"/admin/{path}", follow=True, headers=headers)
        assert response.status_code == status, path
        return response

    def read(self, path, status=200):
        return words(self.open(path, status))

    def submit(self, path, status=200, **fields):
        """The words of the page that follows."""
        response = self.browser.post(f"/admin/{path}", fields, follow=True)
        assert response.status_code == status, path
        return words(response)

    def resubmit(self, path, **changes):
        """Send a form back as a browser would, with only these fields changed."""
        shown = {f.name: f.value() for f in self.open(path).context["form"] if not f.field.disabled}
        sent = {name: value for name, value in (shown | changes).items() if value is not None and value is not False}
        return self.submit(path, **sent)


def at(event, rest=""):
    return f"tournaments/tournament/{event['id']}/{rest}"


def words(response):
    main = response.content.decode().partition('id="main"')[2].partition('id="modal-')[0]
    return " ".join(unescape(strip_tags(re.sub(r"<(?=[a-z/])", " <", main.partition(">")[2]))).split())


def local(zone="UTC", **delta):
    return (timezone.now() + timedelta(**delta)).astimezone(ZoneInfo(zone)).strftime("%Y-%m-%dT%H:%M")
