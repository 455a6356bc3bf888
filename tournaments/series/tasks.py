from django.conf import settings
from django.utils import timezone

from tournaments.series import daily, rounds, season
from tournaments.series.models import SeasonTable, Series
from vegas.celery import log_errors, periodic
from vegas.db.locks import exclusive


@periodic(seconds=2)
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


@periodic(seconds=10)
def refresh_large_seasons() -> None:
    large = SeasonTable.objects.filter(large=True, superseded_at=None)
    for series in Series.objects.filter(pk__in=large.values("series")):
        with log_errors(f"Ranking the season of series {series.pk}"):
            season.refresh(series)
