from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from tests.api import Player, url
from tests.tournaments.desk.helpers import WHY, codes, download, entrants, upload
from vegas.accounts.models import Token

pytestmark = pytest.mark.django_db(transaction=True)


def at_once(act, like=None, count=6):
    """The results of `act(player)`, each with a client of its own and the token of `like`."""
    barrier = Barrier(count)

    def run(_):
        player = Player()
        player.token = like and like.token
        barrier.wait(60)
        try:
            return act(player)
        finally:
            connection.close()

    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(run, range(count)))


def test_a_link_is_spent_exactly_once(ann):
    event = ann.organize()
    upload(ann, event, "Name\nZoë")
    code = codes(ann, event)["Zoë"]
    statuses = at_once(lambda player: player.send("POST", "/auth/link/", {"code": code}).status_code)
    assert sorted(statuses) == [200] + [409] * 5
    assert Token.objects.filter(user__name="Zoë").count() == 1


def test_a_list_sent_many_times_at_once_is_entered_once(ann):
    event = ann.organize()
    assert sum(at_once(lambda player: upload(player, event, "Name\nZoë\nDan")["added"], ann)) == 2
    assert entrants(ann, event) == ["Zoë", "Dan"]
    assert download(ann, event, "entrants.csv").count(b"\n") == 3


def test_many_starts_at_once_make_one_verification(ann):
    event = ann.organize()
    assert len(set(at_once(lambda player: player.post(url(event, "verifications/"), WHY, 202)["id"], ann))) == 1
