"""Many tournaments on one deadline, closed by a whole `vegas serve`, on each database."""

import argparse
import sys
from contextlib import closing

from tests.system.servers import POSTGRES_URL, Server

TARGET = 12

# Each has a player with a game still running. They share a deal, so that the solver is soon idle.
_SET_UP = """
from datetime import timedelta
from django.utils import timezone
from games import klondike
from tournaments.services import attempts, entries, tournaments
from vegas.accounts.models import User

player = User.objects.create_user("player")
terms = dict(name="Benchmark", closes_at=timezone.now() + timedelta(days=1), deals=[klondike.Deal.from_pysol(1)])
for _ in range({count}):
    id = tournaments.create_tournament(player, terms).pk
    entries.join(player, id)
    attempts.start_attempt(player, id, 1)
"""
_CLOSE = """
import time
from django.db.models import Max
from django.utils import timezone
from games.models import Game
from tournaments.models import Tournament

time.sleep(10)  # for the worker to start, and to read the log of the set-up
deadline = timezone.now()
Game.objects.update(deadline=deadline)
Tournament.objects.update(closes_at=deadline)
while Tournament.objects.filter(state="ready").exists():
    time.sleep(0.5)
print((Tournament.objects.aggregate(last=Max("closed_at"))["last"] - deadline).total_seconds())
"""


def seconds_to_close(count, postgres):
    with closing(Server(postgres=postgres, env={"VEGAS_DAILY_DEAL": "off"})) as server:
        server.run("migrate")
        server.manage("shell", "-v0", "-c", _SET_UP.format(count=count))
        server.start()
        return float(server.manage("shell", "-v0", "-c", _CLOSE))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tournaments", type=int, default=5000)
    most, ratios = parser.parse_args().tournaments, []
    for database in ("SQLite", "PostgreSQL") if POSTGRES_URL else ("SQLite",):
        few, many = (seconds_to_close(count, database == "PostgreSQL") for count in (most // 10, most))
        ratios.append(many / few)
        print(
            f"deadline: {database}: {most // 10:,} closes took {few:.1f} s and {most:,} took {many:.1f} s: "
            f"{many / few:.1f} times (target: at most {TARGET})"
        )
    sys.exit("Over the target." if max(ratios) > TARGET else 0)


if __name__ == "__main__":
    main()
