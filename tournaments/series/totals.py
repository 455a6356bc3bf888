"""Adding up the closed tournaments of one season. Points are in hundredths, so that totals compare exactly."""

from collections.abc import Iterator, Mapping
from heapq import nlargest
from itertools import groupby, islice
from operator import itemgetter
from typing import NamedTuple
from uuid import UUID

from django.db.models import Count, F, Min, QuerySet, Sum
from django.db.models.functions import Round

from tournaments.models import Standing, Table
from vegas.db.batches import batches


class Total(NamedTuple):
    hundredths: int
    played: int
    #: The id of their first entry, which orders newcomers to a league.
    first_entry: int = 0


class Totals:
    """`finals` are the final standings of the season's tournaments."""

    def __init__(self, finals: QuerySet[Table], best_of: int | None) -> None:
        latest_first = finals.order_by("-tournament__occurrence__number").values_list("pk", "absent_points")
        #: By table, the latest first: what missing it is worth.
        self.absent = {id: round(100 * points) for id, points in latest_first}
        self.never_there = Total(sum(nlargest(best_of or len(self.absent), self.absent.values())), 0)
        results = Standing.objects.filter(table__in=finals)
        self.by_player = dict(self._best(results, best_of) if best_of else self._all(results))

    def streaks(self, earlier: Mapping[UUID, int]) -> Mapping[UUID, int]:
        """The rounds played in a row, up to the latest. `earlier` are those at the start of the season."""
        streaks: dict[UUID, int] = {}
        unbroken: set[UUID] | None = None
        for count, players in enumerate(self._players_by_round(), 1):
            if not (unbroken := players if unbroken is None else unbroken & players):
                return streaks
            streaks |= dict.fromkeys(unbroken, count)
        if unbroken is None:
            return earlier
        return streaks | {player: streaks[player] + earlier.get(player, 0) for player in unbroken}

    def _players_by_round(self) -> Iterator[set[UUID]]:
        for tables in batches(self.absent, 20):
            players: dict[int, set[UUID]] = {table: set() for table in tables}
            for table, player in Standing.objects.filter(table__in=tables).values_list("table", "entry__player"):
                players[table].add(player)
            yield from players.values()

    def _all(self, results: QuerySet[Standing]) -> Iterator[tuple[UUID, Total]]:
        """What missing every round is worth, plus what each result gained on missing it."""
        gain = Round(100 * (F("points") - F("table__absent_points")))
        gains = results.values_list("entry__player").annotate(g=Sum(gain), n=Count("position"), first=Min("entry"))
        for player, gained, played, first in gains:
            yield player, Total(self.never_there.hundredths + round(gained), played, first)

    def _best(self, results: QuerySet[Standing], best_of: int) -> Iterator[tuple[UUID, Total]]:
        dearest_first = sorted(self.absent, key=self.absent.__getitem__, reverse=True)
        rows = results.order_by("entry__player").values_list("entry__player", "table", "points", "entry")
        for player, group in groupby(rows.iterator(chunk_size=10_000), itemgetter(0)):
            theirs = list(group)
            played = {table: round(100 * points) for _, table, points, _ in theirs}
            missed = islice((self.absent[table] for table in dearest_first if table not in played), best_of)
            total = sum(nlargest(best_of, [*played.values(), *missed]))
            yield player, Total(total, len(played), min(entry for *_, entry in theirs))
