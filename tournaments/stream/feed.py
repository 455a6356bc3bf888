"""All that a web process tells its streams."""

import time
from collections.abc import Iterator
from uuid import UUID

from django.db.models import Q

from tournaments.stream import stored
from tournaments.stream.audiences import audiences_of
from tournaments.stream.followers import Follower, Followers
from tournaments.stream.progress import ProgressWatcher
from tournaments.stream.standings import StandingsWatcher
from vegas.events.models import Event
from vegas.events.stream import Delivery, message

#: Seconds between polls, and between polls while a game is being watched.
_INTERVAL, _WATCHING_INTERVAL = 0.2, 0.03
#: Seconds between two `standings.changed`.
_TICK = 1


class TournamentFeed:
    def __init__(self) -> None:
        self.followers, self.interval = Followers(), _INTERVAL
        self._standings, self._progress = StandingsWatcher(), ProgressWatcher(self.followers)
        #: Tournaments in which anything has happened since the last tick.
        self._stirred: set[UUID] = set()
        self._ticks_at, self._has_newcomers = 0.0, False

    def add(self, subscription: Follower) -> None:
        self.followers.add(subscription)
        self._has_newcomers = True

    def remove(self, subscription: Follower) -> None:
        self.followers.remove(subscription)

    def revoked(self) -> Iterator[Follower]:
        return self.followers.revoked()

    def may_concern(self, subscription: Follower) -> Q:
        return Q(pk__in=[]) if subscription.at_desk else stored.may_concern(subscription)

    def stored(self, events: list[Event]) -> Iterator[Delivery]:
        self._standings.note(events)
        self._stirred.update(event.topic for event in events if event.topic)
        return stored.EventBatch(events, self.followers).deliveries()

    def transient(self) -> Iterator[Delivery]:
        is_due = time.monotonic() >= self._ticks_at
        if is_due or self._has_newcomers:
            self._progress.find_watched()
            self._has_newcomers = False
            self.interval = _WATCHING_INTERVAL if self._progress.watched else _INTERVAL
        yield from self._progress.deliveries()
        if is_due:
            yield from self._tick()
            self._ticks_at = time.monotonic() + _TICK

    def _tick(self) -> Iterator[Delivery]:
        changed = self._standings.changed()
        for id, audience in audiences_of(changed, self.followers).items():
            yield message("standings.changed", tournament=id), audience.seeing_standings
        for id in (changed | self._stirred) & self.followers.desks.keys():
            yield message("changed", tournament=id), self.followers.desks[id]
        self._stirred.clear()
