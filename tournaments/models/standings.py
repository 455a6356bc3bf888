from collections.abc import Callable, Iterable
from datetime import timedelta
from typing import ClassVar, Self, TypeVar
from uuid import UUID

from django.db import models
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from tournaments.models.entries import Entry
from tournaments.models.tournament import Tournament
from tournaments.standings.ranking import Result, Spreads
from vegas.db.locks import exclusive

T = TypeVar("T", bound="StoredTable")


class StoredTableQuerySet(models.QuerySet[T]):
    """Of one ranking, such as a tournament's provisional standings or a series' season."""

    def current(self) -> T:
        return self.get(superseded_at=None)

    def refresh(self, lock: str, fingerprint: Callable[[], str], rebuild: Callable[[str], object], *, wait: bool) -> T:
        """The current table, which `rebuild` first replaces if the results have changed. One process rebuilds."""
        with exclusive(lock, wait=wait) as ours:
            if ours and (latest := fingerprint()) != self.current().fingerprint:
                rebuild(latest)
            return self.current()

    def supersede(self) -> None:
        """Call it in the transaction that saves the next table."""
        self.filter(superseded_at=None).update(superseded_at=timezone.now())

    def expired(self) -> Self:
        return self.filter(superseded_at__lt=timezone.now() - self.model.KEPT)


class StoredTable(models.Model):
    """One ranking, served as stored. A new one supersedes it; its rows never change."""

    #: After it is superseded, so that someone paging through it can finish.
    KEPT: ClassVar[timedelta]

    fingerprint = models.CharField(max_length=120, blank=True, help_text="Of the results it was built from.")
    size = models.PositiveIntegerField(default=0)
    superseded_at = models.DateTimeField(null=True)

    objects = StoredTableQuerySet.as_manager()

    class Meta:
        abstract = True


class Table(StoredTable):
    """A tournament's standings."""

    KEPT = timedelta(minutes=1)

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="tables")
    #: Null in the one that is kept only for players' records: see `tournaments.standings.record_tables`.
    final = models.BooleanField(null=True)
    as_of = models.DateTimeField()
    spreads = models.JSONField(default=dict, help_text="By deal number: how many ended with 0, 1, … 52 cards.")
    absent_points = models.FloatField(default=0)

    class Meta:
        indexes = [models.Index(fields=["superseded_at"], condition=Q(superseded_at__isnull=False), name="old_tables")]
        constraints = [
            models.UniqueConstraint(
                fields=["tournament", "final"], condition=Q(superseded_at=None), name="one_current_table"
            )
        ]

    def __str__(self) -> str:
        return f"{'Final' if self.final else 'Provisional'} standings"

    def summarize(self, size: int, spreads: Spreads, absent_points: float) -> None:
        self.size, self.absent_points = size, absent_points
        self.spreads = {str(deal): spread for deal, spread in spreads.items()}
        self.save()


class StandingQuerySet(models.QuerySet["Standing"]):
    def final(self) -> "StandingQuerySet":
        """Rows of the latest revision of closed tournaments."""
        return self.filter(table__final=True, table__superseded_at=None)

    def on_record(self) -> "StandingQuerySet":
        """The same, but as they would be without any rulings by entrants."""
        replaced = Exists(Table.objects.filter(tournament=OuterRef("table__tournament"), final=None))
        return self.filter(Q(table__final=None) | Q(~replaced, table__final=True), table__superseded_at=None)


class Standing(models.Model):
    pk = models.CompositePrimaryKey("table", "position")
    # Unchecked keys: rows are written by the hundred thousand, from entries that have games and so cannot go.
    table = models.ForeignKey(Table, models.CASCADE, related_name="rows", db_index=False, db_constraint=False)
    entry = models.ForeignKey(Entry, models.DO_NOTHING, related_name="standings", db_index=False, db_constraint=False)
    position = models.PositiveIntegerField(help_text="From 1, with no ties.")
    rank = models.PositiveIntegerField()
    points = models.FloatField()
    results = models.TextField(help_text="For each deal `<cards>:<game id>` or `-`, joined by spaces.")

    objects = StandingQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["entry", "table"], name="standings_of_entry")]

    def __str__(self) -> str:
        return f"Rank {self.rank}"

    @property
    def cards(self) -> list[int | None]:
        return cards_in(self.results)

    @property
    def games(self) -> list[UUID | None]:
        return games_in(self.results)


def write_results(counted: Iterable[Result | None]) -> str:
    """As `Standing.results` holds them."""
    return " ".join([f"{result.cards}:{result.game}" if result else "-" for result in counted])


def cards_in(results: str) -> list[int | None]:
    return [None if result == "-" else int(result.partition(":")[0]) for result in results.split()]


def games_in(results: str) -> list[UUID | None]:
    return [None if result == "-" else UUID(result.partition(":")[2]) for result in results.split()]
