"""What an idle `vegas serve` costs, against the release, on each database. It needs Linux."""

import argparse
import sys
import time
from contextlib import chdir, closing, suppress
from typing import NamedTuple

import psutil

from tests.benchmarks.released import CHECKOUT, released_tree
from tests.system.client import wait_until
from tests.system.servers import POSTGRES_URL, Server

TARGETS = {"processor": 3, "memory": 1.3, "memory_after_work": 1.3}
UNITS = {"processor": "% of a core", "writes": " MB an hour", "memory": " MB", "memory_after_work": " MB"}
#: For the tasks that are all sent at the start.
SETTLE_SECONDS = 10


class Cost(NamedTuple):
    processor: float
    writes: float
    memory: float
    memory_after_work: float


def family(server):
    return [psutil.Process(server.process.pid), *server.processes()]


def total(server, measure):
    amount = 0
    for process in family(server):
        with suppress(psutil.NoSuchProcess):
            amount += measure(process)
    return amount


def spent(server):
    """Processor seconds, with those of children that have ended, and bytes written."""
    return total(server, lambda p: sum(p.cpu_times()[:4])), total(server, lambda p: p.io_counters().write_bytes)


def megabytes(server):
    return total(server, lambda process: process.memory_full_info().pss) / 1e6


def work(server):
    """A deal that the solver must find."""
    player = server.player()
    wait_until(lambda: time.sleep(1) or player.post("/games/", {"difficulty": "winnable"}).status == 201, 600)


def measure(tree, database, seconds, rest):
    env = {"VEGAS_DAILY_DEAL": "off"}  # or its par would be work before the idling
    with chdir(tree), closing(Server(postgres=database == "PostgreSQL", env=env, args=("--processes", "2"))) as server:
        server.start()
        time.sleep(SETTLE_SECONDS)
        before = spent(server)
        time.sleep(seconds)
        processor, writes = ((now - then) / seconds for now, then in zip(spent(server), before, strict=True))
        memory = megabytes(server)
        work(server)
        time.sleep(rest)
        cost = Cost(100 * processor, writes * 3600 / 1e6, memory, megabytes(server))
        work(server)  # a solver that has given its memory back must still solve
        return cost


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=60, help="how long the idle server is watched")
    parser.add_argument("--rest", type=int, default=75, help="seconds from the work until memory is measured again")
    databases = ("SQLite", "PostgreSQL") if POSTGRES_URL else ("SQLite",)
    parser.add_argument("--database", choices=databases, help="only this one")
    options, missed = parser.parse_args(), False
    with released_tree() as released:
        for database in [options.database] if options.database else databases:
            costs = [measure(tree, database, options.seconds, options.rest) for tree in (released, CHECKOUT)]
            for name, before, now in zip(Cost._fields, *costs, strict=True):
                if not now:  # with PostgreSQL, the server's own processes write nothing
                    continue
                ratio, target = before / now, TARGETS.get(name)
                missed |= ratio < (target or 0)
                print(
                    f"idle: {database}: {name.replace('_', ' ')}: {now:.1f}{UNITS[name]} against {before:.1f}: "
                    f"{ratio:.2f} times less{f' (target: {target})' if target else ''}"
                )
    sys.exit("A target was missed." if missed else 0)


if __name__ == "__main__":
    main()
