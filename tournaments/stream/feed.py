"""All that a web process tells its streams."""

from collections.abc import Iterator
from time import monotonic
from typing import Any
from uuid import UUID

from django.db.models import Count, Q, Sum

from games.models import Game
from tournaments.models import Tournament
from tournaments.services.event_log import EventType
from tournaments.stream import stored
from tournaments.stream.audiences import audiences_of
from tournaments.stream.followers import Follower, Followers
from tournaments.stream.progress import ProgressWatcher
from tournaments.stream.standings import StandingsWatcher
from vegas.events.models import Event
from vegas.events.stream import Delivery, message

#: Seconds between polls, and between polls while watched games are moving.
_INTERVAL, _WATCHING_INTERVAL = 0.2, 0.03
#: Seconds between two `standings.changed`.
_TICK = 1


class TournamentFeed:
    def __init__(self) -> None:
        self.followers, self.interval = Followers(), _INTERVAL
        self._standings, self._progress = StandingsWatcher(), ProgressWatcher(self.followers)
        #: Tournaments in which anything has happened since the last tick.
        self._stirred: set[UUID] = set()
        self._play: set[tuple[Any, ...]] = set()
        self._ticks_at, self._audiences_changed = 0.0, False

    def add(self, subscription: Follower) -> None:
        self.followers.add(subscription)
        self._audiences_changed = True

    def remove(self, subscription: Follower) -> None:
        self.followers.remove(subscription)

    def revoked(self) -> Iterator[Follower]:
        return self.followers.revoked()

    def may_concern(self, subscription: Follower) -> Q:
        return Q(pk__in=[]) if subscription.at_desk else stored.may_concern(subscription)

    def stored(self, events: list[Event]) -> Iterator[Delivery]:
        self._standings.note(events)
        if any(event.topic in self._progress.watched and event.type != EventType.FINISHED for event in events):
            self._audiences_changed = True
            self._progress.forget_players()
        self._stirred.update(event.topic for event in events if event.topic)
        return stored.EventBatch(events, self.followers).deliveries()

    def transient(self) -> Iterator[Delivery]:
        is_due = monotonic() >= self._ticks_at
        if is_due or self._audiences_changed:
            self._progress.find_watched()
            self._audiences_changed = False
        yield from self._progress.deliveries()
        self.interval = _WATCHING_INTERVAL if self._progress.is_lively else _INTERVAL
        if is_due:
            yield from self._tick()
            self._ticks_at = monotonic() + _TICK

    def _tick(self) -> Iterator[Delivery]:
        changed = self._standings.changed()
        for id, audience in audiences_of(changed, self.followers).items():
            yield message("standings.changed", tournament=id), audience.seeing_standings
        for id in (changed | self._stirred | self._play_changed()) & self.followers.desks.keys():
            yield message("changed", tournament=id), self.followers.desks[id]
        self._stirred.clear()

    def _play_changed(self) -> set[UUID]:
        """A desk shows who is playing, and how far they are if that is watched. The log has neither."""
        ids = list(self.followers.desks)
        if not ids:
            return set()
        watched = Tournament.objects.filter(pk__in=ids).exclude(watch=Tournament.Watch.NONE).values("pk")
        playing = Game.objects.filter(event__in=ids, finished_at=None).values_list("event")
        before, self._play = (
            self._play,
            set(playing.annotate(Count("pk"), played=Sum("move_count", filter=Q(event__in=watched)))),
        )
        return {id for id, *_ in before ^ self._play}
