"""A web process's open streams, and the one poller that serves them all.

The database is the only link between processes, so this works alike on SQLite and PostgreSQL, and on any number
of machines. It adds nothing to a move, and nothing runs while no stream is open.
"""

import asyncio
import logging
import time
from collections.abc import AsyncGenerator, Callable
from typing import Any, TypeVar

from django.db import InterfaceError, OperationalError, close_old_connections
from django.db.models import QuerySet

from vegas.db.compiled import compiled
from vegas.events.log import number_new_events
from vegas.events.models import Event
from vegas.events.stream import Delivery, Feed, Message, Subscription, new_feed, open_streams, replay
from vegas.http.thread_pool import ThreadPool

logger = logging.getLogger(__name__)

T = TypeVar("T")

COMMENT_SECONDS = 14
REVOKED_WITHIN_SECONDS = 25
#: A stream with more than this unsent is ended. Its reader resumes from the log.
MAX_UNSENT_BYTES = 512 * 1024
_READ_AT_ONCE = 1000
#: After a poll the poller rests this many times as long as it took, so that play keeps most of the processor.
_REST_FACTOR = 2
_OUTAGE_REST_SECONDS = 1
# With no empty line after it, which some libraries would report as an event.
_COMMENT = Message(b": still here\n")


class Outbox:
    """What one stream has yet to send."""

    __slots__ = ("after", "ended", "size", "timer", "unsent", "woken")

    def __init__(self, after: int) -> None:
        self.after, self.ended, self.woken = after, False, asyncio.Event()
        self.unsent: list[bytes] = []
        self.size = 0
        self.timer = asyncio.get_running_loop().call_later(COMMENT_SECONDS, self._comment)

    def put(self, message: Message) -> None:
        if self.ended or (message.position is not None and message.position <= self.after):
            return
        self.unsent.append(message.text)
        self.size += len(message.text)
        self.woken.set()
        if self.size > MAX_UNSENT_BYTES:
            self.end()

    async def take(self) -> bytes:
        """All that is unsent, once there is something. Nothing means that the stream has ended."""
        await self.woken.wait()
        if not self.ended:
            self.woken.clear()
        unsent, self.unsent, self.size = self.unsent, [], 0
        return b"".join(unsent)

    def end(self, *_: object) -> None:
        self.ended, self.unsent = True, []
        self.timer.cancel()
        self.woken.set()

    def _comment(self) -> None:
        self.timer = asyncio.get_running_loop().call_later(COMMENT_SECONDS, self._comment)
        self.put(_COMMENT)


class Poller:
    """Reads the log from a position on, and asks the feed who is told what. Its methods run in a thread."""

    def __init__(self, position: int) -> None:
        self.feed: Feed = new_feed()
        self.position, self.behind = position, False
        self._checked_at = time.monotonic()

    def revoked(self) -> list[Subscription]:
        if time.monotonic() < self._checked_at + REVOKED_WITHIN_SECONDS:
            return []
        found = list(self.feed.revoked())
        self._checked_at = time.monotonic()
        return found

    def poll(self) -> tuple[list[Subscription], list[Delivery]]:
        """Streams to end, and messages to send. If it raises, no stored event has been passed over."""
        if revoked := self.revoked():
            return revoked, []
        events = self._new_events()
        deliveries = [*self.feed.stored(events), *self.feed.transient()]
        self.behind = len(events) == _READ_AT_ONCE
        if events:
            self.position = events[-1].position or 0
        return [], deliveries

    def _new_events(self) -> list[Event]:
        if not _any_event_after(self.position):
            return []
        number_new_events()
        return list(Event.objects.filter(position__gt=self.position).order_by("position")[:_READ_AT_ONCE])


@compiled
def _any_event_after(position: int) -> QuerySet[Event, Any]:
    # Two halves, so that each uses its index.
    events = Event.objects.values_list("pk")
    return events.filter(position=None).union(events.filter(position__gt=position), all=True)[:1]


class Hub:
    def __init__(self, requests: ThreadPool) -> None:
        self._requests, self._thread = requests, ThreadPool(1)
        self._outboxes: dict[Subscription, Outbox] = {}
        #: The feed is changed only between polls, since a poll reads it from another thread.
        self._between_polls = asyncio.Lock()
        self._followed: set[Subscription] = set()
        self._left: list[Subscription] = []
        self._poller: Poller | None = None
        self._task: asyncio.Task[None] | None = None
        self._stopping = False

    async def follow(self, subscription: Subscription, gone: asyncio.Future[None]) -> AsyncGenerator[bytes, None]:
        """The bytes of a stream, until its reader is `gone` or it is ended."""
        outbox = self._outboxes[subscription] = Outbox(subscription.after)
        gone.add_done_callback(outbox.end)
        open_streams.add(subscription)
        if self._stopping:
            outbox.end()
        try:
            # Later events reach the outbox, and the earlier ones are read from the log.
            position, up_to = subscription.after, await self._join(subscription)
            yield subscription.opening
            while position < up_to and not outbox.ended:
                text, position = await self._requests.run(_in_thread, replay, subscription, position, up_to)
                if text:
                    yield text
            while text := await outbox.take():
                yield text
        except (OperationalError, InterfaceError):
            logger.warning("The database did not answer, so a stream ends and its reader will resume it")
        finally:
            outbox.end()
            open_streams.remove(subscription)
            del self._outboxes[subscription]
            self._left.append(subscription)

    def stop(self) -> None:
        self._stopping = True
        for outbox in self._outboxes.values():
            outbox.end()

    async def _join(self, subscription: Subscription) -> int:
        async with self._between_polls:
            if self._poller is None:
                self._poller = Poller(subscription.head)
                self._task = asyncio.create_task(self._keep_polling(self._poller))
            self._poller.feed.add(subscription)
            self._followed.add(subscription)
            return self._poller.position

    async def _keep_polling(self, poller: Poller) -> None:
        rest = 0.0
        while True:
            await asyncio.sleep(rest)
            async with self._between_polls:
                for subscription in self._followed.intersection(self._left):
                    self._followed.remove(subscription)
                    poller.feed.remove(subscription)
                self._left.clear()
                if self._followed:
                    rest = await self._poll(poller)
                if not self._followed:
                    self._poller = None
                    return

    async def _poll(self, poller: Poller) -> float:
        """Returns the seconds to rest."""
        began = time.monotonic()
        try:
            revoked, deliveries = await self._thread.run(_in_thread, poller.poll)
        except (OperationalError, InterfaceError):
            return _OUTAGE_REST_SECONDS
        except Exception:
            # Each reader resumes by itself, so an event that cannot be told holds up only those whom it concerns.
            logger.exception("Polling for events failed, so this process ends its streams")
            revoked, deliveries = list(self._followed), []
            self._followed.clear()
        for subscription in revoked:
            if outbox := self._outboxes.get(subscription):
                outbox.end()
        for message, receivers in deliveries:
            for subscription in receivers:
                if outbox := self._outboxes.get(subscription):
                    outbox.put(message)
        await asyncio.sleep(0)  # the streams write, and that counts as part of the cost
        cost = time.monotonic() - began
        return cost if poller.behind else max(poller.feed.interval, min(_REST_FACTOR * cost, 1))


def _in_thread(function: Callable[..., T], *args: Any) -> T:
    """Gives the database connection back afterwards, as the end of a request does."""
    try:
        return function(*args)
    finally:
        close_old_connections()
