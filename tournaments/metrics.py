"""Read from the database at each scrape. Import it only then: prometheus_client picks its storage as it loads."""

from collections.abc import Iterator
from datetime import timedelta

from django.db.models import Count, F, Max, Min
from django.utils import timezone
from prometheus_client import Metric
from prometheus_client.core import GaugeMetricFamily

from tournaments.models import Tournament
from tournaments.overdue import overdue_tournaments


def closing() -> Iterator[Metric]:
    now = timezone.now()
    due = Tournament.objects.filter(Tournament.with_status("closing")).aggregate(n=Count("pk"), since=Min("closes_at"))
    lately = Tournament.objects.filter(state=Tournament.State.CLOSED, closes_at__gt=now - timedelta(hours=1))
    slowest = lately.aggregate(lag=Max(F("closed_at") - F("closes_at")))["lag"] or timedelta()
    yield GaugeMetricFamily("vegas_tournaments_closing", "Tournaments past their deadline and not closed.", due["n"])
    yield GaugeMetricFamily("vegas_tournaments_overdue", "Those that are overdue.", overdue_tournaments().count())
    yield GaugeMetricFamily(
        "vegas_close_lag_seconds",
        "How long the most overdue of them has waited.",
        max(0, (now - (due["since"] or now)).total_seconds()),
    )
    yield GaugeMetricFamily(
        "vegas_slowest_close_seconds",
        "The longest wait of those that closed in the last hour.",
        slowest.total_seconds(),
    )
