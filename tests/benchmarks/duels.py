"""A rush of players asking for duels, against two web processes on each database. Each must be seated exactly once."""

import argparse
import json
import statistics
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue

from tests.system.servers import POSTGRES_URL, Server

_SIGN_UP = """
import json
from vegas.accounts.tokens import issue_token

print(json.dumps([issue_token(User.objects.create_user(f"player-{{n}}")) for n in range({count})]))
"""
_SEATS = """
import json

print(json.dumps(list(Entry.objects.values_list("tournament", "player", "attempts")), default=str))
"""


def rush(server, tokens, connections):
    """Every player asks, half of them for a live rival, and then asks again. Returns the answers and their times."""
    clients = SimpleQueue()
    for _ in range(connections):
        clients.put(server.client())

    def ask(number):
        client = clients.get()
        client.token, began = tokens[number], time.perf_counter()
        first = client.post("/duels/", {"opponent": "live" if number % 2 else "anyone"})
        seconds, again = time.perf_counter() - began, client.post("/duels/")
        clients.put(client)
        return first, again, seconds

    with ThreadPoolExecutor(connections) as threads:
        return list(threads.map(ask, range(len(tokens))))


def faults(answers, seats):
    """`seats` are those stored, each as its duel, player and attempt."""
    if (statuses := Counter((first.status, again.status) for first, again, _ in answers)).keys() != {(201, 200)}:
        yield f"asking and asking again were answered {dict(statuses)}"
        return
    if any(first["tournament"]["id"] != again["tournament"]["id"] for first, again, _ in answers):
        yield "asking again gave another duel"
    if Counter(first["tournament"]["id"] for first, _, _ in answers) != Counter(duel for duel, _, _ in seats):
        yield "the seats stored are not those given out"
    if len({player for _, player, _ in seats}) != len(answers):
        yield "not every player has exactly one seat"
    if set(Counter(duel for duel, _, game in seats if game).values()) != {2}:
        yield "not every duel has two games"


def measure(database, players, connections, pool):
    env = {"VEGAS_DAILY_DEAL": "off", "VEGAS_POOL_SIZE": str(pool)}
    with Server(postgres=database == "PostgreSQL", env=env, args=("--processes", "2")) as server:
        tokens = json.loads(server.manage("shell", "-v0", "-c", _SIGN_UP.format(count=players)))
        began = time.perf_counter()
        answers = rush(server, tokens, connections)
        seconds = time.perf_counter() - began
        found = list(faults(answers, json.loads(server.manage("shell", "-v0", "-c", _SEATS))))
    waits = [wait for *_, wait in answers]
    print(
        f"duels: {database}: {players:,} players on {connections} connections asked twice in {seconds:.1f} s, and "
        f"waited {statistics.median(waits):.2f} s at the median and {max(waits):.2f} s at most: "
        f"{'; '.join(found) or 'each was seated exactly once'}"
    )
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=1000, help="a multiple of 4, so that everyone has a rival")
    parser.add_argument("--connections", type=int, default=50)
    parser.add_argument("--pool", type=int, default=5, help="deals that the solver keeps ready")
    options = parser.parse_args()
    if options.players < 4 or options.players % 4:
        parser.error("--players must be a multiple of 4")
    databases = ("SQLite", "PostgreSQL") if POSTGRES_URL else ("SQLite",)
    found = [fault for database in databases for fault in measure(database, **vars(options))]
    sys.exit("Not everyone was seated exactly once." if found else 0)


if __name__ == "__main__":
    main()
