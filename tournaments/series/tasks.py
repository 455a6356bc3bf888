from collections.abc import Iterator
from datetime import datetime

from django.conf import settings
from django.db.models import Exists, QuerySet
from django.utils import timezone

from tournaments.series import daily, rounds, season
from tournaments.series.models import SeasonTable, Series
from vegas.celery import log_errors, periodic
from vegas.db.locks import exclusive


def _occurrences_to_open(now: datetime) -> Iterator[object]:
    if settings.DAILY_DEAL:
        yield ~Exists(Series.objects.filter(is_daily=True))
    yield Series.objects.filter(due_at__lte=now)


def _large_seasons() -> QuerySet[SeasonTable]:
    return SeasonTable.objects.filter(large=True, superseded_at=None)


@periodic(seconds=2, when=_occurrences_to_open)
def open_occurrences() -> None:
    now = timezone.now()
    # A union, so that each half uses its index.
    found = list(Series.objects.filter(due_at__lte=now).union(Series.objects.filter(is_daily=True), all=True))
    if settings.DAILY_DEAL and not any(series.is_daily for series in found):
        with log_errors("Starting the daily deal"):
            daily.install()
    if due := [series for series in found if series.is_due(now)]:
        with exclusive("opening occurrences") as ours:
            if not ours:
                return
            for series in due:
                with log_errors(f"Opening an occurrence of series {series.pk}"):
                    rounds.open_if_due(series.pk)


@periodic(seconds=10, when=lambda now: [_large_seasons()])
def refresh_large_seasons() -> None:
    for series in Series.objects.filter(pk__in=_large_seasons().values("series")):
        with log_errors(f"Ranking the season of series {series.pk}"):
            season.refresh(series)
