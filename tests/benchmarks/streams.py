"""The event stream with two web processes, on each database: idle streams, one event to them all, and progress."""

import argparse
import asyncio
import json
import random
import re
import statistics
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta

from tests.benchmarks.moves import move_requests, request, requests_a_second
from tests.system.client import PATIENCE, Client
from tests.system.servers import Server
from vegas.server import open_files

#: Drawing and undoing can go on for ever.
LINE = ["D", "U"]
_CONNECTING_AT_ONCE = 20
_MAKE_PLAYERS = """
from vegas.accounts.signup import new_guest
from vegas.accounts.tokens import issue_token
from django.db import transaction
with transaction.atomic():
    print(*map(issue_token, User.objects.bulk_create(new_guest("Guest") for _ in range({count}))))
"""


class Listener(asyncio.Protocol):
    """A stream that only notes when its bytes came, to leave the processor to the server."""

    def __init__(self):
        self.arrivals = []

    def connection_made(self, transport):
        self.transport = transport

    def data_received(self, data):
        self.arrivals.append((time.perf_counter(), data))

    def time_of(self, text):
        return next((at for at, data in self.arrivals if text in data), None)


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(0.02)


async def listen(server, players, tournament):
    turns = asyncio.Semaphore(_CONNECTING_AT_ONCE)

    async def one(player):
        async with turns:
            transport, listener = await asyncio.get_running_loop().create_connection(Listener, "127.0.0.1", server.port)
            head = f"GET /api/v1/events/?tournament={tournament} HTTP/1.1\r\nHost: localhost\r\n"
            transport.write(f"{head}Authorization: Bearer {player.token}\r\n\r\n".encode())
            await until(lambda: listener.time_of(b"event: ready"))
            return listener

    return await asyncio.gather(*map(one, players))


async def hang_up(listeners):
    for listener in listeners:
        listener.transport.close()
    await asyncio.sleep(2)  # for the server to notice


def organize(host, **terms):
    usual = {
        "name": "Benchmark",
        "closes_at": (datetime.now(UTC) + timedelta(days=1)).isoformat(),
        "visibility": "public",
    }
    return host.post("/tournaments/", usual | terms, expect=201)["id"]


def web_bytes(server):
    return sum(process.memory_info().rss for process in server.role("web").children())


def moves_a_second(server, player, seconds):
    """The mean over long enough for every stream to get a comment and have its token checked."""
    rates, stop = [], time.monotonic() + seconds
    while time.monotonic() < stop:
        games = [move_requests(player, player.post("/games/"), LINE * 50) for _ in range(4)]
        rates.append(requests_a_second(server.port, games))
    return statistics.harmonic_mean(rates)


async def idle_streams(server, name, host, players, options):
    tournament, slowdowns, sizes, delays = organize(host), [], [], []
    await hang_up(await listen(server, players[:50], tournament))  # loads what any stream needs
    for round in range(options.rounds):
        alone, before = await asyncio.to_thread(moves_a_second, server, host, options.seconds), web_bytes(server)
        listeners = await listen(server, players, tournament)
        slowdowns.append(alone / await asyncio.to_thread(moves_a_second, server, host, options.seconds) - 1)
        sizes.append((web_bytes(server) - before) / len(players))
        delays.append(await one_event(host, tournament, listeners, f"Round {round}"))
        await hang_up(listeners)
    # Later rounds reuse the memory of the first.
    print(f"streams, {name}: {len(players):,} idle take {sizes[0] / 1000:.0f} kB each (target: at most 40)")
    print(f"streams, {name}: they slow moves by {statistics.median(slowdowns):.1%} (target: under 10%)")
    print(f"streams, {name}: a stored event reached them all in {max(delays):.2f} s at worst (target: 2)")


async def one_event(host, tournament, listeners, new_name):
    began, waiting = time.perf_counter(), list(listeners)
    await asyncio.to_thread(host.send, "PATCH", f"/tournaments/{tournament}/", {"name": new_name}, expect=200)
    while waiting:
        await until(lambda: waiting[-1].time_of(b"tournament.changed"))
        waiting.pop()
    return max(listener.time_of(b"tournament.changed") for listener in listeners) - began


async def play(server, player, game, seconds):
    """About a move a second. Returns when each was answered."""
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    answered = []
    with closing(writer):
        for at in range(seconds):
            await asyncio.sleep(random.uniform(0.5, 1.5))
            writer.write(request(player, f"/api/v1/games/{game}/moves/", {"at": at, "moves": LINE[at % 2]}))
            head = await reader.readuntil(b"\r\n\r\n")
            assert head.startswith(b"HTTP/1.1 200"), head
            await reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
            answered.append(time.perf_counter())
    return answered


def delays_at(listener, game, answered):
    """For each move, until the rival knew of it or of a later one. It may know before the player has the reply."""
    lines = ((at, line) for at, data in listener.arrivals for line in data.splitlines() if game.encode() in line)
    told = [(at, json.loads(line[6:])["move_count"]) for at, line in lines if re.match(rb"data: .*}$", line)]
    return [
        max(0, next((at for at, count in told if count >= number), float("inf")) - reply)
        for number, reply in enumerate(answered, 1)
    ]


async def progress(server, name, host, players, seconds):
    tournament, games = organize(host, watch="progress"), []
    for player in players:
        player.post(f"/tournaments/{tournament}/entries/", expect=201)
        games.append(player.post(f"/tournaments/{tournament}/deals/1/games/", expect=201)["id"])
    listeners = await listen(server, players, tournament)
    answered = await asyncio.gather(*(play(server, *pair, seconds) for pair in zip(players, games, strict=True)))
    await asyncio.sleep(2)
    await hang_up(listeners)
    rivals = listeners[1:] + listeners[:1]
    delays = sorted(1000 * delay for each in zip(rivals, games, answered, strict=True) for delay in delays_at(*each))
    print(
        f"streams, {name}: from a move's reply to its progress at a rival, with {len(players)} moving once a second "
        f"and all following: median {statistics.median(delays):.0f} ms (target: under 100), "
        f"99% {delays[len(delays) * 99 // 100]:.0f} ms (target: under 500)"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--streams", type=int, default=5000)
    parser.add_argument("--players", type=int, default=100)
    parser.add_argument("--seconds", type=int, default=12, help="of moves, in each measurement")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--database", choices=["sqlite", "postgresql"], help="by default, both")
    options = parser.parse_args()
    open_files.raise_limit()
    for name in [options.database] if options.database else ["sqlite", "postgresql"]:
        with Server(postgres=name == "postgresql", args=("--processes", "2")) as server:
            made = server.manage("shell", "-v0", "-c", _MAKE_PLAYERS.format(count=options.streams + options.players))
            host, players = server.player(), [Client(server.url, token) for token in made.split()]
            asyncio.run(idle_streams(server, name, host, players[: options.streams], options))
            asyncio.run(progress(server, name, host, players[options.streams :], 2 * options.seconds))


if __name__ == "__main__":
    main()
