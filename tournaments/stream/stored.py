"""Rows of the log, as the stream tells them. Fields are listed by name, so that nothing leaves by accident."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import Any
from uuid import UUID

from django.db.models import Q

from tournaments.models import Entry, Notice, Tournament
from tournaments.selectors import involving
from tournaments.series.selectors import members
from tournaments.services.event_log import EventType
from tournaments.stream.audiences import Audience, audiences_of, rows_among
from tournaments.stream.followers import Follower, Followers
from vegas.accounts.api.serializers import PlayerSerializer
from vegas.accounts.models import User
from vegas.events.models import NOTICE_CREATED, Event
from vegas.events.stream import Delivery, message

#: With more entrants than this, only a player is told of their own entry and games.
BIG_FIELD = 200

#: By type in the log, the type in the stream.
_OF_A_TOURNAMENT: dict[str, str] = {
    **{type: type for type in (EventType.OPENED, EventType.CHANGED, EventType.CLOSED, EventType.REVISED)},
    EventType.CANCELLED: EventType.CHANGED,
}
_OF_AN_ENTRANT = (EventType.ENTERED, EventType.FINISHED)
_TYPES = [*_OF_A_TOURNAMENT, *_OF_AN_ENTRANT, NOTICE_CREATED]


def may_concern(follower: Follower) -> Q:
    theirs = Q(pk__in=follower.tournament_ids)
    own = Q(pk__in=[])
    if follower.viewer and follower.token_id:
        their_series = members().filter(player=follower.viewer).values("series")
        theirs |= involving(follower.viewer) | Q(occurrence__series__in=their_series)
        own = Q(player=follower.viewer.pk)
    sizes = dict(Tournament.objects.filter(theirs).values_list("pk", "entrant_count"))
    small = [id for id, size in sizes.items() if size <= BIG_FIELD]
    return Q(type__in=_TYPES) & (own | Q(topic__in=small) | Q(topic__in=sizes.keys() - small, player=None))


class EventBatch:
    """What its events refer to is read once for all of them."""

    def __init__(self, events: list[Event], followers: Followers) -> None:
        self.events, self.followers = [event for event in events if event.type in _TYPES], followers
        self.audiences = audiences_of({event.topic for event in self.events if event.topic}, followers)

    def deliveries(self) -> Iterator[Delivery]:
        for event in self.events:
            if event.topic is None:
                yield message(event.type, event.position, kind=event.data["kind"]), self._streams_of(event.player)
            elif audience := self.audiences.get(event.topic):
                yield from self._in_tournament(event, audience)

    def _in_tournament(self, event: Event, audience: Audience) -> Iterator[Delivery]:
        def told(type: str = event.type, **data: Any) -> Any:
            return message(type, event.position, tournament=event.topic, **data)

        if event.type in _OF_A_TOURNAMENT:
            yield told(_OF_A_TOURNAMENT[event.type]), audience.everyone
        elif event.type == NOTICE_CREATED:
            yield told(kind=event.data["kind"]), self._notified(event) & audience.everyone
        elif event.player in self._players:
            player, own = self._players[event.player], self._streams_of(event.player) & audience.everyone
            if own:
                game = {"game": event.data["game"]} if event.type == EventType.FINISHED else {}
                yield told(player=player, **game), own
            if others := self._onlookers(event, audience) - own:
                yield told(player=player), others

    def _onlookers(self, event: Event, audience: Audience) -> set[Follower]:
        """The list of entries leaves out whoever was removed, and the standings whoever was disqualified too."""
        status = self._statuses.get((event.topic, event.player))
        if status is None:
            return set()
        if status == Entry.Status.REMOVED:
            return audience.organizers
        if event.type == EventType.ENTERED:
            return audience.everyone
        shown = audience.seeing_standings if status == Entry.Status.ENTERED else set()
        # An organizer who plays learns no more of a rival's games than any player.
        return shown | {one for one in audience.organizers if not self._has_entered(one, audience.tournament)}

    def _has_entered(self, follower: Follower, tournament: Tournament) -> bool:
        return follower.viewer is not None and (tournament.pk, follower.viewer.pk) in self._statuses

    def _streams_of(self, player_id: Any) -> set[Follower]:
        return self.followers.by_player.get(player_id, set())

    def _notified(self, event: Event) -> set[Follower]:
        first, last = event.data["notices"]
        notices = self._notices[event.topic, event.data["kind"]]
        return set().union(*(self._streams_of(player) for id, player in notices if first <= id <= last))

    @cached_property
    def _statuses(self) -> dict[tuple[Any, Any], str]:
        """Of the entries in small fields that have an audience, by tournament and player."""
        heard = [one.tournament for one in self.audiences.values() if one.everyone]
        entries = Entry.objects.filter(tournament__in=[one for one in heard if one.entrant_count <= BIG_FIELD])
        return {(id, player): status for id, player, status in entries.values_list("tournament", "player", "status")}

    @cached_property
    def _players(self) -> dict[UUID | None, Any]:
        ids = {
            event.player
            for event in self.events
            if (event.topic, event.player) in self._statuses or event.player in self.followers.by_player
        }
        players = list(User.objects.filter(pk__in=[id for id in ids if id]))
        return dict(zip((player.pk for player in players), PlayerSerializer(players, many=True).data, strict=True))

    @cached_property
    def _notices(self) -> dict[tuple[Any, str], list[tuple[int, UUID]]]:
        """By tournament and kind, the ids of notices and of their players."""
        events = [event for event in self.events if "notices" in event.data]
        ends = [id for event in events for id in event.data["notices"]]
        notices = Notice.objects.filter(pk__range=(min(ends), max(ends)), tournament__in={e.topic for e in events})
        found = defaultdict(list)
        rows = notices.values_list("tournament", "kind", "pk", "player")
        for tournament, kind, id, player in rows_among(rows, "player", self.followers.by_player.keys()):
            found[tournament, kind].append((id, player))
        return found
