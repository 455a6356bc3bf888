"""Downloading and verifying the archive of a large field, against the release, on the same data in each database."""

import argparse
import sys
import time
from contextlib import chdir, closing

from tests.benchmarks.released import CHECKOUT, released_tree
from tests.system.servers import Server

TARGET = 2
PATIENCE = 3600
#: Run by the release, since both trees can read what it stores.
_PLAY = """
from tests.benchmarks.fields import big_event
from tournaments import closing

event = big_event({entrants})
closing.close_now(event.organizer, event.pk)
closing.close(event.pk)
print(event.pk)
"""


def timed(call, *arguments, **options):
    began = time.perf_counter()
    result = call(*arguments, **options)
    return time.perf_counter() - began, result


def run(server, tree, *arguments):
    with chdir(tree):
        return server.run(*arguments, timeout=PATIENCE).stdout


def download(server, tree, event, rounds):
    """The best time, and the archive. Only the web role runs, so that no work after the close competes with it."""
    run(server, tree, "migrate")
    with chdir(tree):
        server.process = server.spawn("web", "--port", str(server.port), "--processes", "1")
    server.wait_until_ready(server.process)
    seconds, reply = min(
        (timed(server.client().get, f"/tournaments/{event}/archive/", expect=200) for _ in range(rounds)),
        key=lambda result: result[0],
    )
    server.stop()
    return seconds, reply.body


def report(what, before, now):
    print(f"archives: {what}: {now:.1f} s against {before:.1f} s: {before / now:.2f} times as fast (target: {TARGET})")
    return before / now >= TARGET


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entrants", type=int, default=100_000)
    parser.add_argument("--rounds", type=int, default=2, help="the best of them counts")
    options = parser.parse_args()
    met = []
    with released_tree() as released, closing(Server(postgres=True)) as postgres, closing(Server()) as sqlite:
        trees, backup, file = (released, CHECKOUT), sqlite.folder / "backup", sqlite.folder / "archive.jsonl"
        run(postgres, released, "migrate")
        play = _PLAY.format(entrants=options.entrants)
        event = run(postgres, released, "manage", "shell", "-v0", "-c", play).split()[-1]
        run(postgres, released, "backup", str(backup))
        run(sqlite, released, "restore", str(backup))
        for database, server in (("PostgreSQL", postgres), ("SQLite", sqlite)):
            (before, old), (now, new) = (download(server, tree, event, options.rounds) for tree in trees)
            if old != new:
                sys.exit(f"On {database}, the archive is not the one that the release gives.")
            met.append(report(f"{database}: downloading {len(new) / 1e6:.0f} MB", before, now))
        file.write_bytes(new)
        turns = [[timed(run, sqlite, tree, "verify", str(file))[0] for tree in trees] for _ in range(options.rounds)]
        met.append(report(f"verifying {options.entrants:,} players", *map(min, zip(*turns, strict=True))))
    sys.exit(0 if all(met) else "A target was missed.")


if __name__ == "__main__":
    main()
