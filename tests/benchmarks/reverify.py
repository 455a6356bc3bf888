"""Re-verification by two worker processes against one, on PostgreSQL and Redis. Needs DATABASE_URL.

Each job is timed by the server, from its start to its last chunk.
"""

import argparse
import os
from contextlib import closing

from django.db import connection
from rich.progress import Progress

from tests.benchmarks.fields import DEALS, big_event, use_database_of
from tests.system.client import wait_until
from tests.system.servers import Server


def closed_event(entrants):
    from tournaments.services import closing

    event = big_event(entrants)
    closing.close_now(event.organizer, event.pk)
    closing.close(event.pk)
    return event


def seconds_to_verify(event, processes, progress):
    from tournaments.desk.models import Chunk
    from tournaments.desk.verification import jobs

    Chunk.objects.all().delete()  # so that each job has to find its workers
    job = jobs.start(event.organizer, event.pk, "Benchmark")
    bar = progress.add_task(f"{processes} worker process(es)", total=job.total)

    def finished():
        job.refresh_from_db()
        progress.update(bar, completed=job.checked)
        jobs.send_chunks()  # in beat's place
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
    with closing(Server(postgres=True)) as server, Progress(transient=True) as progress:
        use_database_of(server)
        event, best = closed_event(options.entrants), {}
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
