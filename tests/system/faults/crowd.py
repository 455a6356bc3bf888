"""An organizer and players who hold one short tournament after another, retry as an app should, and keep a ledger."""

import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from itertools import cycle
from typing import NamedTuple
from uuid import uuid4

import urllib3

from tests.system.client import PATIENCE, wait_until
from tests.system.faults.contenders import Contenders
from tests.system.faults.duellists import Duellists
from tests.system.faults.listeners import Listener

PLAYERS, DEALS = 5, 2
SECONDS_OPEN = 2.5
#: The organizer closes a tournament early once it has had this many moves.
ENOUGH_MOVES = 120
# The stock never runs out, so players are still moving when the deadline comes.
RULES = {"passes": None, "undo": "safe"}
#: Whether it is rated, whether it runs to its deadline, and its other terms.
FORMATS = [
    (True, False, {}),
    (False, True, {"ranking": "matchpoints"}),
    (True, True, {"tiebreak": "moves"}),
    (False, False, {"tiebreak": "time"}),
]


class Move(NamedTuple):
    text: str
    first_sent: datetime
    acknowledged: bool


class Answer(NamedTuple):
    """A status of None is a connection that was refused or cut."""

    status: int | None
    retry_after: str | None = None
    to_a_move: bool = False


@dataclass
class Event:
    """A tournament, as its clients were told of it."""

    id: str
    rated: bool
    #: It runs to its deadline. Otherwise the organizer closes it.
    timed: bool
    entrants: list = field(default_factory=list)
    #: The moves sent, by the id of the game.
    games: dict = field(default_factory=dict)
    #: The players who have nothing more to do in it.
    done: set = field(default_factory=set)

    @property
    def moves(self):
        return [move for moves in list(self.games.values()) for move in moves]


class _Abandoned(Exception):
    pass


