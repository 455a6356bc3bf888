"""Each `Tally` stands for one web process."""

import secrets
import socket
import time

import pytest
from redis import Redis

from tests.system.servers import REDIS_URL, needs_postgres
from vegas.http import counters
from vegas.http.counters import Tally


@pytest.fixture
def redis():
    with Redis.from_url(REDIS_URL) as client:
        yield client


@pytest.fixture
def prefix(redis):
    prefix = f"vegas_test_{secrets.token_hex(6)}:"
    yield prefix
    for key in redis.scan_iter(f"{prefix}*"):
        redis.delete(key)


def adder(tally, exact_from=1000):
    expires = int(time.time()) + 600
    return lambda key: tally.add(key, 1, expires, exact_from=exact_from)


@needs_postgres
def test_quiet_processes_count_exactly_in_keys_that_expire(redis, prefix, monkeypatch, wait):
    monkeypatch.setattr(counters, "POOLING_SECONDS", 0)
    one, other = adder(Tally(redis, prefix)), adder(Tally(redis, prefix))
    assert [one("ann"), other("ann"), other("bob"), one("ann")] == [1, 2, 1, 3]
    assert 0 < redis.ttl(f"{prefix}ann") <= 601


@needs_postgres
def test_a_busy_process_pools_many_counts_in_one_trip_and_each_one_near_the_limit(redis, prefix, monkeypatch, wait):
    monkeypatch.setattr(counters, "POOLING_SECONDS", 3600)
    busy, other = adder(Tally(redis, prefix), exact_from=5), adder(Tally(redis, prefix), exact_from=5)
    assert [busy("ann"), busy("bob"), busy("ann"), busy("ann"), busy("ann")] == [1, 1, 2, 3, 4]
    assert redis.mget(f"{prefix}ann", f"{prefix}bob") == [b"1", None]
    assert [busy("ann"), other("ann"), busy("ann"), other("ann")] == [5, 6, 7, 8]
    assert redis.get(f"{prefix}bob") == b"1"


def test_without_redis_a_process_goes_on_counting_and_warns_once(caplog):
    with socket.socket() as nobody_listens:
        nobody_listens.bind(("127.0.0.1", 0))
        add = adder(Tally(Redis.from_url(f"redis://127.0.0.1:{nobody_listens.getsockname()[1]}")), exact_from=0)
        assert [add("ann"), add("ann"), add("ann")] == [1, 2, 3]
    assert caplog.text.count("out of reach") == 1


def test_counts_are_forgotten_once_their_window_has_ended(wait):
    tally, now = Tally(), int(time.time())
    tally.add("ann", 7, now + 60, exact_from=0)
    wait(seconds=61)
    tally.add("ann", 1, now + 120, exact_from=0)
    assert tally.add("ann", 1, now + 60, exact_from=0) == 1
