"""A fault that a round meets only by luck: Redis stops while every slot of a worker holds a new message."""

import logging
import shutil

import kombu
import pytest

from tests.system.client import PATIENCE
from tests.system.faults.services import Redis
from vegas.config import connections


@pytest.mark.skipif(not shutil.which("redis-server"), reason="starts its own Redis: install redis-server")
@pytest.mark.once
def test_a_worker_takes_more_work_after_redis_stopped_between_a_message_and_its_acknowledgement(monkeypatch, tmp_path):
    with Redis() as redis:
        monkeypatch.setenv("CELERY_BROKER_URL", redis.url)
        url, _, options = connections.broker(tmp_path)
        patient = options | {"socket_connect_timeout": PATIENCE, "socket_timeout": PATIENCE}
        with kombu.Connection(url, transport_options=patient) as broker, broker.SimpleQueue("work") as queue:
            queue.consumer.qos(prefetch_count=1)
            queue.put("first")
            message = queue.get_nowait()
            assert not queue.channel.qos.can_consume()

            redis.stop()
            message.ack_log_error(logging.getLogger(__name__), broker.connection_errors)  # as Celery does
            redis.start()
            assert queue.channel.qos.can_consume()
