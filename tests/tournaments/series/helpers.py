from datetime import datetime

import time_machine

from games import klondike
from games.models import Deal
from tests.api import FIRST
from tournaments.models import Tournament
from tournaments.series import tasks


def at(moment):
    return time_machine.travel(datetime.fromisoformat(moment), tick=False)


def start(organizer, status=201, **fields):
    return organizer.post("/series/", {"name": "League", **fields}, status)


def path(series, rest=""):
    return f"/series/{series['id']}/{rest}"


def join(player, series, status=201):
    return player.post(f"/series/invites/{series['invite_code']}/", status=status)


def windows(viewer, series):
    """When each of its tournaments opens and closes, oldest first, once the sweep has run."""
    tasks.open_occurrences()
    return [(t["opens_at"][:16], t["closes_at"][:16]) for t in viewer.pages(path(series, "occurrences/"))][::-1]


def current(organizer, series):
    """The open tournament, with its cards swapped for those of FIRST so that LINES can be played."""
    tasks.open_occurrences()
    event = organizer.get(f"/tournaments/{organizer.get(path(series))['current']}/")
    deals = Tournament.objects.get(pk=event["id"]).deals.values("deal")
    Deal.objects.filter(pk__in=deals).update(cards=klondike.read_deal(FIRST).layout.text)
    return event
