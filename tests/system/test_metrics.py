import pytest

from tests.system.client import wait_until
from tests.system.servers import Server

TOKEN = "sixteen-or-more-characters"


@pytest.mark.once
def test_counts_add_up_across_web_processes_and_outlive_them():
    with Server(env={"VEGAS_METRICS_TOKEN": TOKEN}, args=["--processes", "2"]) as server:
        player = server.player()
        moves = f"/games/{player.post('/games/', {'rules': 'klondike', 'deal': {'pysol': '1'}})['id']}/moves/"

        def send(at, move, expect):
            player.post(moves, {"at": at, "moves": move}, headers={"Connection": "close"}, expect=expect)

        for at in range(10):
            send(at, "D", 200)
        victims = [child for child in server.role("web").children() if child.name() != "sh"]
        assert len(victims) == 2
        for victim in victims:
            victim.kill()
        wait_until(lambda: not any(victim.is_running() for victim in victims) and server.is_ready())
        for at in range(10, 20):
            send(at, "D", 200)
        send(20, "KS>F", 422)

        scraped = server.client().get(f"{server.url}/metrics", headers={"Authorization": f"Bearer {TOKEN}"}, expect=200)
    assert {
        "vegas_moves_total 20.0",
        'vegas_refusals_total{code="illegal_move"} 1.0',
        'vegas_request_seconds_count{method="POST",route="/api/v1/games/<uuid:game_id>/moves/",status="200"} 20.0',
    } < set(scraped.body.decode().splitlines())
