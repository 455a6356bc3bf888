"""SQLite takes writers one at a time, so these prove most on PostgreSQL."""

from functools import partial
from itertools import count

import pytest
from django.db import connection

from games.models import Game
from tests.api import Player, url
from tests.games.wins import EASY, easy_line
from tests.races import at_once
from tournaments.models import Attempt, Entry, Table, Tournament
from tournaments.services import closing, event_log
from tournaments.standings import tables

pytestmark = pytest.mark.django_db(transaction=True)


def players(how_many):
    return [Player(f"p{n}") for n in range(how_many)]


def close_for_good(organizer, event):
    organizer.post(url(event, "close/"), status=202)
    assert closing.close(event["id"])


def test_ten_parallel_starts_make_one_attempt(ann):
    event = ann.organize(attempts=5)
    ann.join(event)
    replies = at_once(*[partial(ann.send, "POST", url(event, "deals/1/games/"))] * 10)
    assert sorted(reply.status_code for reply in replies) == [200] * 9 + [201]
    assert Game.objects.count() == Attempt.objects.count() == 1


def test_ten_parallel_joins_never_pass_max_players(ann):
    event = ann.organize(max_players=3, visibility="public")
    replies = at_once(*(partial(player.send, "POST", url(event, "entries/")) for player in players(10)))
    assert sorted(reply.status_code for reply in replies) == [201] * 3 + [409] * 7
    assert Entry.objects.count() == ann.get(url(event))["entrant_count"] == 3


def test_ten_parallel_joins_by_one_player_take_one_seat(ann):
    event = ann.organize()
    replies = at_once(*[partial(ann.send, "POST", url(event, "entries/"))] * 10)
    assert sorted(reply.status_code for reply in replies) == [200] * 9 + [201]
    assert Entry.objects.count() == ann.get(url(event))["entrant_count"] == 1


@pytest.mark.skipif(connection.vendor != "postgresql", reason="needs PostgreSQL: set DATABASE_URL")
def test_a_slow_join_holds_up_no_other_join_or_start_and_may_lose_the_last_seat(ann, bob, monkeypatch):
    event = ann.organize(max_players=1)

    def overtake():
        connection.cursor().execute("SET lock_timeout = '2s'")  # the slow join never goes on before this returns
        ann.start(ann.join(event))

    def be_slow(*arguments):
        monkeypatch.undo()
        at_once(overtake)

    monkeypatch.setattr(event_log, "entered", be_slow)
    assert bob.join(event, 409)["detail"] == "This tournament takes 1 players and has 1."
    assert Entry.objects.get().player == ann.user


def test_closing_many_times_at_once_gives_one_result(ann):
    event = ann.organize()
    ann.play(event)
    ann.post(url(event, "close/"), status=202)
    assert sum(at_once(*[partial(closing.close, event["id"])] * 6)) == 1
    assert not closing.close(event["id"])
    assert Table.objects.filter(final=True).count() == 1


def test_a_close_that_fails_half_way_leaves_nothing_and_is_done_again(ann, monkeypatch):
    event = ann.organize()
    ann.play(event)
    ann.post(url(event, "close/"), status=202)
    with monkeypatch.context() as patch:
        patch.setattr(tables, "_insert", lambda *args: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            closing.close(event["id"])
    assert (ann.get(url(event))["status"], "seed" in ann.get(url(event, "deals/1/"))) == ("closing", False)
    assert closing.close(event["id"])


@pytest.mark.slow
@pytest.mark.parametrize("round", range(3))
def test_a_move_racing_the_close_is_acknowledged_and_counted_or_refused_and_not_stored(ann, round):
    event = ann.organize(deals=[EASY])
    field = players(6)
    games = [player.start(player.join(event)) for player in field]

    def play_until_refused(player, game):
        for at, move in zip(count(), easy_line(28).split(), strict=False):
            if player.send("POST", f"/games/{game['id']}/moves/", {"at": at, "moves": move}).status_code != 200:
                return at
        return 28

    *acknowledged, _ = at_once(
        *map(partial(partial, play_until_refused), field, games), lambda: close_for_good(ann, event)
    )
    assert [player.standings(event)["me"]["cards"][0] for player in field] == acknowledged
    assert [Game.objects.get(pk=game["id"]).move_count for game in games] == acknowledged


@pytest.mark.slow
@pytest.mark.parametrize("round", range(3))
def test_no_game_outlives_the_close(ann, round):
    event = ann.organize(deal_count=10, visibility="public")

    def start_all(player):
        player.send("POST", url(event, "entries/"))
        return sum(player.send("POST", url(event, f"deals/{n}/games/")).status_code == 201 for n in range(1, 11))

    *started, _ = at_once(*(partial(start_all, player) for player in players(6)), lambda: close_for_good(ann, event))
    counted = [game for row in ann.standings(event)["results"] for game in row["games"] if game]
    assert len(counted) == sum(started) == Game.objects.count()
    assert not Game.objects.exclude(finished_at__lte=Tournament.objects.get().closes_at).exists()


@pytest.mark.skipif(connection.vendor != "postgresql", reason="needs PostgreSQL: set DATABASE_URL")
def test_latecomers_are_refused_at_once_during_a_long_close(ann, bob, monkeypatch):
    event = ann.organize(deal_count=2)
    game = ann.start(ann.join(event))
    ann.post(url(event, "close/"), status=202)
    refusals = []

    def come_late():
        connection.cursor().execute("SET lock_timeout = '20s'")  # waiting for the close would never end
        return [ann.move(game, "D", 409), ann.start(event, 2, 409), bob.join(event, 409)]

    def publish_slowly(tournament, publish=tables.publish_final):
        refusals.extend(*at_once(come_late))
        publish(tournament)

    monkeypatch.setattr(tables, "publish_final", publish_slowly)
    closing.close(event["id"])
    assert [refusal["code"] for refusal in refusals] == ["game_finished", "not_open", "not_open"]
