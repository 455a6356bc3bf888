"""How much slower one player's moves are while another caller does their worst on six connections, with limits on."""

import statistics
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

from tests.system.client import Client
from tests.system.servers import POSTGRES_URL, Server

TARGET, SECONDS, CONNECTIONS = 3, 5, 6
_ROUND = [*"D" * 24, "R"]
_MANY_GAMES = """
from games.services.games import start_practice
from games import klondike
from django.utils import timezone
import uuid

game = start_practice(User.objects.get(username="heavy"), Deal.of(klondike.Deal.from_seed("1")), klondike.VEGAS)
fields = {**Game.objects.values().get(pk=game.pk), "finished_at": timezone.now()}
Game.objects.bulk_create((Game(**fields | {"id": uuid.uuid4()}) for _ in range(15_000)), 500)
"""


def loads(heavy):
    """By name: whether it shows its token, and one request."""
    terms = {"name": "Big", "visibility": "public", "deal_count": 100, "closes_at": "2099-01-01T00:00:00Z"}
    replay = {"deal": {"seed": "1"}, "rules": "klondike", "moves": " ".join(_ROUND * 800)}
    return {
        "reading a profile of 15,000 games": (False, lambda client: client.get(f"/players/{heavy.user['id']}/")),
        "sending replays of 20,000 moves": (False, lambda client: client.post("/replays/", replay)),
        "making tournaments of 100 deals": (True, lambda client: client.post("/tournaments/", terms)),
        "listing tournaments": (False, lambda client: client.get("/tournaments/?limit=200")),
        "listing games": (True, lambda client: client.get("/games/?limit=200")),
        "exporting 15,000 games": (True, lambda client: client.get("/me/export/")),
    }


def median_move(player):
    game, waits = player.post("/games/", {"rules": "klondike"}, expect=201)["id"], []
    stop = time.monotonic() + SECONDS
    while time.monotonic() < stop:
        began = time.perf_counter()
        player.post(f"/games/{game}/moves/", {"at": len(waits), "moves": _ROUND[len(waits) % len(_ROUND)]}, expect=200)
        waits.append(time.perf_counter() - began)
        time.sleep(0.05)
    return statistics.median(waits)


def under_load(server, player, token, request):
    over = threading.Event()

    def press():
        client = Client(server.url, token)
        while not over.is_set():
            request(client)

    with ThreadPoolExecutor(CONNECTIONS) as threads:
        pressing = [threads.submit(press) for _ in range(CONNECTIONS)]
        try:
            return median_move(player)
        finally:
            over.set()
            for thread in pressing:
                thread.result()


def measure(database):
    env = {"VEGAS_DAILY_DEAL": "off", "VEGAS_POOL_SIZE": "0", "VEGAS_THROTTLE": "on"}
    with Server(postgres=database == "PostgreSQL", env=env) as server:
        player, heavy = server.player(), server.player("heavy")
        server.manage("shell", "-v0", "-c", _MANY_GAMES)
        for name, (signed_in, request) in loads(heavy).items():
            alone, beside = median_move(player), under_load(server, player, signed_in and heavy.token, request)
            print(f"{database:11}{name:36}{1000 * alone:5.1f} ms, then{1000 * beside:6.1f}{beside / alone:5.1f} times")
            yield from [f"{name} on {database}"] * (beside > TARGET * alone)


def main():
    missed = [miss for database in ["SQLite", *["PostgreSQL"] * bool(POSTGRES_URL)] for miss in measure(database)]
    sys.exit(f"Over the target: {', '.join(missed)}." if missed else 0)


if __name__ == "__main__":
    main()
