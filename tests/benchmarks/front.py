"""The processor time of a move behind the ASGI front, against the same move under a WSGI server. On PostgreSQL."""

import argparse
import statistics
import subprocess
import sys
from contextlib import suppress

import psutil
import urllib3
from rich.progress import track

from games.klondike import Deal
from tests.benchmarks.fields import hinted_moves
from tests.benchmarks.moves import GAMES_A_ROUND, move_requests, requests_a_second
from tests.system.client import Client, wait_until
from tests.system.servers import Server, free_port


def processor_seconds(process):
    return sum(sum(each.cpu_times()[:2]) for each in process.children(recursive=True))


def seconds_for_a_move(player, lines, port, process):
    games = [player.post("/games/", {"deal": {"seed": seed}}) for seed in range(len(lines))]
    requests = [move_requests(player, game, line) for game, line in zip(games, lines, strict=True)]
    before = processor_seconds(process)
    requests_a_second(port, requests)
    return (processor_seconds(process) - before) / sum(map(len, lines))


def answers(port):
    with suppress(urllib3.exceptions.HTTPError):
        return Client("").get(f"http://127.0.0.1:{port}/healthz").status == 200


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=40)
    rounds = parser.parse_args().rounds
    lines, port = [list(hinted_moves(Deal.from_seed(seed))) for seed in range(GAMES_A_ROUND)], free_port()
    command = [sys.executable, "-c", "from tests.benchmarks.plain_wsgi import serve; serve()", str(port)]
    with Server(postgres=True) as server, subprocess.Popen(command, env=server.env) as plain:
        try:
            wait_until(lambda: answers(port))
            player, ways = server.player(), [(server.port, server.role("web")), (port, psutil.Process(plain.pid))]
            turns = track(range(1 + rounds), "Against WSGI", transient=True)
            _warming_up, *times = ([seconds_for_a_move(player, lines, *way) for way in ways] for _ in turns)
        finally:
            plain.terminate()
    front, wsgi = (1000 * statistics.median(each) for each in zip(*times, strict=True))
    print(
        f"front: a move takes {front:.2f} ms of processor time, and {wsgi:.2f} ms under WSGI (medians of {rounds} by "
        f"turns): {statistics.median(a / b for a, b in times):.2f} times (target: at most 1.15)"
    )


if __name__ == "__main__":
    main()
