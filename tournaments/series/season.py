"""The season table: each player's points, summed over the closed tournaments of a series.

Points are added in hundredths, as the standings show them, so that totals compare exactly.
"""

from collections.abc import Iterator
from functools import partial
from heapq import nlargest
from itertools import groupby, islice
from operator import itemgetter
from typing import NamedTuple
from uuid import UUID

from django.db import transaction
from django.db.models import Count, F, QuerySet, Sum
from django.db.models.functions import Round

from tournaments.models import Standing, Table
from tournaments.series.models import SeasonRow, SeasonTable, Series

#: Up to this many results, every read checks for new ones. Above it, a worker does.
SMALL = 5000


class Total(NamedTuple):
    player: UUID
    hundredths: int
    played: int


def current_table(series: Series) -> SeasonTable:
    table = series.tables.current()
    return table if table.large or table.fingerprint == _fingerprint(series) else refresh(series, wait=True)


def refresh(series: Series, *, wait: bool = False) -> SeasonTable:
    """Rank the season again if a tournament has closed or been revised, or `best_of` has changed."""
    return series.tables.refresh(
        f"season:{series.pk}", partial(_fingerprint, series), partial(_rebuild, series), wait=wait
    )


def _rebuild(series: Series, fingerprint: str) -> None:
    absent = {id: round(100 * points) for id, points in _finals(series).values_list("pk", "absent_points")}
    totals = list(_best_totals(series, absent, series.best_of) if series.best_of else _totals(series, absent))
    # These reads share no snapshot, so they hold together only if nothing changed meanwhile.
    if (latest := _fingerprint(series)) == fingerprint:
        _publish(series, totals, fingerprint, len(absent))
    else:
        _rebuild(series, latest)


def _finals(series: Series) -> QuerySet[Table]:
    return Table.objects.filter(tournament__occurrence__series=series, final=True, superseded_at=None)


def _fingerprint(series: Series) -> str:
    """Each close and each revision adds one to the sum."""
    revisions = series.occurrences.aggregate(sum=Sum("tournament__revision"))["sum"]
    return f"{revisions or 0} {series.best_of}"


def _totals(series: Series, absent: dict[int, int]) -> Iterator[Total]:
    """What missing every occurrence is worth, plus what each result gained on missing it."""
    gain = Round(100 * (F("points") - F("table__absent_points")))
    results = Standing.objects.filter(table__in=_finals(series))
    gains = results.values_list("entry__player").annotate(gain=Sum(gain), played=Count("position"))
    never_there = sum(absent.values())
    return (Total(player, never_there + round(gained), played) for player, gained, played in gains)


def _best_totals(series: Series, absent: dict[int, int], best_of: int) -> Iterator[Total]:
    dearest_first = sorted(absent, key=absent.__getitem__, reverse=True)
    results = Standing.objects.filter(table__in=_finals(series)).order_by("entry__player")
    rows = results.values_list("entry__player", "table", "points").iterator(chunk_size=10_000)
    for player, theirs in groupby(rows, itemgetter(0)):
        played = {table: round(100 * points) for _, table, points in theirs}
        missed = islice((absent[table] for table in dearest_first if table not in played), best_of)
        yield Total(player, sum(nlargest(best_of, [*played.values(), *missed])), len(played))


@transaction.atomic
def _publish(series: Series, totals: list[Total], fingerprint: str, occurrences: int) -> None:
    series.tables.expired().delete()
    series.tables.supersede()
    table = series.tables.create(
        fingerprint=fingerprint,
        best_of=series.best_of,
        occurrences=occurrences,
        size=len(totals),
        large=sum(total.played for total in totals) > SMALL,
    )
    SeasonRow.objects.bulk_create(_rows(table, totals), batch_size=2000)


def _rows(table: SeasonTable, totals: list[Total]) -> Iterator[SeasonRow]:
    previous, rank = None, 0
    in_order = sorted(totals, key=lambda total: (-total.hundredths, -total.played, total.player))
    for position, (player, hundredths, played) in enumerate(in_order, 1):
        if hundredths != previous:
            previous, rank = hundredths, position
        yield SeasonRow(
            table=table, position=position, rank=rank, player_id=player, points=hundredths / 100, played=played
        )
