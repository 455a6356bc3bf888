"""A reply of server-sent events: its messages, where it begins in the log, and its limits."""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any, NamedTuple, Protocol

from django.conf import settings
from django.db.models import Q
from django.http import HttpRequest, StreamingHttpResponse
from django.utils import timezone
from django.utils.module_loading import import_string
from rest_framework.utils.encoders import JSONEncoder

from vegas.events.log import last_position, number_new_events
from vegas.events.models import Event
from vegas.exceptions import Problem
from vegas.http.rate_limits import address_of

MEDIA_TYPE = "text/event-stream"
#: A stream that has missed an event older than this is reset.
RESUMABLE_FOR = timedelta(hours=1)
#: Open at once, in each web process. The second leaves a venue of 500 ten each.
STREAMS_FOR_A_PLAYER = 30
STREAMS_FOR_AN_ADDRESS = 5000
_REPLAYED_AT_ONCE = 500


class Message(NamedTuple):
    text: bytes
    #: In the log, if it is stored.
    position: int | None = None


def message(type: str, position: int | None = None, **data: Any) -> Message:
    body = json.dumps({"type": type, **data}, cls=JSONEncoder, separators=(",", ":"))
    id_line = "" if position is None else f"id: {position}\n"
    return Message(f"event: {type}\n{id_line}data: {body}\n\n".encode(), position)


@dataclass(eq=False, kw_only=True, slots=True)
class Subscription:
    """One open stream. A feed's subclass adds who reads it and what they follow."""

    #: The first bytes to send, and the position after which stored events follow them.
    opening: bytes = b""
    after: int = 0
    #: The end of the log when it was opened.
    head: int = 0
    #: Whose limits it counts against.
    owners: list[str] = field(default_factory=list)


Delivery = tuple[Message, Collection[Any]]


class Feed(Protocol):
    """Decides who is told what, for the subscriptions that it has been given. `settings.STREAM_FEED` names it."""

    #: Seconds until it wants to be asked again.
    interval: float

    def add(self, subscription: Any) -> None: ...

    def remove(self, subscription: Any) -> None: ...

    def may_concern(self, subscription: Any) -> Q:
        """Narrows the log for a replay. `stored` still decides."""

    def stored(self, events: list[Event]) -> Iterable[Delivery]: ...

    def transient(self) -> Iterable[Delivery]: ...

    def revoked(self) -> Iterable[Any]:
        """The subscriptions whose reader is no longer signed in."""


def new_feed() -> Feed:
    feed: Feed = import_string(settings.STREAM_FEED)()
    return feed


def replay(subscription: Subscription, after: int, up_to: int) -> tuple[bytes, int]:
    """The next of the stored events that it has missed, and the position that they bring it to."""
    feed = new_feed()
    feed.add(subscription)
    missed = Event.objects.filter(feed.may_concern(subscription), position__range=(after + 1, up_to))
    events = list(missed.order_by("position")[:_REPLAYED_AT_ONCE])
    text = b"".join(message.text for message, receivers in feed.stored(events) if receivers)
    return text, (events[-1].position or 0) if len(events) == _REPLAYED_AT_ONCE else up_to


class OpenStreams:
    """How many this process holds, by owner."""

    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        #: Set by the server, so that streams leave connections for other requests.
        self.capacity = 100_000

    def admit(self, address: str, player_id: object) -> list[str]:
        """The owners of a new stream. Raises `throttled` if one of them has too many."""
        limits = {"this server": self.capacity}
        if settings.THROTTLE:
            limits[f"the address {address}"] = STREAMS_FOR_AN_ADDRESS
        if settings.THROTTLE and player_id:
            limits[f"the player {player_id}"] = STREAMS_FOR_A_PLAYER
        for owner, limit in limits.items():
            if self.counts[owner] >= limit:
                raise Problem("throttled", f"Too many streams are open for {owner}. Poll for now.", retry_after=30)
        return list(limits)

    def add(self, subscription: Subscription) -> None:
        self.counts.update(subscription.owners)

    def remove(self, subscription: Subscription) -> None:
        for owner in subscription.owners:
            self.counts[owner] -= 1
            if not self.counts[owner]:
                del self.counts[owner]


open_streams = OpenStreams()


class EventStreamResponse(StreamingHttpResponse):
    """The ASGI gateway keeps it open. Under a plain WSGI server it tells what was missed and ends."""

    def __init__(self, request: HttpRequest, subscription: Subscription) -> None:
        subscription.owners = open_streams.admit(address_of(request), request.user.pk)
        _find_start(subscription, request.headers.get("Last-Event-ID", ""))
        self.subscription = subscription
        # The second header is for nginx, which would hold events back.
        headers = {"Cache-Control": "no-store, no-transform", "X-Accel-Buffering": "no"}
        super().__init__(_catch_up(subscription), content_type=MEDIA_TYPE, headers=headers)


def _find_start(subscription: Subscription, last_event_id: str) -> None:
    if not last_event_id:
        number_new_events()  # so that what has already happened is not told as news
    subscription.after = subscription.head = head = last_position()
    if not last_event_id:
        # With an id, so that a stream that breaks before its first stored event can still resume.
        subscription.opening = message("ready", head).text
    elif re.fullmatch(r"[0-9]{1,18}", last_event_id) and _can_resume(int(last_event_id), head):
        subscription.opening, subscription.after = message("ready").text, int(last_event_id)
    else:
        subscription.opening = message("ready").text + message("reset", head).text


def _can_resume(position: int, head: int) -> bool:
    if position >= head:
        return position == head
    # The log begins at 1, and 0 is the id from before that.
    if not Event.objects.filter(position=max(position, 1)).exists():
        return False
    first_missed = Event.objects.filter(position__gt=position).earliest("position")
    return first_missed.created_at >= timezone.now() - RESUMABLE_FOR


def _catch_up(subscription: Subscription) -> Iterator[bytes]:
    yield subscription.opening
    position = subscription.after
    while position < subscription.head:
        text, position = replay(subscription, position, subscription.head)
        yield text