class Crowd:
    """Plays from `__enter__` until `finish`."""

    def __init__(self, stage, seed):
        self.stage, self.seed = stage, seed
        self.organizer = stage.server.player()
        self.players = [stage.server.player() for _ in range(PLAYERS)]
        self.duellists, self.contenders = Duellists(self), Contenders(self)
        self.events, self.answers, self.acknowledged = [], [], Counter()
        self.hook = f"/{self.organizer.user['id']}"
        self._last_call, self._over, self._abandoned = threading.Event(), threading.Event(), threading.Event()

    def __enter__(self):
        promote = f"User.objects.filter(pk='{self.organizer.user['id']}').update(is_staff=True)"
        self.stage.server.manage("shell", "-v0", "-c", promote)
        self.insist(self.organizer, "/webhooks/", {"url": self.stage.receiver.url + self.hook}, [201])
        self.listeners = [Listener(self.organizer), Listener(self.organizer, hangs_up_after=25)]
        wait_until(lambda: all(listener.events for listener in self.listeners), what="the streams to be ready")
        self._pool = ThreadPoolExecutor(3 + PLAYERS)
        self._threads = [self._pool.submit(self._organize)]
        self._threads += [self._pool.submit(side.play, self._last_call) for side in (self.duellists, self.contenders)]
        self._threads += [self._pool.submit(self._attend, player, n) for n, player in enumerate(self.players)]
        return self

    def __exit__(self, *error):
        self._abandoned.set()
        for listener in self.listeners:
            listener.is_over = True
        self._pool.shutdown(wait=False)

    def finish(self):
        """Let the present tournament be the last, and wait until every request has had its answer."""
        self._last_call.set()
        self.wait_for(lambda: all(thread.done() for thread in self._threads), "the last tournament to end")
        self._raise_failures()

    def wait_for(self, condition, what):
        return wait_until(lambda: self._raise_failures() or condition(), what=what)

    def read(self, client, path):
        return self.insist(client, path, None, [200])

    def count(self, status, start):
        return sum(answer.status == status for answer in self.answers[start:])

    def heard(self):
        """The webhooks that have arrived."""
        return self.stage.receiver.at(self.hook)

    def _raise_failures(self):
        for thread in self._threads:
            if thread.done():
                thread.result()

    def _organize(self):
        for rated, timed, terms in cycle(FORMATS):
            if self._last_call.is_set():
                break
            closes_at = datetime.now(UTC) + timedelta(seconds=SECONDS_OPEN if timed else 3600)
            usual = {"name": "Faults", "visibility": "public", "deal_count": DEALS, "rules": RULES}
            body = usual | terms | {"rated": rated, "closes_at": closes_at.isoformat()}
            reply = self.insist(self.organizer, "/tournaments/", body, [201, 400])
            if reply.status == 201:
                self._oversee(Event(reply["id"], rated, timed))
            else:
                assert set(reply["errors"]) == {"closes_at"}, reply  # an outage outlasted it
        self._over.set()

    def _oversee(self, event):
        self.events.append(event)
        while len(event.done) < PLAYERS:
            self.pause(0.02)
            if not event.timed and len(event.moves) >= ENOUGH_MOVES:
                break
        if not event.timed:
            self.insist(self.organizer, f"/tournaments/{event.id}/close/", {}, [202])
        while len(event.done) < PLAYERS:
            self.pause(0.02)

    def _attend(self, player, number):
        chance, id = random.Random(f"{self.seed} {number}"), player.user["id"]
        while not self._over.is_set():
            self.pause(0.02)
            if self.events and id not in (event := self.events[-1]).done:
                self._compete(player, event, chance)
                event.done.add(id)

    def _compete(self, player, event, chance):
        path = f"/tournaments/{event.id}"
        if self.insist(player, f"{path}/entries/", {}, [201, "not_open"], chance).status != 201:
            return
        event.entrants.append(player.user["id"])
        for deal in range(1, DEALS + 1):
            game = self.insist(player, f"{path}/deals/{deal}/games/", {}, [201, "not_open"], chance)
            if game.status != 201:
                return
            self._play(player, game, event, chance, most=chance.randrange(15) if deal < DEALS else 1000)
            self.insist(player, f"{path}/standings/?around=me", None, [200])

    def _play(self, player, game, event, chance, most):
        path, sent = f"/games/{game['id']}", event.games.setdefault(game["id"], [])
        while game["legal_moves"] and len(sent) < most:
            self.pause(chance.uniform(0.02, 0.06))
            home = [move for move in game["legal_moves"] if move.endswith(">F")]
            move, now = chance.choice(home or game["legal_moves"]), datetime.now(UTC)
            body = {"at": len(sent), "moves": move}
            game = self.insist(player, f"{path}/moves/", body, [200, "game_finished"], chance)
            sent.append(Move(move, now, acknowledged=game.status == 200))
            if game.status != 200:
                return
            self.acknowledged[player.user["id"]] += 1
        self.insist(player, f"{path}/finish/", {"at": len(sent)}, [200])

    def insist(self, client, path, body, expected, chance=None):
        """Post, or get if there is no body, until the server decides. With `chance`, some answers are lost."""
        headers, give_up = {"Idempotency-Key": str(uuid4())}, time.monotonic() + 5 * PATIENCE
        while True:
            assert time.monotonic() < give_up, f"{path} was never answered"
            reply = self._try(client, path, body, headers)
            if reply is None or reply.status >= 500:
                self.pause(0.2)
            elif not (chance and chance.random() < 0.05):
                assert reply.status in expected or reply.json.get("code") in expected, f"{path} {body}: {reply}"
                return reply

    def _try(self, client, path, body, headers):
        try:
            reply = client.send("GET" if body is None else "POST", path, body, headers=headers)
        except urllib3.exceptions.HTTPError:
            self.answers.append(Answer(None))
            return None
        self.answers.append(Answer(reply.status, reply.headers.get("Retry-After"), path.endswith("/moves/")))
        return reply

    def pause(self, seconds):
        if self._abandoned.wait(seconds):
            raise _Abandoned
