"""PostgreSQL plans by its last statistics, and those taken between events say that nobody is playing."""

import pytest
from django.db import connection
from django.utils import timezone

from games.models import Game
from tests.api import FIRST

pytestmark = pytest.mark.skipif(connection.vendor != "postgresql", reason="needs PostgreSQL: set DATABASE_URL")

REQUESTS = {
    "move": lambda player, game: player.move(game, "D"),
    "hint": lambda player, game: player.get(f"/games/{game['id']}/hint/"),
    "finish": lambda player, game: player.finish(game),
}


@pytest.fixture
def quiet_statistics(bob):
    bob.finish(bob.practise(deal=FIRST))
    fields = Game.objects.values("player_id", "deal_id", "rules", "snapshot").get()
    Game.objects.bulk_create(Game(finished_at=timezone.now(), **fields) for _ in range(3000))
    with connection.cursor() as cursor:
        cursor.execute("SET CONSTRAINTS ALL IMMEDIATE; REINDEX TABLE games_game; ANALYZE games_game")


@pytest.mark.parametrize("name", REQUESTS)
def test_play_reaches_a_game_by_its_id_and_never_searches_those_being_played(quiet_statistics, ann, name):
    game, scans = ann.practise(deal=FIRST), []

    def explain(execute, sql, params, many, context):
        plan = connection.connection.cursor().execute(f"EXPLAIN {sql}", params)
        scans.extend(line for (line,) in plan if "Scan" in line and " on games_game" in line)
        return execute(sql, params, many, context)

    with connection.execute_wrapper(explain):
        REQUESTS[name](ann, game)
    assert len(scans) == 2
    assert all("using games_game_pkey" in scan for scan in scans), scans
