from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Game
from tests.api import FIRST, LINES, Player, url
from tournaments.models import Tournament
from tournaments.standings.progress import progress_rows

pytestmark = pytest.mark.django_db


@pytest.fixture
def host():
    return Player("host")


def playing(event, name, moves="D", deal=1):
    player = Player(name)
    player.join(event)
    return player, player.move(player.start(event, deal), moves)


def counts(rows):
    return [(row["player"]["username"], row["status"], row["cards"], row["move_count"]) for row in rows]


def test_progress_lists_most_cards_first_across_pages(host):
    event = host.organize(deals=[FIRST], watch="progress", visibility="public")
    playing(event, "ann", LINES[1])
    bob, game = playing(event, "bob", LINES[3])
    playing(event, "cy", LINES[0])
    bob.finish(game)
    rows = list(Player().pages(url(event, "progress/?limit=1")))
    assert counts(rows) == [("bob", "finished", 3, 5), ("ann", "playing", 1, 1), ("cy", "playing", 0, 1)]
    assert rows == progress_rows(Tournament.objects.get())
    host.get(f"/games/{game['id']}/", 404)


def test_progress_rows_are_one_query_and_only_what_changed(host, django_assert_num_queries):
    event = host.organize(deals=[FIRST], watch="progress")
    games = {name: playing(event, name) for name in ("idle", "gone", "mover", "quitter", "slow")}
    games["gone"][0].finish(games["gone"][1])
    since, tournament = timezone.now(), Tournament.objects.get()
    games["mover"][0].move(games["mover"][1], "AS>F")
    games["quitter"][0].finish(games["quitter"][1])
    Game.objects.filter(player__username="slow").update(deadline=since + timedelta(microseconds=1))
    late = Player("late")
    late.join(event)
    late.start(event)
    with django_assert_num_queries(1):
        rows = progress_rows(tournament, since)
    assert sorted(counts(rows)) == [
        ("late", "playing", 0, 0),
        ("mover", "playing", 1, 2),
        ("quitter", "finished", 0, 1),
        ("slow", "finished", 0, 1),
    ]
