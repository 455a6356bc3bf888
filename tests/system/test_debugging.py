"""Debugging as docs/contributing.md describes it."""

from contextlib import closing

import pytest

from tests.system.scenes import open_tournament, play
from tests.system.servers import Server


@pytest.mark.once
def test_runserver_shows_a_traceback_and_runtask_closes_a_tournament_without_a_worker():
    with closing(Server(env={"VEGAS_DEBUG": "on", "PYTHONUNBUFFERED": "1"})) as server:
        server.run("migrate")
        server.wait_until_ready(server.spawn("manage", "runserver", "--noreload", str(server.port)))
        ann = server.player()
        tournament = open_tournament(ann)
        play(ann, tournament, "AS>F")
        ann.post(f"{tournament}/close/", expect=202)
        assert ann.get(f"{tournament}/")["status"] == "closing"
        server.manage("runtask", "tournaments.tasks.close_due")
        assert ann.get(f"{tournament}/")["status"] == "closed"
        assert "POST /api/v1/tournaments/" in server.log

        page = ann.get(f"{server.url}/", headers={"Host": "elsewhere.example"}, expect=400)
        assert b"Traceback" in page.body
