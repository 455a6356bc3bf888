"""Giving moves the right of way. While others are playing, a caller who takes much processor time waits for more.

Rate limits count requests. This counts what they cost, in one process, and refuses nothing.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from wsgiref.types import WSGIEnvironment

from django.conf import settings

from vegas.http.rate_limits import address_in

#: Where Django leaves the id of the account that a request turned out to be from.
CALLER = "vegas.caller"
#: One caller's share of the process, and the processor seconds that they may take at once before it applies.
SHARE, BURST = 0.2, 0.25
#: Play counts as going on for this many seconds after a move.
_LULL = 3
#: What a refusal costs. Counting it may take the disk, and on SQLite every move waits for that.
_REFUSAL = 0.05
#: Charged while a request runs, so that many at once cannot all get in before the first has been paid for.
_DEPOSIT = 0.04
_REMEMBERED = 20_000


@dataclass
class Tab:
    #: When their share will have paid for all that they have used.
    paid_at: float = 0
    queue: asyncio.Lock = field(default_factory=asyncio.Lock)

    @property
    def wait(self) -> float:
        return self.paid_at - BURST / SHARE - time.monotonic()

    def charge(self, seconds: float) -> None:
        self.paid_at = max(self.paid_at, time.monotonic()) + seconds / SHARE


class Pacer:
    def __init__(self) -> None:
        #: By account, and by address for those who have shown no good token.
        self._tabs: dict[Hashable, Tab] = {}
        self._accounts: dict[int, Hashable] = {}
        #: The two who moved last, and when.
        self._movers: list[tuple[Tab | None, float]] = [(None, 0), (None, 0)]

    def tab_of(self, environ: WSGIEnvironment) -> Tab:
        if len(self._tabs) + len(self._accounts) > _REMEMBERED:
            self._tabs, self._accounts = {who: tab for who, tab in self._tabs.items() if tab.wait > 0}, {}
        token = hash(environ.get("HTTP_AUTHORIZATION"))
        if CALLER in environ and "HTTP_AUTHORIZATION" in environ:
            self._accounts[token] = environ[CALLER]
        who = self._accounts.get(token) or address_in(environ)
        return self._tabs.get(who) or self._tabs.setdefault(who, Tab())

    @asynccontextmanager
    async def turn(self, tab: Tab) -> AsyncIterator[None]:
        """At once, unless they are over their share."""
        if tab.wait > 0 or tab.queue.locked():
            async with tab.queue:
                while tab.wait > 0 and self._others_play(tab):
                    await asyncio.sleep(min(0.002 + tab.wait / 20, _LULL))  # less than all, since deposits come back
            tab.paid_at -= max(tab.wait, 0)  # time that nobody else wanted is free
        tab.charge(_DEPOSIT)
        try:
            yield
        finally:
            tab.paid_at -= _DEPOSIT / SHARE

    def settle(self, environ: WSGIEnvironment, status: int, seconds: float) -> None:
        tab = self.tab_of(environ)
        tab.charge(max(seconds, _REFUSAL) if status == 429 else seconds)
        if status == 200 and environ["PATH_INFO"].endswith(("/moves/", "/moves")) and settings.THROTTLE:
            other = self._movers[self._movers[0][0] is tab]
            self._movers = [(tab, time.monotonic()), other]

    def _others_play(self, tab: Tab) -> bool:
        return any(mover and mover is not tab and time.monotonic() - at < _LULL for mover, at in self._movers)
