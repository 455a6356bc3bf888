"""Locust plays a real tournament, steadily and then in a rush to its deadline, on each kind of server.

The steady rate is set by the players' thinking. In the rush nobody thinks, so its rate is all that the machine gives.
PostgreSQL and Redis are started for the purpose, so that their processor time is this test's alone.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

import psutil
from rich.progress import Progress

from games.klondike import Deal
from tests.benchmarks.fields import hinted_moves
from tests.system.client import PATIENCE, wait_until
from tests.system.faults import services
from tests.system.servers import Server

KINDS = ("embedded", "postgres")
DEALS = 40


class Timing(NamedTuple):
    name: str
    sent: float
    status: int
    milliseconds: float


class Phase(NamedTuple):
    name: str
    start: float
    end: float


def cpu_seconds(pid):
    """Of a process and all below it, those that have ended included."""
    total = 0
    for process in services.family_of(pid):
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


def arrival_seconds(options):
    """For Locust to start, and everyone to join and start a game."""
    return 10 + options.players // 30


def warm_seconds(options):
    """After arriving they duel, six a second, and the last duels get a moment to close."""
    return arrival_seconds(options) + options.players // 6 + 5


def prepare(server, options):
    """The organizer, the tournament's path, and the phases. Writes the plan for Locust."""
    organizer, anonymous = server.player(), server.client()
    guests = [anonymous.post("/auth/guest/", {"name": f"Player {n}"}, expect=201) for n in range(options.players)]
    lines = [list(hinted_moves(Deal.from_seed(seed))) for seed in range(DEALS)]
    start = time.time() + warm_seconds(options)
    steady = Phase("steady", start, start + options.steady)
    rush = Phase("rush", steady.end, steady.end + options.rush)
    terms = {"name": "Load", "visibility": "public", "deals": [{"seed": seed} for seed in range(DEALS)]}
    terms["closes_at"] = datetime.fromtimestamp(rush.end, UTC).isoformat()
    id = organizer.post("/tournaments/", terms, expect=201)["id"]
    plan = {"tournament": id, "lines": lines, "think": options.think, "play_at": steady.start, "rush_at": rush.start}
    plan["duels_between"] = start - warm_seconds(options) + arrival_seconds(options), start - 5
    (server.folder / "plan.json").write_text(json.dumps(plan | {"tokens": [guest["token"] for guest in guests]}))
    return organizer, f"/tournaments/{id}", [steady, rush]


def start_locust(server, options):
    command = [sys.executable, "-m", "locust", "--locustfile", Path(__file__).with_name("locustfile.py"), "--headless"]
    command += ["--host", server.url, "--users", str(options.players), "--spawn-rate", str(options.players)]
    command += ["--run-time", str(warm_seconds(options) + options.steady + options.rush + PATIENCE), "--only-summary"]
    with (server.folder / "locust.log").open("wb") as log:
        env = os.environ | {"LOAD_FOLDER": str(server.folder)}
        return subprocess.Popen(command, env=env, stdin=subprocess.DEVNULL, stdout=log, stderr=log)


def watch(kind, phases, pids):
    """Wait out the phases. For each, the share of the machine's processors that each of `pids` used."""
    began, readings = time.time(), []
    with Progress(transient=True) as bar:
        task = bar.add_task(f"Playing on {kind}", total=phases[-1].end - began)
        for moment in [phases[0].start, *(phase.end for phase in phases)]:
            while (left := moment - time.time()) > 0:
                bar.update(task, completed=time.time() - began)
                time.sleep(min(left, 0.5))
            readings.append({name: cpu_seconds(pid) for name, pid in pids.items()})
    cores = len(psutil.Process().cpu_affinity())
    return [
        {name: (after[name] - before[name]) / (phase.end - phase.start) / cores for name in pids}
        for phase, before, after in zip(phases, readings, readings[1:], strict=False)
    ]


def report(kind, phase, timings, shares):
    times = [
        t.milliseconds for t in timings if (t.name, t.status) == ("move", 200) and phase.start <= t.sent < phase.end
    ]
    if len(times) < 100:
        sys.exit(f"load: {kind}, {phase.name}: {len(times)} moves are too few to measure")
    rate, slow = len(times) / (phase.end - phase.start), statistics.quantiles(times, n=100)[-1]
    print(
        f"load: {kind}, {phase.name}: {rate:,.0f} moves a second, "
        f"median {statistics.median(times):.1f} ms, 99th percentile {slow:.1f} ms"
    )
    print(f"load: {kind}, {phase.name}: of the processors, " + ", ".join(f"{n} {s:.0%}" for n, s in shares.items()))


