"""What a wheel must hold. .ci/run points TEST_VEGAS at one in a clean environment."""

import json
import re
from importlib.metadata import version

import pytest

from tests.system.client import wait_until
from tests.system.scenes import play_a_tournament


def test_a_tournament_is_played_to_its_final_standings_and_its_archive_verifies(server, tmp_path):
    organizer = server.player()
    tournament = play_a_tournament(organizer, server.player())
    archive = tmp_path / "archive"
    archive.write_bytes(organizer.get(f"{tournament}/archive/", expect=200).body)
    assert server.run("verify", str(archive), check=False).returncode == 0


@pytest.mark.parametrize("page", ["/", "/admin/login/", "/api/docs/"])
def test_a_page_comes_with_its_static_files(server, page):
    client = server.client()
    assets = re.findall(r'(?:src|href)="(/static/[^"]+)"', client.get(server.url + page, expect=200).body.decode())
    assert assets
    for asset in assets:
        client.get(server.url + asset, expect=200)


def test_the_commands_of_the_apps_are_there(server):
    line = json.dumps({"deal": {"pysol": "1"}, "moves": "AS>F"})
    assert json.loads(server.run("replay", input=line).stdout)["score"] == -47
    assert {"par", "verify"} < set(server.run("--help").stdout.split())
    assert version("vegas-solitaire") in server.run("--version").stdout


def test_both_queues_are_worked(server):
    code = "from vegas.monitoring.heartbeats import quiet_queues; print(quiet_queues())"
    assert wait_until(lambda: server.manage("shell", "-v0", "-c", code) == "[]\n")
