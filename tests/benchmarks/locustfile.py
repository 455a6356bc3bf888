"""The players of `tests.benchmarks.load`, which names a folder that holds their plan and takes their timings."""

import json
import os
import random
import time
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import gevent
from locust import FastHttpUser, events, task
from locust.exception import StopUser

FOLDER = Path(os.environ["LOAD_FOLDER"])
PLAN = json.loads((FOLDER / "plan.json").read_text())
TOURNAMENT = f"/api/v1/tournaments/{PLAN['tournament']}"

#: For each request: its name, when it was sent, its status and its milliseconds.
timings = []


class Player(FastHttpUser):
    """Listens to the event stream and has a duel. Then plays deal after deal, a move a request, and looks at the
    standings after each, until the server says no."""

    max_retries = 0

    @task
    def compete(self):
        self.headers = {"Authorization": f"Bearer {PLAN['tokens'].pop()}"}
        self.ask("join", "POST", f"{TOURNAMENT}/entries/")
        deals = list(enumerate(PLAN["lines"], 1))
        random.shuffle(deals)
        for turn, (number, line) in enumerate(deals):
            game = self.ask("start", "POST", f"{TOURNAMENT}/deals/{number}/games/").json()["id"]
            if not turn:
                gevent.spawn(self.listen)
                self.duel()
            self.play(game, line)
            self.ask("standings", "GET", f"{TOURNAMENT}/standings/?around=me&limit=10")
        raise StopUser

    def listen(self):
        connection = HTTPConnection(urlsplit(self.host).netloc)
        connection.request("GET", "/api/v1/events/", headers=self.headers)
        stream = connection.getresponse()
        timings.append(("stream", time.time(), stream.status, 0))
        while stream.read1():
            pass

    def duel(self):
        gevent.sleep(max(0, random.uniform(*PLAN["duels_between"]) - time.time()))
        game = self.ask("duel", "POST", "/api/v1/duels/").json()["game"]["id"]
        self.ask("duel", "POST", f"/api/v1/games/{game}/moves/", json={"at": 0, "moves": "D"})
        self.ask("duel", "POST", f"/api/v1/games/{game}/finish/")

    def play(self, game, line):
        gevent.sleep(max(0, PLAN["play_at"] - time.time()))
        for at, move in enumerate(line):
            self.think()
            self.ask("move", "POST", f"/api/v1/games/{game}/moves/", json={"at": at, "moves": move})
        self.ask("finish", "POST", f"/api/v1/games/{game}/finish/", json={"at": len(line)})

    def think(self):
        """Not at all in the rush."""
        gevent.sleep(max(0, min(random.expovariate(1 / PLAN["think"]), PLAN["rush_at"] - time.time())))

    def ask(self, name, method, path, **options):
        sent, began = time.time(), time.perf_counter()
        reply = self.client.request(method, path, name=name, headers=dict(self.headers), **options)
        timings.append((name, sent, reply.status_code, 1000 * (time.perf_counter() - began)))
        if reply.status_code not in (200, 201):
            raise StopUser
        return reply


@events.test_start.add_listener
def quit_once_everyone_has_stopped(environment, **_):
    def wait():
        while PLAN["tokens"] or environment.runner.user_count:
            gevent.sleep(0.2)
        environment.runner.quit()

    gevent.spawn(wait)


@events.quitting.add_listener
def save_timings(environment, **_):
    (FOLDER / "timings.json").write_text(json.dumps(timings))
    # Every player ends on a refusal, so Locust's own verdict means nothing.
    environment.process_exit_code = int(bool(environment.runner.exceptions))
