"""Re-verification by two worker processes against one, on PostgreSQL and Redis. Needs DATABASE_URL.

Each job is timed by the server, from its start to its last chunk. The games are whole ones, played by hints.
"""

import argparse
import os
import sys
from contextlib import closing
from datetime import timedelta

import django
from django.db import connection
from django.utils import timezone
from rich.progress import Progress

from games import klondike
from tests.system.client import wait_until
from tests.system.servers import POSTGRES_URL, Server

DEALS = 5


def played(deal):
    """The stored fields of a game that follows the hints to its end."""
    position, log = klondike.Position(deal.layout, klondike.VEGAS), ""
    while move := klondike.hint(position).move:
        log += f"{position.play(move).text} "
    snapshot = klondike.snapshot(position)
    return {"log": log, "snapshot": snapshot, "cards": position.cards, "move_count": position.move_count}


def closed_event(entrants, progress):
    from games.models import Game
    from tournaments import closing, dealing, entries, organizing
    from tournaments.models import Attempt
    from vegas.accounts.models import User
    from vegas.accounts.signup import new_guest

    organizer, now = User.objects.create_user("organizer"), timezone.now()
    deals = [klondike.Deal.from_pysol(number) for number in range(1, DEALS + 1)]
    terms = {"name": "Benchmark", "closes_at": now + timedelta(days=1), "deals": deals}
    event = organizing.create_tournament(organizer, terms)
    players = User.objects.bulk_create((new_guest(f"Player {number}") for number in range(entrants)), 2000)
    seats = entries.enter(event.pk, [player.pk for player in players], organizer)
    for numbered in progress.track(dealing.deals_of(event), description="Storing games"):
        alike = {"deal": numbered.deal, "rules": event.rules, "kind": "tournament", "event": event.pk}
        alike |= {"deal_number": numbered.number, "finished_at": now, **played(numbered.deal.open())}
        games = Game.objects.bulk_create((Game(player_id=seat.player_id, **alike) for seat in seats), 2000)
        first = {"tournament": event, "deal_number": numbered.number, "number": 1}
        Attempt.objects.bulk_create(
            (Attempt(entry=seat, game=game, **first) for seat, game in zip(seats, games, strict=True)), 2000
        )
    connection.cursor().execute("ANALYZE")
    closing.close_now(organizer, event.pk)
    closing.close(event.pk)
    return event


def seconds_to_verify(event, processes, progress):
    from tournaments.desk import reverify
    from tournaments.desk.models import Chunk

    Chunk.objects.all().delete()  # so that each job has to find its workers
    job = reverify.start(event.organizer, event.pk, "Benchmark")
    bar = progress.add_task(f"{processes} worker process(es)", total=job.total)

    def finished():
        job.refresh_from_db()
        progress.update(bar, completed=job.checked)
        reverify.send_chunks()  # in beat's place
        return job.finished_at

    wait_until(finished, patience=3600)
    progress.remove_task(bar)
    assert (job.status, job.checked) == ("passed", job.total)
    return (job.finished_at - job.created_at).total_seconds(), job.chunks.values("worker").distinct().count()


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--entrants", type=int, default=10_000)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    if not POSTGRES_URL:
        sys.exit("reverify: set DATABASE_URL to a PostgreSQL server.")
    with closing(Server(postgres=True)) as server, Progress(transient=True) as progress:
        server.manage("migrate")
        os.environ |= server.env | {"DJANGO_SETTINGS_MODULE": "vegas.settings"}
        django.setup()
        event, best = closed_event(options.entrants, progress), {}
        for processes in (1, 2):
            worker = server.spawn("worker", "--processes", str(processes))
            seconds_to_verify(event, processes, progress)  # waits for the worker to start, and warms it
            best[processes] = min(seconds_to_verify(event, processes, progress) for _ in range(options.rounds))
            worker.terminate()
            worker.wait()
        connection.close()
    games = options.entrants * DEALS
    for processes, (seconds, busy) in best.items():
        rate = f"{games:,} games in {seconds:.2f} s, {games / seconds:,.0f} a second"
        print(f"reverify: {processes} process(es), {busy} of them used: {rate} (best of {options.rounds})")
    print(f"reverify: two processes are {best[1][0] / best[2][0]:.2f} times as fast as one, on {os.cpu_count()} cores")


if __name__ == "__main__":
    main()
