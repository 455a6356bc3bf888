"""A move through the real server on PostgreSQL: against a bare DRF view, and late in a game against early."""

import json
import random
import socket
import statistics
import time
from concurrent.futures import ThreadPoolExecutor

from rich.progress import track

from games.klondike import PRESETS, Deal, Position
from tests.benchmarks.fields import hinted_moves
from tests.system.servers import Server

CONNECTIONS = 4
GAMES_A_ROUND = 8
#: Many and short, since a shared machine's speed drifts within seconds.
ROUNDS = 40


def wandering_moves(seed, count):
    """A long game that never undoes, so that its log and its undo trail both grow."""
    position, chance = Position(Deal.from_seed(seed).layout, PRESETS["klondike"]), random.Random(seed)
    while position.move_count < count:
        choices = [move for move in position.legal_moves() if move.text != "U" and not move.text.endswith(">F")]
        yield position.play(chance.choice(choices or position.legal_moves())).text


def request(player, path, body):
    text = json.dumps(body)
    headers = f"Host: localhost\r\nAuthorization: Bearer {player.token}\r\nContent-Type: application/json"
    return f"POST {path} HTTP/1.1\r\n{headers}\r\nContent-Length: {len(text)}\r\n\r\n{text}".encode()


def move_requests(player, game, moves):
    path = f"/api/v1/games/{game['id']}/moves/"
    return [request(player, path, {"at": at, "moves": move}) for at, move in enumerate(moves, game["move_count"])]


def send(port, requests):
    """Over one bare socket, to leave the processor to the server. Returns the seconds that each took."""
    times = []
    with socket.create_connection(("127.0.0.1", port)) as connection, connection.makefile("rb") as replies:
        for data in requests:
            began = time.perf_counter()
            connection.sendall(data)
            assert (status := replies.readline()).startswith(b"HTTP/1.1 200"), status
            while (line := replies.readline().lower()) != b"\r\n":
                if line.startswith(b"content-length"):
                    length = int(line.split(b":")[1])
            replies.read(length)
            times.append(time.perf_counter() - began)
    return times


def requests_a_second(port, games):
    shares = [[data for game in games[n::CONNECTIONS] for data in game] for n in range(CONNECTIONS)]
    began = time.perf_counter()
    with ThreadPoolExecutor(CONNECTIONS) as threads:
        list(threads.map(lambda share: send(port, share), shares))
    return sum(map(len, games)) / (time.perf_counter() - began)


def against_a_bare_view(server, limits):
    lines = [list(hinted_moves(Deal.from_seed(seed))) for seed in range(GAMES_A_ROUND)]
    rounds = []
    for _ in track(range(ROUNDS), f"Against a bare view, rate limits {limits}", transient=True):
        player = server.player()  # one player could not play every round within the limit
        games = [player.post("/games/", {"deal": {"seed": seed}}) for seed in range(GAMES_A_ROUND)]
        played = list(zip(games, lines, strict=True))
        real = [move_requests(player, game, line) for game, line in played]
        bare = [[request(player, f"/bare/{game['id']}/", {})] * len(line) for game, line in played]
        rounds.append((requests_a_second(server.port, real), requests_a_second(server.port, bare)))
    real, bare = map(statistics.median, zip(*rounds, strict=True))
    print(
        f"moves: rate limits {limits}: {real:,.0f} a second, a bare view {bare:,.0f} (medians of {ROUNDS} by turns): "
        f"{statistics.median(a / b for a, b in rounds):.2f} times (target: at least 0.7)"
    )


def late_against_early(server, player):
    times = {20: [], 2000: []}
    for seed in range(60):
        line = list(wandering_moves(seed, 2005))
        for around, spent in times.items():
            game = player.post("/games/", {"deal": {"seed": seed}, "rules": "klondike"})
            game = player.post(f"/games/{game['id']}/moves/", {"at": 0, "moves": line[: around - 5]}, expect=200)
            spent += send(server.port, move_requests(player, game, line[around - 5 : around + 5]))
    early, late = map(statistics.median, times.values())
    print(f"moves: move 20 takes {early * 1000:.2f} ms and move 2,000 takes {late * 1000:.2f} ms (medians of 600)")
    print(f"moves: move 2,000 costs {late / early:.2f} times move 20 (target: at most 1.5)")


def main():
    env = {"DJANGO_SETTINGS_MODULE": "tests.benchmarks.bare_settings"}
    with Server(postgres=True, env=env | {"VEGAS_THROTTLE": "on"}) as server:
        against_a_bare_view(server, "on")
    with Server(postgres=True, env=env) as server:
        against_a_bare_view(server, "off")
        late_against_early(server, server.player())


if __name__ == "__main__":
    main()
