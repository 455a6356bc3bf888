"""A second request that arrives at the worst moment of a deadline."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from games.models import Game
from games.services import games as game_services
from games.services import moves
from tests.api import sweep, url
from tests.races import at_once
from tests.system.client import wait_until
from tournaments.locks import lock_tournament
from tournaments.services import closing

pytestmark = pytest.mark.django_db(transaction=True)


def test_a_retry_that_the_original_overtakes_at_the_deadline_is_acknowledged(ann, wait, monkeypatch):
    game = ann.start(ann.join(ann.organize(time_limit=60)))
    read = moves._game_from

    def read_and_be_overtaken(*arguments):
        stale = read(*arguments)
        monkeypatch.undo()
        ann.move(game, "D")
        wait(seconds=60)
        return stale

    monkeypatch.setattr(moves, "_game_from", read_and_be_overtaken)
    reply = ann.move(game, "D")
    assert (reply["status"], reply["move_count"]) == ("finished", 1)


def somebody_waits_for_a_lock():
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1 FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))")
        return cursor.fetchone()


@pytest.mark.skipif(connection.vendor != "postgresql", reason="needs PostgreSQL: set DATABASE_URL")
def test_no_move_gets_in_after_the_moment_that_an_early_close_records(ann, monkeypatch):
    event = ann.organize()
    game = ann.start(ann.join(event))
    cut_short, late = game_services.cut_short, []

    def be_slow_to_cut_short(*arguments):
        late.append(other.submit(at_once, lambda: ann.move(game, "D", 409)))
        wait_until(lambda: late[0].done() or somebody_waits_for_a_lock())
        cut_short(*arguments)

    monkeypatch.setattr(game_services, "cut_short", be_slow_to_cut_short)
    with ThreadPoolExecutor(1) as other:
        ann.post(url(event, "close/"), status=202)
    assert (late[0].result()[0]["code"], Game.objects.get().move_count) == ("game_finished", 0)


@pytest.mark.skipif(connection.vendor != "postgresql", reason="needs PostgreSQL: set DATABASE_URL")
def test_the_sweep_passes_over_a_tournament_that_an_organizer_holds_and_comes_back_later(ann):
    event, other = ann.organize(max_players=1), ann.organize(max_players=1)
    game, _ = ann.play(event), ann.play(other)

    def collect():
        connection.cursor().execute("SET lock_timeout = '2s'")  # the organizer never lets go before this returns
        closing.collect_finished_games(for_seconds=1)

    with lock_tournament(event["id"]) as tournament:
        tournament.save()
        at_once(collect)
    assert [str(waiting.pk) for waiting in game_services.uncollected()] == [game["id"]]
    sweep()
    assert ann.get(url(event))["closed_early"]
