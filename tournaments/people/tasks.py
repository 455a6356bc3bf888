"""What follows from a tournament's end. The quick sweeps read only what changed lately; the slow one reads it all."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from tournaments.models import Tournament
from tournaments.people import bulletins, ratings
from vegas.celery import periodic
from vegas.locks import exclusive

_LATELY = timedelta(minutes=15)


@periodic(seconds=2)
def tell_players() -> None:
    with exclusive("bulletins") as ours:
        if ours:
            bulletins.note_endings(_changed_lately())
            bulletins.deliver_owed(for_seconds=1)


@periodic(seconds=3)
def rate_events() -> None:
    with exclusive("ratings") as ours:
        if ours:
            ratings.note_results(_changed_lately())
            ratings.rate_owed(for_seconds=1)


@periodic(seconds=300)
def catch_up() -> None:
    """After an outage or a restore."""
    with exclusive("bulletins", wait=True):
        bulletins.note_endings(Tournament.objects.all())
    with exclusive("ratings") as ours:
        if ours:
            ratings.note_results(Tournament.objects.all())


def _changed_lately() -> QuerySet[Tournament]:
    return Tournament.objects.filter(updated_at__gte=timezone.now() - _LATELY)
