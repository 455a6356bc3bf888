"""Acting on each event exactly once, in order."""

import logging
from collections.abc import Callable, Collection
from datetime import timedelta
from itertools import repeat
from typing import Any

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import Exists, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.db.models.lookups import GreaterThan
from django.utils import timezone

from vegas.db.batches import delete_in_batches, time_limited
from vegas.db.locks import locked
from vegas.events.log import last_position, number_new_events
from vegas.events.models import Cursor, Event

logger = logging.getLogger(__name__)

#: An event is kept this long, and for as long as any reader has yet to read it.
KEPT = timedelta(hours=24)
_READ_AT_ONCE = 500
_reader_names: set[str] = set()


class Reader:
    """Hands batches of events to `handle`, whose writes commit together with the reader's cursor."""

    def __init__(self, name: str, types: Collection[str], handle: Callable[[list[Event]], None]) -> None:
        self.name, self.types, self.handle = name, types, handle
        _reader_names.add(name)

    def catch_up(self, for_seconds: float = 1, **only: Any) -> None:
        """With `only`, such as `player=…`, it stops once no event like that is unread. A view can wait for those."""
        unread = self.unread(**only)
        for _ in time_limited(repeat(None), for_seconds):
            if not unread.exists():
                return
            number_new_events()
            self._read_batch()

    def unread(self, **only: Any) -> QuerySet[Event]:
        unread = Event.objects.filter(Q(position=None) | Q(position__gt=self._position()))
        return unread.filter(type__in=self.types, **only) if only else unread

    def is_behind(self) -> Q:
        """For the `when` of the sweep that calls `catch_up`. It reads only the ends of indexes."""
        last = Event.objects.filter(position__isnull=False).order_by("-position").values("position")[:1]
        return Q(Exists(Event.objects.filter(position=None))) | Q(GreaterThan(Subquery(last), self._position()))

    def _position(self) -> Coalesce:
        return Coalesce(Subquery(Cursor.objects.filter(reader=self.name).values("position")), 0)

    def _read_batch(self) -> None:
        with locked(f"event reader:{self.name}"):
            cursor, _ = Cursor.objects.get_or_create(reader=self.name)
            last = last_position()
            unread = Event.objects.filter(position__range=(cursor.position + 1, last), type__in=self.types)
            events = list(unread.order_by("position")[:_READ_AT_ONCE])
            if events:
                self._handle_or_skip(events)
            cursor.position = (events[-1].position or 0) if len(events) == _READ_AT_ONCE else last
            cursor.save()

    def _handle_or_skip(self, events: list[Event]) -> None:
        """One event that cannot be handled is logged, and does not hold up those behind it."""
        try:
            with transaction.atomic():
                self.handle(events)
        except (OperationalError, InterfaceError):
            raise  # an outage, after which the batch is read again
        except Exception:
            if len(events) == 1:
                logger.exception("The reader %s failed on event %s, and skips it", self.name, events[0].pk)
                return
            for event in events:
                self._handle_or_skip([event])


def delete_old_events() -> None:
    """The last one that was read stays, so that positions carry on from it."""
    positions = dict(Cursor.objects.values_list("reader", "position"))
    read_by_all = min((positions.get(name, 0) for name in _reader_names), default=0)
    delete_in_batches(Event.objects.filter(position__lt=read_by_all, created_at__lt=timezone.now() - KEPT))
