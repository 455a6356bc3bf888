"""Closing a large tournament, against one hand-written statement that sums, ranks and stores the same rows."""

import argparse
import time
from contextlib import closing

from django.db import connection, transaction
from rich.progress import Progress

from tests.benchmarks.fields import DEALS, big_event, use_database_of
from tests.system.servers import Server

ROUNDS = 3

_GAMES = "FROM tournaments_attempt a JOIN games_game g ON g.id = a.game_id WHERE a.tournament_id = %(event)s"
_WORTHS = {
    "total": ("5 * cards - 52", "total"),
    "matchpoints": (
        "2 * rank() OVER (PARTITION BY a.deal_number ORDER BY cards) "
        "+ count(*) OVER (PARTITION BY a.deal_number, cards) - 3",
        f"round(total * 100.0 / (2 * {DEALS} * (count(*) OVER () - 1)), 2)",
    ),
}
_BY_HAND = """
    INSERT INTO tournaments_standing (table_id, position, entry_id, rank, points, results)
    SELECT 0, row_number() OVER (ORDER BY total DESC, entry_id), entry_id, rank() OVER (ORDER BY total DESC),
        {1}, results
    FROM (
        SELECT entry_id, sum(worth) AS total, string_agg(cards || ':' || id, ' ' ORDER BY deal_number) AS results
        FROM (SELECT entry_id, a.deal_number, cards, g.id, {0} AS worth {games}) games GROUP BY entry_id
    ) totals
"""


def timed(store, which):
    """The seconds that `store` takes, and the rows it stored. It is then undone, so that it can be done again."""
    from tournaments.models import Standing

    with transaction.atomic():
        began = time.perf_counter()
        store()
        seconds = time.perf_counter() - began
        rows = list(
            Standing.objects.filter(**which).order_by("position").values_list("entry", "rank", "points", "results")
        )
        transaction.set_rollback(True)
    connection.cursor().execute("VACUUM tournaments_standing, games_game")
    return seconds, rows


def compare(event, ranking):
    from tournaments.models import Tournament
    from tournaments.services.closing import close

    Tournament.objects.filter(pk=event.pk).update(ranking=ranking)
    statement = _BY_HAND.format(*_WORTHS[ranking], games=_GAMES)
    ours, our_rows = timed(lambda: close(event.pk), {"table__tournament": event, "table__final": True})
    by_hand, hand_rows = timed(lambda: connection.cursor().execute(statement, {"event": event.pk}), {"table_id": 0})
    assert our_rows == hand_rows != []
    return ours, by_hand


def measure(entrants, progress):
    from tournaments.services.closing import close_now

    bar = progress.add_task(f"{entrants:,} entrants", total=1 + ROUNDS * len(_WORTHS))
    event = big_event(entrants)
    close_now(event.organizer, event.pk)
    seconds = {}
    for ranking in _WORTHS:
        rounds = []
        for _ in range(ROUNDS):
            progress.advance(bar)
            rounds.append(compare(event, ranking))
        seconds[ranking], by_hand = map(min, zip(*rounds, strict=True))
        print(
            f"closes: {entrants:,} by {ranking}: {seconds[ranking]:.2f} s, by hand {by_hand:.2f} s (best of {ROUNDS}): "
            f"{seconds[ranking] / by_hand:.2f} times (target: at most 3)"
        )
    return seconds


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--entrants", type=int, default=100_000)
    entrants = parser.parse_args().entrants
    with closing(Server(postgres=True)) as server, Progress(transient=True) as progress:
        use_database_of(server)
        small, large = measure(entrants // 10, progress), measure(entrants, progress)
        connection.close()
    for ranking in _WORTHS:
        print(
            f"closes: ten times the field, {ranking}: {large[ranking] / small[ranking]:.1f} times (target: at most 12)"
        )


if __name__ == "__main__":
    main()
