"""Tournaments that should have closed by now. The log, /healthz, the metrics and the desk all tell of them."""

from datetime import timedelta

from django.db.models import Count, Min, QuerySet
from django.utils import timezone

from tournaments.models import Tournament

#: A close normally takes a second or two, and that of 100,000 players under ten.
OVERDUE_AFTER = timedelta(seconds=30)


def overdue_tournaments() -> QuerySet[Tournament]:
    return Tournament.objects.filter(state=Tournament.State.READY, closes_at__lte=timezone.now() - OVERDUE_AFTER)


def overdue_warning() -> str:
    late = overdue_tournaments().aggregate(count=Count("pk"), since=Min("closes_at"))
    if not late["count"]:
        return ""
    seconds = (timezone.now() - late["since"]).total_seconds()
    return (
        f"Closing is overdue for {late['count']:,} tournament(s), the oldest by {seconds:,.0f} seconds. "
        "Check that the worker and beat are running, and read the worker's log."
    )