def report_arrivals(kind, timings, players):
    began = min(t.sent for t in timings)
    seated = sorted(t.sent + t.milliseconds / 1000 for t in timings if t.name == "start")[players - 1]
    print(f"load: {kind}: {players / (seated - began):.0f} players a second joined and started their first game")


def failures(kind, timings, archive, deadline, players):
    """Each player must play up to the deadline and be refused there, and nothing else may go wrong."""
    refused = [t for t in timings if t.status not in (200, 201)]
    at_the_deadline = [t for t in refused if t.status == 409 and t.sent + t.milliseconds / 1000 >= deadline - 0.001]
    errors = sum(t.status >= 500 for t in refused)
    acknowledged = sum((t.name, t.status) == ("move", 200) for t in timings)
    stored = sum(json.loads(line).get("move_count", 0) for line in archive.splitlines())
    whole = sum((t.name, t.status) == ("finish", 200) for t in timings)
    print(f"load: {kind}: {len(timings):,} requests, {whole:,} whole games, {errors} answers of 5xx (target: none)")
    if others := {(t.name, t.status) for t in {*refused} - {*at_the_deadline}}:
        yield f"{kind}: requests failed, where 0 is a broken connection: {sorted(others)}"
    elif len(at_the_deadline) < players:
        yield f"{kind}: {players - len(at_the_deadline)} players ran out of deals. Use more players or a shorter rush."
    if stored != acknowledged:
        yield f"{kind}: {acknowledged:,} moves were acknowledged and {stored:,} are in the archive"


def measure(kind, options):
    with ExitStack() as stack:
        own = [stack.enter_context(each()) for each in (services.Postgres, services.Redis) if kind == "postgres"]
        env = {"VEGAS_DAILY_DEAL": "off"} | (services.settings_for(*own) if own else {})
        server = stack.enter_context(Server(env=env, args=()))
        organizer, tournament, phases = prepare(server, options)
        locust = start_locust(server, options)
        stack.callback(locust.kill)
        pids = {"Locust": locust.pid, "web" if own else "web with SQLite": server.role("web").pid}
        pids |= {type(service).__name__: service.process.pid for service in own}
        shares = watch(kind, phases, pids | {name: server.role(name).pid for name in ("worker", "solver", "beat")})
        deadline = phases[-1].end
        wait_until(lambda: organizer.get(f"{tournament}/")["status"] == "closed", what="the close")
        closed_after = time.time() - deadline
        assert locust.wait(PATIENCE) == 0, (server.folder / "locust.log").read_text()

        timings = [Timing(*row) for row in json.loads((server.folder / "timings.json").read_text())]
        report_arrivals(kind, timings, options.players)
        for phase, share in zip(phases, shares, strict=True):
            report(kind, phase, timings, share)
        print(f"load: {kind}: the results were final {closed_after:.1f} s after the deadline")
        archive = organizer.get(f"{tournament}/archive/", expect=200).body
        return list(failures(kind, timings, archive, deadline, options.players))


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.load", description=__doc__)
    parser.add_argument("--on", choices=KINDS, help="by default, both")
    parser.add_argument("--players", type=int, default=100, help="10 to 2,000; by default 100")
    parser.add_argument("--think", type=float, default=0.5, metavar="SECONDS", help="0.1 to 60; by default 0.5")
    parser.add_argument("--steady", type=int, default=30, metavar="SECONDS", help="5 to 600; by default 30")
    parser.add_argument("--rush", type=int, default=20, metavar="SECONDS", help="5 to 600; by default 20")
    options = parser.parse_args()
    if not (10 <= options.players <= 2000 and 5 <= options.steady <= 600 and 5 <= options.rush <= 600):
        parser.error("use 10 to 2,000 players, and 5 to 600 seconds for each phase")
    if not 0.1 <= options.think <= 60:
        parser.error("let players think for 0.1 to 60 seconds")
    if options.on != "embedded" and not services.are_installed():
        parser.error("it needs the programs initdb, postgres and redis-server, or else --on embedded")
    print(f"load: {options.players} players, who think for {options.think} s a move until the rush")
    failed = [failure for kind in KINDS if options.on in (None, kind) for failure in measure(kind, options)]
    sys.exit("\n".join(failed) or 0)


if __name__ == "__main__":
    main()
