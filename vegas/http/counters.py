"""Counters that expire. Each function adds atomically, and returns the new count."""

import logging
import time
from collections import Counter
from functools import cache
from threading import Lock

from django.conf import settings
from django.db import connection
from redis import Redis, RedisError

logger = logging.getLogger(__name__)

POOLING_SECONDS = 0.1
#: After a failure, so that each move does not wait for Redis to time out.
_REST_SECONDS = 5


def add_in_database(key: str, amount: int, expires: int) -> int:
    with connection.cursor() as cursor:
        cursor.execute(
            'INSERT INTO vegas_ratecounter ("key", "count", expires) VALUES (%s, %s, %s) ON CONFLICT ("key") '
            'DO UPDATE SET "count" = vegas_ratecounter."count" + excluded."count" RETURNING "count"',
            [key, amount, expires],
        )
        return int(cursor.fetchall()[0][0])


class Tally:
    """Counts in this process's memory, and pools them with other processes' in Redis if there is one.

    A trip to Redis costs a move about as much as one to the database, so a busy process makes one for many.
    """

    def __init__(self, redis: Redis | None = None, prefix: str = "") -> None:
        self._redis, self._prefix, self._lock = redis, prefix, Lock()
        #: By the Unix time at which they expire.
        self._windows: dict[int, Counter[str]] = {}
        self._unpooled: Counter[tuple[str, int]] = Counter()
        self._pools_at = self._rests_until = 0.0

    def add(self, key: str, amount: int, expires: int, *, exact_from: int) -> int:
        """From `exact_from` up, every addition is pooled at once."""
        with self._lock:
            window, now = self._window(expires), time.monotonic()
            window[key] += amount
            if self._redis is None or now < self._rests_until:
                return window[key]
            self._unpooled[key, expires] += amount
            if now < self._pools_at and window[key] < exact_from:
                return window[key]
            batch, self._unpooled, self._pools_at = self._unpooled, Counter(), now + POOLING_SECONDS
        return self._pool(self._redis, batch).get((key, expires), window[key])

    def _window(self, expires: int) -> Counter[str]:
        if expires not in self._windows:
            self._windows = {end: counts for end, counts in self._windows.items() if end > time.time()}
        return self._windows.setdefault(expires, Counter())

    def _pool(self, redis: Redis, batch: Counter[tuple[str, int]]) -> dict[tuple[str, int], int]:
        """Every process's total for each counter in the batch, or nothing while Redis is down."""
        pipeline = redis.pipeline(transaction=False)
        for (key, expires), amount in batch.items():
            pipeline.incrby(self._prefix + key, amount)
            pipeline.expire(self._prefix + key, expires - int(time.time()) + 1)
        try:
            totals = dict(zip(batch, pipeline.execute()[::2], strict=True))
        except RedisError:
            self._rests_until = time.monotonic() + _REST_SECONDS
            logger.warning("The cache is out of reach, so this process counts moves and reads by itself")
            return {}
        with self._lock:
            for (key, expires), total in totals.items():
                self._window(expires)[key] = total + self._unpooled[key, expires]
        return totals


@cache
def tally() -> Tally:
    """This process's own."""
    config = settings.CACHES["default"]
    if "LOCATION" not in config:
        return Tally()
    return Tally(Redis.from_url(config["LOCATION"], **config["OPTIONS"]), f"{config['KEY_PREFIX']}:rate:")
