"""Rate limits, counted atomically in fixed windows."""

import ipaddress
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Any, NamedTuple

from django.conf import settings
from django.http import HttpRequest

from vegas.exceptions import Problem
from vegas.http import counters

MINUTE, HOUR, DAY = 60, 3600, 86400
#: An app speaks for all its players, so each of its limits is this many times a player's.
APP_FACTOR = 100


class Allowance(NamedTuple):
    limit: int
    remaining: int
    reset: int


@dataclass(frozen=True)
class Rate:
    """At most `limit` of `what` in each window.

    A durable rate is counted in the database, so it holds across processes and outages. The others are
    counted in memory and the cache, to keep writes off the path of a move.
    """

    what: str
    limit: int
    seconds: int
    durable: bool = True

    def spend(self, who: str, amount: int = 1) -> Allowance | None:
        """Count it, and raise `throttled` past the limit."""
        return self._spend(who, int(time.time()), amount)

    def times(self, factor: int) -> "Rate":
        return replace(self, limit=self.limit * factor)

    def allows(self, who: str) -> bool:
        """Count one, for work that is dropped and not refused."""
        try:
            self.spend(who)
        except Throttled:
            return False
        return True

    @contextmanager
    def on_failure(self, who: str, guess: str | None = None) -> Iterator[None]:
        """Count a guess only if it raises. It is paid first and refunded, so parallel guesses gain nothing.

        Given the `guess`, the same wrong one counts once in a window. Repeating it teaches a guesser nothing, and a
        whole room may be holding one outdated link.
        """
        now = int(time.time())
        spent = self._spend(who, now)
        try:
            yield
        except Problem:
            if spent and guess is not None and self._add(f"{who} guessed {guess}", now, 1) > 1:
                self._add(who, now, -1)
            raise
        if spent:
            self._add(who, now, -1)

    def _spend(self, who: str, now: int, amount: int = 1) -> Allowance | None:
        if not settings.THROTTLE:
            return None
        count, reset = self._add(who, now, amount), self.seconds - now % self.seconds
        if count > self.limit:
            raise Throttled(f"Too many {self.what}. Try again in {reset} seconds.", Allowance(self.limit, 0, reset))
        return Allowance(self.limit, self.limit - count, reset)

    def _add(self, who: str, now: int, amount: int) -> int:
        expires = now - now % self.seconds + self.seconds
        key = sha256(f"{self.what}:{expires}:{who}".encode()).hexdigest()
        if self.durable:
            return counters.add_in_database(key, amount, expires)
        return counters.tally().add(key, amount, expires, exact_from=self.limit - self.limit // 10)


class Throttled(Problem):
    def __init__(self, detail: str, allowance: Allowance) -> None:
        super().__init__("throttled", detail, retry_after=allowance.reset)
        self.allowance = allowance


# Those counted by address leave room for 200 people behind one, mistakes included.
SIGN_UPS = Rate("sign-ups from this address", 600, HOUR)
WRONG_PASSWORDS_BY_ADDRESS = Rate("failed logins from this address", 600, 15 * MINUTE)
WRONG_PASSWORDS = Rate("failed logins", 10, 15 * MINUTE)
WRONG_PASSWORDS_BY_ACCOUNT = Rate("failed logins to this account", 100, HOUR)
WRONG_CODES = Rate("wrong codes from this address", 600, HOUR)
NEW_TOURNAMENTS = Rate("new tournaments", 120, HOUR)
NEW_GAMES = Rate("new games", 1200, HOUR)
CHANGES = Rate("changes", 1200, HOUR)
MOVES = Rate("moves", 3000, MINUTE, durable=False)
REPLAYS = Rate("replays", 1200, MINUTE, durable=False)
READS = Rate("requests", 6000, MINUTE, durable=False)


def address_of(request: HttpRequest) -> str:
    return address_in(request.META)


def address_in(environ: Mapping[str, Any]) -> str:
    """The caller's address. An IPv6 caller holds a whole /64, so that counts as one."""
    text = environ.get("REMOTE_ADDR", "")
    if settings.TRUSTED_PROXIES and (forwarded := environ.get("HTTP_X_FORWARDED_FOR")):
        text = forwarded.split(",")[-settings.TRUSTED_PROXIES :][0].strip()
    address = _read_address(text)
    if address is None:
        return "unknown"
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
    return str(address)


def _read_address(text: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    """Some proxies add the caller's port, as in 192.0.2.1:4711 and [2001:db8::1]:4711."""
    for candidate in (text, text.rpartition(":")[0]):
        with suppress(ValueError):
            return ipaddress.ip_address(candidate.strip("[]"))
    return None
