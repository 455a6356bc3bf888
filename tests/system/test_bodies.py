"""Request bodies as real clients send them."""

import socket
from contextlib import ExitStack

import pytest

MEGABYTE = b" " * 2**20
HEAD = b"POST /api/v1/replays/ HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"


def test_a_chunked_body_is_read(server):
    chunks = iter([b'{"deal": {"pysol": "1"}, ', b'"moves": "AS>F"}'])
    assert server.client().post("/replays/", chunks, expect=200)["score"] == -47


@pytest.mark.parametrize("megabytes", [2, 40])
@pytest.mark.parametrize("send", [b"".join, iter], ids=["whole", "chunked"])
def test_an_oversized_body_gets_its_413_and_no_reset(server, megabytes, send):
    assert server.client().post("/replays/", send([MEGABYTE] * megabytes), expect=413)["code"] == "too_large"


def test_a_huge_body_is_refused_before_it_is_sent(server):
    with socket.create_connection(("127.0.0.1", server.port)) as connection, connection.makefile("rb") as reply:
        connection.sendall(HEAD + b"Content-Length: 5000000000\r\n\r\n")
        assert reply.readline().startswith(b"HTTP/1.1 413")


def test_clients_that_stall_in_the_middle_of_a_body_hold_up_nobody(server):
    with ExitStack() as stalled:
        for _ in range(20):
            connection = stalled.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            connection.sendall(HEAD + b"Expect: 100-continue\r\nContent-Length: 50\r\n\r\n{")
            assert b"100 Continue" in connection.recv(100)
        assert server.client().post("/replays/", {"deal": {"pysol": "1"}, "moves": "AS>F"})["score"] == -47


def test_a_body_cut_short_is_not_taken_for_an_empty_one(server):
    player = server.player()
    game = f"/games/{player.post('/games/', expect=201)['id']}/"
    head = f"POST /api/v1{game}finish/ HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {player.token}\r\n"
    with socket.create_connection(("127.0.0.1", server.port)) as connection, connection.makefile("rb") as reply:
        connection.sendall(head.encode() + b"Content-Type: application/json\r\nContent-Length: 99\r\n\r\n")
        connection.shutdown(socket.SHUT_WR)
        assert b"200 OK" not in reply.read()
    assert player.get(game)["status"] == "playing"
