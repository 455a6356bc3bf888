"""Noticing that standings have changed."""

from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from tournaments.models import Table, Tournament
from tournaments.services.event_log import EventType
from tournaments.standings import tables
from vegas.db.compiled import compiled
from vegas.events.models import Event

#: Longer than a transaction takes to commit, and than the clocks of two machines differ.
_LOOK_BACK = timedelta(seconds=10)


class StandingsWatcher:
    """Small tables are rebuilt by their next reader, so the log tells of those. Large ones are a worker's."""

    def __init__(self) -> None:
        self._began = timezone.now()
        self._played: set[UUID] = set()
        self._versions: dict[UUID, object] = {}
        self._tables: dict[UUID, int] = {}

    def note(self, events: list[Event]) -> None:
        moving = (EventType.ENTERED, EventType.FINISHED)
        self._played.update(event.topic for event in events if event.topic and event.type in moving)

    def changed(self) -> set[UUID]:
        """The tournaments whose standings may differ since the last call."""
        # Every ruling and every close saves the tournament.
        versions = dict(_saved_since(max(self._began, timezone.now() - _LOOK_BACK)))
        current = Table.objects.filter(tournament__in=tables.large_and_open(), final=False, superseded_at=None)
        large = dict(current.values_list("tournament", "pk"))
        newer = {id for id, _ in (versions.items() - self._versions.items()) | (large.items() - self._tables.items())}
        changed = newer | self._played
        self._versions, self._tables, self._played = dict(versions), large, set()
        return changed


@compiled
def _saved_since(moment: datetime) -> QuerySet[Tournament, Any]:
    return Tournament.objects.filter(updated_at__gt=moment).values_list("pk", "updated_at")
