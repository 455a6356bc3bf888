import shutil

import pytest

from tests.system.faults.services import Redis
from vegas.config import connections
from vegas.server import startup


@pytest.mark.skipif(not shutil.which("redis-server"), reason="starts its own Redis: install redis-server")
@pytest.mark.once
def test_a_start_waits_longer_for_the_cache_than_a_request_does(monkeypatch, settings):
    with Redis() as redis, redis.client() as client:
        monkeypatch.setenv("CACHE_URL", redis.url)
        monkeypatch.setattr(startup, "_check_broker", lambda: None)
        settings.CACHES = {"default": connections.cache("test")}
        client.client_pause(1000)
        startup.check_broker_and_cache()
        assert client.info("stats")["keyspace_misses"] == 1
