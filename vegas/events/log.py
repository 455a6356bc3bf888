"""Putting committed events in order.

An id is no order: on PostgreSQL a lower one can commit later, and a reader that has passed it would never see it.
So writers leave `position` empty, and it is given afterwards, under a lock, to the rows that have committed.
"""

from django.db.models import F, Max, Min

from vegas.db.locks import locked
from vegas.events.models import Event

_NUMBERED_AT_ONCE = 5000


def last_position() -> int:
    return int(Event.objects.aggregate(last=Max("position", default=0))["last"])


def number_new_events() -> None:
    """Positions only grow, and may have gaps."""
    new = Event.objects.filter(position=None)
    # Looks first, since on SQLite even an update of nothing queues behind every writer.
    if not new.exists():
        return
    with locked("event log"):
        if first := new.aggregate(first=Min("pk"))["first"]:
            batch = new.filter(pk__range=(first, first + _NUMBERED_AT_ONCE))
            batch.update(position=F("pk") - first + last_position() + 1)
