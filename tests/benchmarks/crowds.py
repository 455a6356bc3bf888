"""A real server with a very large field: its standings pages, what ranking it costs others, and all after the close."""

import argparse
import re
import statistics
import time
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

from django.db import connection
from django.db.models import Exists
from rich.progress import Progress

from tests.benchmarks.fields import big_event, use_database_of
from tests.system.client import Client, wait_until
from tests.system.servers import Server

READS = 300
PATIENCE = 1800


def seconds(call, *arguments, **options):
    began = time.perf_counter()
    call(*arguments, **options)
    return time.perf_counter() - began


def pages_of(server, event):
    """A player from the middle of the field, and the three pages that they read."""
    from django.test import RequestFactory

    from tournaments.standings.tables import current_table
    from vegas.accounts.tokens import issue_token
    from vegas.api.pagination import link_after

    event.refresh_from_db()
    table, path = current_table(event), f"/api/v1/tournaments/{event.pk}/standings/"
    player = Client(server.url, issue_token(table.rows.get(position=table.size // 2).entry.player))
    last = link_after(RequestFactory().get(path, HTTP_HOST=f"127.0.0.1:{server.port}"), [table.pk, table.size - 50])
    assert player.get(last, expect=200)["next"] is None
    urls = {"first page": server.url + path, "last page": last, "around me": f"{server.url}{path}?around=me"}
    return SimpleNamespace(player=player, urls=urls)


def compare_pages(server, small, large, when):
    readers = [pages_of(server, small), pages_of(server, large)]
    for name in readers[0].urls:
        turns = [[seconds(each.player.get, each.urls[name], expect=200) for each in readers] for _ in range(READS)]
        few, many = (1000 * statistics.median(times) for times in zip(*turns, strict=True))
        print(
            f"crowds: {name}, {when}: {many:.1f} ms against {few:.1f} ms: {many / few:.2f} times (target: at most 1.5)"
        )


def moves_during_a_refresh(server, event):
    from tournaments.standings.tables import current_table

    player = server.player()
    player.post(f"/tournaments/{event.pk}/entries/", expect=201)
    player.post(f"/games/{player.post(f'/tournaments/{event.pk}/deals/1/games/')['id']}/finish/", expect=200)
    game, before, times = player.post(f"/tournaments/{event.pk}/deals/2/games/"), current_table(event), []
    while current_table(event) == before:
        body = {"at": len(times), "moves": "DU"[len(times) % 2]}
        times.append(1000 * seconds(player.post, f"/games/{game['id']}/moves/", body, expect=200))
        time.sleep(0.02)
    print(
        f"crowds: {len(times)} moves while the field was ranked again: "
        f"median {statistics.median(times):.1f} ms, slowest {max(times):.0f} ms"
    )


def close_and_wait(event):
    from tournaments.services.closing import close_now

    close_now(event.organizer, event.pk)
    wait_until(lambda: is_closed(event), PATIENCE)


def is_closed(event):
    event.refresh_from_db()
    return event.is_closed


def small_close_beside_a_big_one(small, large):
    from tournaments.services.closing import close_now

    close_now(large.organizer, large.pk)
    began = time.perf_counter()
    time.sleep(1.5)  # a sweep has started the big close by now
    waited, overtook = seconds(close_and_wait, small), not is_closed(large)
    wait_until(lambda: is_closed(large), PATIENCE)
    print(
        f"crowds: the big close took {time.perf_counter() - began:.1f} s from its deadline; "
        f"a small one during it took {waited:.1f} s, and ended {'first' if overtook else 'later'}"
    )


def make_rated(event):
    """Behind the services' back, since its deals are named and its players are guests."""
    from tournaments.models import Tournament
    from vegas.accounts.models import User

    Tournament.objects.filter(pk=event.pk).update(rated=True)
    User.objects.filter(entries__tournament=event).update(is_guest=False)


def what_follows_the_close(event):
    from tournaments.models import Notice
    from tournaments.people.models import NoticeJob, RatedTournament

    told = Notice.objects.filter(player=event.organizer_id, tournament=event)
    owed = {
        "told": told.exclude(Exists(NoticeJob.objects.filter(tournament=event))),
        "rated": RatedTournament.objects.filter(tournament=event, done_at__isnull=False),
    }

    def all_done():
        for what in [what for what, rows in owed.items() if rows.exists()]:
            print(
                f"crowds: everyone was {what} {time.time() - event.closed_at.timestamp():.0f} s after the close began"
            )
            del owed[what]
        time.sleep(0.5)
        return not owed

    wait_until(all_done, PATIENCE)
    assert RatedTournament.objects.get(tournament=event).ratings.count() == event.entrant_count


def reverify_everything(event):
    from tournaments.desk.verification import jobs

    job = jobs.start(event.organizer, event.pk, "Benchmark")
    wait_until(lambda: time.sleep(0.5) or job.refresh_from_db() or job.finished_at, PATIENCE)
    assert job.status == "passed"
    print(f"crowds: re-verifying {job.total:,} games took {(job.finished_at - job.created_at).total_seconds():.0f} s")


def download_and_verify(server, event):
    file, began = server.folder / "archive.jsonl", time.perf_counter()
    size = file.write_bytes(server.client().get(f"/tournaments/{event.pk}/archive/", expect=200).body)
    downloaded = time.perf_counter() - began
    verified = seconds(server.run, "verify", str(file))
    print(f"crowds: the archive of {size / 1e6:.0f} MB took {downloaded:.0f} s to download, {verified:.0f} s to verify")


def report_memory(server, after):
    peak = max(map(peak_megabytes, server.role("worker").children(recursive=True)))
    print(f"crowds: after {after}, the largest worker process had peaked at {peak:.0f} MB (target: under 300)")


def peak_megabytes(process):
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) / 1024


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--entrants", type=int, default=100_000)
    entrants = parser.parse_args().entrants
    with closing(Server(postgres=True)) as server, Progress(transient=True) as progress:
        steps = iter(progress.track(range(9), description=f"{entrants:,} entrants against 1,000"))
        use_database_of(server)
        next(steps)
        small, large = big_event(1000), big_event(entrants)
        make_rated(large)
        next(steps)
        server.start()
        for event in (small, large):
            wait_until(lambda event=event: event.tables.get(superseded_at=None).size, PATIENCE)
        next(steps)
        compare_pages(server, small, large, "while open")
        next(steps)
        moves_during_a_refresh(server, large)
        next(steps)
        small_close_beside_a_big_one(small, large)
        report_memory(server, "the close")
        next(steps)
        what_follows_the_close(large)
        report_memory(server, "ratings and notices")
        next(steps)
        compare_pages(server, small, large, "once closed")
        next(steps)
        reverify_everything(large)
        report_memory(server, "re-verification")
        next(steps)
        download_and_verify(server, large)
        connection.close()


if __name__ == "__main__":
    main()
