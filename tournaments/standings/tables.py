"""Building standings and keeping them fresh. Every route serves the same stored table."""

from datetime import datetime, timedelta
from uuid import UUID

from django.db import connection, transaction
from django.db.models import Count, F, QuerySet
from django.utils import timezone

from tournaments.models import Table, Tournament
from tournaments.models.standings import write_results
from tournaments.standings.ranking import Ranked, rank
from tournaments.standings.ranking_sql import fill_table
from tournaments.standings.results import fingerprint_of, format_of, results_of
from tournaments.standings.teams import Team, rank_teams
from vegas.db.compiled import compiled

#: Up to this many entrants times deals, every read checks for new results. Above it, a worker does.
SMALL = 900
#: Up to this many entrants, standings are never more than 5 seconds old, even with no worker.
ALWAYS_RECENT = 10_000
_READER_STEPS_IN = timedelta(seconds=4)


def current_table(tournament: Tournament) -> Table:
    table = _stored(tournament)
    if table.final or tournament.is_competition or tournament.state == Tournament.State.PREPARING:
        return table
    if not _is_large(tournament):
        now = timezone.now()
        if table.fingerprint != fingerprint_of(tournament, now):
            return refresh(tournament, wait=True)
        table.as_of = now
    elif tournament.entrant_count <= ALWAYS_RECENT and timezone.now() - table.as_of > _READER_STEPS_IN:
        return refresh(tournament)
    return table


def teams_of(tournament: Tournament, table: Table) -> list[Team[UUID]]:
    rows = table.rows.exclude(entry__team="").order_by("position").values_list("entry__player", "entry__team", "points")
    return rank_teams(tournament.teams, tournament.team_size, table.absent_points, rows.iterator())


def division_ranks(table: Table, division: str) -> dict[int, int]:
    """By a rank in the whole field, the rank in this division."""
    ranks, above = {}, 0
    tied = table.rows.filter(entry__division=division).values_list("rank").annotate(Count("rank"))
    for place, count in tied.order_by("rank"):
        ranks[place], above = above + 1, above + count
    return ranks


def large_and_open() -> QuerySet[Tournament]:
    sized = Tournament.objects.filter(is_competition=False).alias(size=F("entrant_count") * F("deal_count"))
    return sized.filter(Tournament.with_status("open"), size__gt=SMALL).exclude(standings="after_close", insiders=None)


def is_due_a_refresh(tournament: Tournament) -> bool:
    """Larger fields are ranked less often, so that ranking them takes a steady share of a worker."""
    return timezone.now() - _stored(tournament).as_of >= timedelta(seconds=max(1, tournament.entrant_count / 6000))


def refresh(tournament: Tournament, *, wait: bool = False) -> Table:
    """Rank the finished games if they have changed. It takes no lock that a move, start or close needs."""
    if tournament.is_closed:
        return _stored(tournament)
    tables = tournament.tables.filter(final=False)

    def fingerprint() -> str:
        now = timezone.now()
        latest = fingerprint_of(tournament, now)
        tables.filter(superseded_at=None, fingerprint=latest).update(as_of=now)
        return latest

    def rebuild(latest: str) -> None:
        _publish(tournament, timezone.now(), final=False, fingerprint=latest)

    return tables.refresh(f"standings:{tournament.pk}", fingerprint, rebuild, wait=wait)


def publish_final(tournament: Tournament) -> Table:
    """The caller holds the tournament's lock, and every game has finished."""
    return _publish(tournament, timezone.now(), final=True)


def delete_old_tables() -> None:
    provisional = Table.objects.filter(final=False, tournament__closed_at__lt=timezone.now() - Table.KEPT)
    for table in [*Table.objects.expired(), *provisional]:
        table.delete()


def _stored(tournament: Tournament) -> Table:
    [table] = _current(tournament.pk, tournament.is_closed)
    table.tournament = tournament
    return table


@compiled
def _current(tournament_id: UUID, final: bool) -> QuerySet[Table]:
    return Table.objects.filter(tournament=tournament_id, final=final, superseded_at=None)


def _is_large(tournament: Tournament) -> bool:
    return tournament.entrant_count * tournament.deal_count > SMALL


def publish_places(roster: Tournament, ranked: Ranked, fingerprint: str) -> None:
    """A competition's, which come from its rounds and not from games. The caller holds its lock."""
    roster.tables.filter(final=roster.is_closed).supersede()
    _insert(roster.tables.create(final=roster.is_closed, as_of=timezone.now(), fingerprint=fingerprint), ranked)


def _publish(tournament: Tournament, now: datetime, *, final: bool, fingerprint: str = "") -> Table:
    format = format_of(tournament)
    in_sql = connection.vendor == "postgresql" and _is_large(tournament)
    # Ranked before the transaction, which on SQLite holds up every other writer.
    ranked = None if in_sql else rank(format, results_of(tournament, now))
    with transaction.atomic():
        tournament.tables.filter(final=final).supersede()
        table = tournament.tables.create(final=final, as_of=now, fingerprint=fingerprint)
        if ranked:
            _insert(table, ranked)
        else:
            fill_table(table, format, now)
    return table


def _insert(table: Table, ranked: Ranked) -> None:
    """Without model instances, which would cost more than the ranking."""
    values = [
        (table.pk, position, row.player, row.rank, row.points, write_results(row.counted))
        for position, row in enumerate(ranked.rows, 1)
    ]
    with connection.cursor() as cursor:
        columns = 'table_id, "position", entry_id, "rank", points, results'
        cursor.executemany(f"INSERT INTO tournaments_standing ({columns}) VALUES (%s, %s, %s, %s, %s, %s)", values)
    table.summarize(len(values), ranked.spreads, ranked.absent_points)
