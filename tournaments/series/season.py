"""The table of each season. One carries streaks and league places over from the one before."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from functools import partial
from uuid import UUID
from zoneinfo import ZoneInfo

from django.db import transaction
from django.db.models import QuerySet, Sum

from tournaments.models import Table
from tournaments.series.models import Occurrence, SeasonRow, SeasonTable, Series
from tournaments.series.totals import Totals
from tournaments.standings.teams import shared_ranks
from vegas.accounts.models import User
from vegas.db.batches import batches
from vegas.db.compiled import compiled
from vegas.exceptions import NotFound

#: Up to this many results, every read checks for new ones. Above it, a worker does.
SMALL = 5000
#: By kind of season, what the dates of one season have in common.
_PERIODS = {"none": "", "week": "%G %V", "month": "%Y %m", "year": "%Y"}


def current_table(series: Series, season: int | None = None) -> SeasonTable:
    """By default, of the latest season."""
    table = next(iter(_table_of(series.pk, season or series.season_number)), None)
    if table is None:
        raise NotFound("season")
    if not table.large and table.fingerprint != _fingerprint(series, table):
        refresh(series, wait=True)
        return _stored(series).get(season=table.season)
    return table


def refresh(series: Series, *, wait: bool = False) -> None:
    """Rank each season again in which a tournament has closed or been revised, and those after it."""
    stale = []
    for table in _stored(series).order_by("-season"):
        if table.fingerprint == _fingerprint(series, table):
            break
        stale.append(table)
    for table in reversed(stale):
        fingerprint, rebuild = partial(_fingerprint, series, table), partial(_rebuild, series, table)
        latest = series.tables.filter(season=table.season).refresh(
            f"season:{series.pk}", fingerprint, rebuild, wait=wait
        )
        if latest.fingerprint != fingerprint() and not wait:
            return  # another process is at work, and the later seasons build on this one


def streak_of(player: User, table: SeasonTable) -> int:
    """Until a season's first round has closed, it is that of the season before."""
    rows = SeasonRow.objects.filter(player=player, table=table)
    if not table.occurrences:
        earlier = SeasonTable.objects.filter(series=table.series_id, season__lt=table.season, occurrences__gt=0)
        rows = SeasonRow.objects.filter(player=player, table=earlier.filter(superseded_at=None).order_by("-season")[:1])
    return next(iter(rows.values_list("streak", flat=True)), 0)


def turn_if_due(series: Series, last_start: datetime, next_start: datetime) -> None:
    """Before a round opens. The caller holds the series' lock, and saves it."""
    zone, period = ZoneInfo(series.time_zone), _PERIODS[series.season]
    if last_start.astimezone(zone).strftime(period) != next_start.astimezone(zone).strftime(period):
        ending, terms = _stored(series).filter(season=series.season_number), _terms(series)
        ending.update(**terms)
        series.season_number += 1
        series.tables.create(season=series.season_number, large=ending.get().large, **terms)


def _stored(series: Series) -> QuerySet[SeasonTable]:
    return series.tables.filter(superseded_at=None)


@compiled
def _table_of(series_id: UUID, season: int) -> QuerySet[SeasonTable]:
    return _stored(Series(pk=series_id)).filter(season=season)


def _terms(of: Series | SeasonTable) -> dict[str, object]:
    return {"best_of": of.best_of, "league": of.league}


def _terms_for(series: Series, table: SeasonTable) -> dict[str, object]:
    return _terms(series if table.season == series.season_number else table)


def _fingerprint(series: Series, table: SeasonTable) -> str:
    """Each close and each revision, in this season or an earlier one, adds one to the sum."""
    revisions = sum(_revisions(series.pk, table.season))
    draft = SeasonTable(**_terms_for(series, table))
    return f"{revisions} {draft.best_of} {draft.ladder}"


@compiled
def _revisions(series_id: UUID, season: int) -> QuerySet[Occurrence, int]:
    rounds = Occurrence.objects.filter(series=series_id, season__lte=season).values("series")
    return rounds.annotate(sum=Sum("tournament__revision")).values_list("sum", flat=True)


def _rebuild(series: Series, old: SeasonTable, fingerprint: str) -> None:
    table = SeasonTable(series=series, season=old.season, fingerprint=fingerprint, **_terms_for(series, old))
    in_season = {"tournament__occurrence__series": series, "tournament__occurrence__season": table.season}
    totals = Totals(Table.objects.filter(final=True, superseded_at=None, **in_season), table.best_of)
    before = _stored(series).filter(season__lt=table.season, occurrences__gt=0).order_by("season").last()
    earlier = list(before.rows.order_by("position").values_list("player", "played", "streak")) if before else []
    streaks = totals.streaks({player: streak for player, _, streak in earlier})
    if before and before.ladder:
        earlier = before.ladder.next_ladder(earlier)
    rows = list(_rows(table, totals, [player for player, played, _ in earlier if played], streaks))
    # These reads share no snapshot, so they hold together only if nothing changed meanwhile.
    if (latest := _fingerprint(series, old)) != fingerprint:
        _rebuild(series, old, latest)
        return
    table.occurrences, table.size = len(totals.absent), len(rows)
    table.large = max(sum(row.played for row in rows), sum(played for _, played, _ in earlier)) > SMALL
    with transaction.atomic():
        series.tables.expired().delete()
        series.tables.filter(season=table.season).supersede()
        table.save()
        SeasonRow.objects.bulk_create(rows, batch_size=2000)


def _rows(table: SeasonTable, totals: Totals, ladder: list[UUID], streaks: Mapping[UUID, int]) -> Iterator[SeasonRow]:
    """`ladder` has those who played in the season before, in the order in which a league takes them."""
    found, position = totals.by_player, 0
    groups = [sorted(found)]
    if table.ladder:
        newcomers = sorted(found.keys() - set(ladder), key=lambda player: found[player].first_entry)
        found = dict.fromkeys(ladder, totals.never_there) | found
        groups = list(batches(ladder + newcomers, table.ladder.group_size))
    for group in groups:
        group.sort(key=lambda player: found[player][:2], reverse=True)
        for player, rank in zip(group, shared_ranks(found[player].hundredths for player in group), strict=True):
            position, (hundredths, played, _) = position + 1, found[player]
            own = {"points": hundredths / 100, "played": played, "streak": streaks.get(player, 0)}
            yield SeasonRow(table=table, position=position, rank=rank, player_id=player, **own)
