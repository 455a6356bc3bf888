"""The event stream on the real server."""

import re
import socket
import time
from contextlib import ExitStack

import pytest

from tests.api import FIRST, later
from tests.contract.files import ROOT
from tests.system.client import Client, wait_until
from tests.system.servers import POSTGRES_URL, Server, free_port
from tests.system.streams import Stream
from vegas.events.stream import STREAMS_FOR_A_PLAYER
from vegas.server.processes import WEB_STOP_SECONDS


def organize(host, **terms):
    return host.post("/tournaments/", {"name": "Friday", "closes_at": later(hours=1), **terms}, expect=201).json


def test_a_rival_and_a_spectator_hear_a_game_from_entry_to_close(server):
    host, player = server.player(), server.player()
    tournament = organize(host, visibility="public", watch="progress", deals=[FIRST])
    path = f"/tournaments/{tournament['id']}/"
    with Stream(host) as own, Stream(server.client(), f"?tournament={tournament['id']}") as spectator:
        player.post(f"{path}entries/", expect=201)
        game = player.post(f"{path}deals/1/games/", expect=201)["id"]
        player.post(f"/games/{game}/moves/", {"at": 0, "moves": "AS>F"}, expect=200)
        [row] = player.get(f"{path}progress/")["results"]
        for stream in (own, spectator):
            assert stream.wait_for("progress", cards=1) == {"type": "progress", "tournament": tournament["id"], **row}
        player.post(f"/games/{game}/finish/", expect=200)
        spectator.wait_for("game.finished")
        host.post(f"{path}close/", expect=202)
        for stream in (own, spectator):
            stream.wait_for("tournament.closed", tournament=tournament["id"])
            stream.wait_for("standings.changed")
            stream.wait_for("progress", status="finished")
            assert [event["player"] for event in stream.of_type("entry.created")] == [row["player"]]
        own.wait_for("notice.created", kind="result")
        assert not spectator.of_type("notice.created")


def test_the_example_in_the_manual_runs(server):
    example = {}
    exec(re.search(r"```python\n(.*?)```", (ROOT / "docs/events.md").read_text("utf-8"), re.S)[1], example)
    player = server.player()
    events = example["follow"](server.url, player.token)
    assert next(events) == {"type": "ready"}
    server.player().post("/friends/", {"username": player.user["username"]}, expect=201)
    assert next(events) == {"type": "notice.created", "kind": "friend_request"}
    events.close()


def test_a_comment_comes_in_time_and_a_revoked_token_ends_its_stream(server):
    player, leaver = server.player(), server.player()
    quiet = Stream(player)
    with ExitStack() as stack:
        stack.callback(quiet.connection.close)
        revoked = stack.enter_context(Stream(leaver))
        leaver.post("/auth/logout/", expect=204)
        assert next(line for line in quiet.response if not re.match(rb"event|id|data|\n", line)).startswith(b":")
        wait_until(lambda: revoked.ended, patience=30)


def test_a_stream_passes_the_checks_of_any_route(server):
    player = server.player()
    with Stream(player) as stream:
        assert stream.response.headers["Content-Type"] == "text/event-stream"
        assert stream.response.headers["X-Request-ID"]
    assert "Host" in player.get("/events/", headers={"Host": "elsewhere.example"}, expect=400)["errors"]
    assert player.send("HEAD", "/events/", expect=200).body == b""


def test_a_stream_resumes_in_another_process_and_after_a_prompt_stop():
    with Server(postgres=bool(POSTGRES_URL)) as server:
        port, host = free_port(), server.player()
        server.spawn("web", "--port", str(port), "--processes", "1")
        elsewhere = Client(f"http://127.0.0.1:{port}", host.token)
        wait_until(lambda: socket.socket().connect_ex(("127.0.0.1", port)) == 0)
        with Stream(host) as first, Stream(elsewhere) as other:
            heard = organize(elsewhere)
            last = first.wait_for("tournament.opened", tournament=heard["id"])["id"]
            web, began = server.role("web"), time.monotonic()
            web.terminate()
            wait_until(lambda: first.ended)
            assert time.monotonic() - began < WEB_STOP_SECONDS  # so it was ended, and not killed
            missed = [organize(elsewhere)["id"] for _ in range(3)]
            other.wait_for("tournament.opened", tournament=missed[-1])
        wait_until(lambda: server.role("web").pid != web.pid and server.is_ready())
        with Stream(host, after=last) as resumed:
            missed.append(organize(elsewhere)["id"])
            resumed.wait_for("tournament.opened", tournament=missed[-1])
        assert [event["tournament"] for event in resumed.of_type("tournament.opened")] == missed


@pytest.mark.once
def test_streams_hold_no_thread_and_a_closed_one_frees_its_place():
    env = {"VEGAS_THROTTLE": "on", "VEGAS_CORS_ORIGINS": "https://app.example"}
    with Server(env=env) as server, ExitStack() as streams:
        player = server.player()
        [web] = [child for child in server.role("web").children() if child.num_threads() > 1]
        with Stream(player):
            threads = web.num_threads()
            for _ in range(STREAMS_FOR_A_PLAYER - 1):
                streams.enter_context(Stream(player))
            assert web.num_threads() - threads < 10
            refusal = player.get("/events/", headers={"Origin": "https://app.example"}, expect=429)
            assert refusal["code"] == "throttled"
            assert refusal.headers["Access-Control-Allow-Origin"] == "https://app.example"
            streams.enter_context(Stream(server.player()))
        wait_until(lambda: player.send("HEAD", "/events/").status == 200)
