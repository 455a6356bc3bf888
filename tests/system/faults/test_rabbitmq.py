import sys

import pytest

from tests.system.faults import audit, services
from tests.system.faults.faults import RABBITMQ_FAULTS
from tests.system.faults.rounds import play_round
from tests.system.faults.stage import staged
from tests.system.servers import POSTGRES_URL


@pytest.mark.skipif(
    not (sys.platform == "linux" and POSTGRES_URL and services.are_installed() and services.rabbitmq_program()),
    reason="starts its own RabbitMQ: set DATABASE_URL, and install initdb, redis-server and rabbitmq-server",
)
def test_nothing_is_lost_when_rabbitmq_stops_crashes_or_hangs():
    with staged("rabbitmq") as stage:
        evidence = play_round(stage, "short", only=RABBITMQ_FAULTS)
    assert [finding for check in audit.CHECKS for finding in check(evidence)] == []
