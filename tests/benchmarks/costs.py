"""The processor time that a web process spends on each common request, beside the released commit.

The two servers take turns, each with new players in every round, and a figure is the median of the rounds' ratios.
"""

import argparse
import sys
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import chdir, closing, contextmanager
from statistics import median

from tests.benchmarks.released import released_tree
from tests.system.client import Client
from tests.system.servers import POSTGRES_URL, Server

#: How many times cheaper each must be.
TARGETS = {
    **dict.fromkeys(("join", "start", "standings", "tournament", "inbox", "arrival"), 2.5),
    "304": 3,
    "move": 1.3,
}
#: Routes that the release lacks. Each may cost as much as a page of standings.
NEW = ("duel", "progress", "rounds", "league table")
_TERMS = {"name": "Bench", "visibility": "public", "closes_at": "2099-01-01T00:00:00Z", "rules": "klondike"}


class Side:
    def __init__(self, server):
        self.server, self.costs = server, defaultdict(list)
        self.host = self.guest(server.client())

    def guest(self, client):
        client.token = client.post("/auth/guest/", {"name": "Guest"}, expect=201)["token"]
        return client

    def processor_seconds(self):
        web = self.server.role("web")
        return sum(sum(process.cpu_times()[:2]) for process in [web, *web.children(recursive=True)])

    @contextmanager
    def timing(self, name, requests, clock=None):
        clock = clock or self.processor_seconds
        began = clock()
        yield
        self.costs[name].append((clock() - began) / requests)

    def each(self, name, players, request, times=1):
        with self.timing(name, len(players) * times):
            return [request(player) for _ in range(times) for player in players][-len(players) :]

    def play_round(self, count):
        path, other = (f"/tournaments/{self.host.post('/tournaments/', _TERMS, expect=201)['id']}/" for _ in range(2))
        players = [self.guest(self.server.client()) for _ in range(count)]
        names = [player.get("/me/")["username"] for player in players]
        for _ in range(3):
            self.host.post("/challenges/", {"players": names}, expect=201)
        self.each("join", players, lambda player: player.post(f"{path}entries/", expect=201))
        started = self.each("start", players, lambda player: player.post(f"{path}deals/1/games/", expect=201))
        games = {player: f"/games/{game['id']}/" for player, game in zip(players, started, strict=True)}
        with self.timing("move", 10 * count):
            for at in range(10):
                for player, game in games.items():
                    player.post(f"{game}moves/", {"at": at, "moves": "D"}, expect=200)
        for player, game in games.items():
            player.post(f"{game}finish/", expect=200)
        self.host.get(f"{path}standings/")
        pages = self.each("standings", players, lambda player: player.get(f"{path}standings/", expect=200), 2)
        known = {player: {"If-None-Match": page.headers["ETag"]} for player, page in zip(players, pages, strict=True)}
        self.each("304", players, lambda player: player.get(f"{path}standings/", headers=known[player]), 3)
        self.each("tournament", players, lambda player: player.get(path, expect=200), 3)
        self.each("inbox", players, lambda player: player.get("/inbox/", expect=200), 3)

        def arrive(_):
            player = self.guest(Client(self.server.url))
            player.post(f"{other}entries/", expect=201)
            player.post(f"{other}deals/1/games/", expect=201)

        with self.timing("arrival", count, time.perf_counter), ThreadPoolExecutor(4) as threads:
            list(threads.map(arrive, range(count)))
        return players

    def try_new_routes(self, players):
        """Each with as many rows as a page of standings has, or as near as it can."""
        made = {"name": "Bench", "visibility": "public"}
        watched = self.host.post("/tournaments/", _TERMS | {"watch": "progress"})["id"]
        cup = self.host.post("/competitions/", made | {"stages": [{"format": "swiss"}]})["id"]
        league = self.host.post("/series/", made | {"season": "year", "league": {"group_size": 30, "promote": 3}})
        duels = {}
        for player in players:
            player.post(f"/competitions/{cup}/entries/", expect=201)
            for id in (watched, league["current"]):
                player.post(f"/tournaments/{id}/entries/", expect=201)
                player.post(f"/tournaments/{id}/deals/1/games/", expect=201)
            duels[player] = player.post("/duels/", expect=201)["tournament"]["id"]
        self.host.post(f"/competitions/{cup}/start/", expect=202)
        self.host.post(f"/tournaments/{league['current']}/close/", expect=202)
        table = f"/series/{league['id']}/table/?group=1"
        self.host.wait_until(lambda: self.host.get(table)["results"])
        self.each("duel", players, lambda player: player.get(f"/duels/{duels[player]}/", expect=200), 2)
        paths = {"progress": f"/tournaments/{watched}/progress/", "rounds": f"/competitions/{cup}/rounds/"}
        for name, path in (paths | {"league table": table}).items():
            self.each(name, players, lambda player, path=path: player.get(path, expect=200), 2)


def compare(database, tree, rounds, players):
    options = {"postgres": database == "PostgreSQL"}
    env = {"VEGAS_DAILY_DEAL": "off", "VEGAS_POOL_SIZE": "0", "VEGAS_THROTTLE": "off"}
    with closing(Server(**options, env=env)) as released, Server(**options, env=env) as server:
        with chdir(tree):
            released.start()
        old, new = Side(released), Side(server)
        for _ in range(rounds + 1):
            old.play_round(players)
            last = new.play_round(players)
        new.try_new_routes(last)
    for name, target in TARGETS.items():
        before, now = old.costs[name][1:], new.costs[name][1:]  # the first round warms both up
        ratio = median(one / other for one, other in zip(before, now, strict=True))
        print(f"{database:11}{name:13}{1000 * median(before):6.1f} ms, now{1000 * median(now):6.1f}{ratio:6.2f} times")
        yield from [f"{name} on {database}"] * (ratio < target)
    for name in NEW:
        ratio = new.costs[name][0] / median(new.costs["standings"][1:])
        print(f"{database:11}{name:13}{1000 * new.costs[name][0]:6.1f} ms, which is {ratio:.2f} pages of standings")
        yield from [f"{name} on {database}"] * (ratio > 1)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--players", type=int, default=50)
    options, databases = parser.parse_args(), ("SQLite", "PostgreSQL") if POSTGRES_URL else ("SQLite",)
    with released_tree() as tree:
        missed = [miss for database in databases for miss in compare(database, tree, **vars(options))]
    sys.exit(f"Short of the target: {', '.join(missed)}." if missed else 0)


if __name__ == "__main__":
    main()
