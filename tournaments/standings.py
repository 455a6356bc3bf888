"""Building standings and keeping them fresh. Every route serves the same stored table."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from django.db import connection, transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from tournaments.models import Standing, Table, Tournament
from tournaments.ranking import Ranked, Row, rank
from tournaments.results import fingerprint_of, format_of, results_of
from vegas.locks import exclusive

#: Up to this many entrants times deals, every read checks for new results. Above it, a worker does.
SMALL = 900
#: Up to this many entrants, standings are never more than 5 seconds old, even with no worker.
ALWAYS_RECENT = 10_000
_READER_STEPS_IN = timedelta(seconds=4)
#: So that someone paging through a table can finish it.
_SUPERSEDED_KEPT = timedelta(minutes=1)


def current_table(tournament: Tournament) -> Table:
    table = _stored(tournament)
    if table.final or tournament.state == Tournament.State.PREPARING:
        return table
    if tournament.entrant_count * tournament.deal_count <= SMALL:
        now = timezone.now()
        if table.fingerprint != fingerprint_of(tournament, now):
            return refresh(tournament, wait=True)
        table.as_of = now
    elif tournament.entrant_count <= ALWAYS_RECENT and timezone.now() - table.as_of > _READER_STEPS_IN:
        return refresh(tournament)
    return table


def large_and_open() -> QuerySet[Tournament]:
    sized = Tournament.objects.alias(size=F("entrant_count") * F("deal_count"))
    return sized.filter(Tournament.with_status("open"), size__gt=SMALL).exclude(standings="after_close", insiders=None)


def is_due_a_refresh(tournament: Tournament) -> bool:
    """Larger fields are ranked less often, so that ranking them takes a steady share of a worker."""
    return timezone.now() - _stored(tournament).as_of >= timedelta(seconds=max(1, tournament.entrant_count / 6000))


def refresh(tournament: Tournament, *, wait: bool = False) -> Table:
    """Rank the finished games if they have changed. It takes no lock that a move, start or close needs."""
    with exclusive(f"standings:{tournament.pk}", wait=wait) as ours:
        table, now = _stored(tournament), timezone.now()
        if not ours or table.final:
            return table
        fingerprint = fingerprint_of(tournament, now)
        if fingerprint != table.fingerprint:
            ranked = rank(format_of(tournament), results_of(tournament, now))
            return _publish(tournament, ranked, now, final=False, fingerprint=fingerprint)
        table.as_of = now
        table.save(update_fields=["as_of"])
        return table


def publish_final(tournament: Tournament) -> Table:
    """The caller holds the tournament's lock, and every game has finished."""
    now = timezone.now()
    return _publish(tournament, rank(format_of(tournament), results_of(tournament, now)), now, final=True)


def forget_old_tables() -> None:
    old = timezone.now() - _SUPERSEDED_KEPT
    provisional = Table.objects.filter(final=False, tournament__closed_at__lt=old)
    for table in [*Table.objects.filter(superseded_at__lt=old), *provisional]:
        table.delete()


def _stored(tournament: Tournament) -> Table:
    return tournament.tables.get(final=tournament.is_closed, superseded_at=None)


@transaction.atomic
def _publish(tournament: Tournament, ranked: Ranked, now: datetime, *, final: bool, fingerprint: str = "") -> Table:
    tournament.tables.filter(final=final, superseded_at=None).update(superseded_at=timezone.now())
    table = tournament.tables.create(
        final=final,
        as_of=now,
        fingerprint=fingerprint,
        size=len(ranked.rows),
        spreads={str(deal): spread for deal, spread in ranked.spreads.items()},
        absent_points=ranked.absent_points,
    )
    _insert(table, ranked.rows)
    return table


def _insert(table: Table, rows: Iterable[Row]) -> None:
    """Without model instances, which would cost more than the ranking."""
    target = f'{Standing._meta.db_table} (table_id, "position", entry_id, "rank", points, results)'
    values = (
        (
            table.pk,
            position,
            row.player,
            row.rank,
            row.points,
            " ".join([f"{r.cards}:{r.game}" if r else "-" for r in row.counted]),
        )
        for position, row in enumerate(rows, 1)
    )
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            with connection.wrap_database_errors, cursor.copy(f"COPY {target} FROM STDIN") as copy:
                for value in values:
                    copy.write_row(value)
        else:
            cursor.executemany(f"INSERT INTO {target} VALUES (%s, %s, %s, %s, %s, %s)", list(values))
