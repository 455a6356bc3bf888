import os
from datetime import UTC, datetime, timedelta

import pytest
import time_machine

from tests.api import Player
from tests.system.servers import COMPILED
from vegas.http import counters

os.environ.setdefault("NUMBA_CACHE_DIR", COMPILED)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        # A test that is skipped on some condition may be one that waits for PostgreSQL.
        marks = {mark.name for mark in item.iter_markers()}
        if not marks & {"django_db", "system", "skipif"} and "django_db_setup" not in item.fixturenames:
            item.add_marker("once")


@pytest.fixture
def ann(db):
    return Player("ann")


@pytest.fixture
def bob(db):
    return Player("bob")


@pytest.fixture
def cat(db):
    return Player("cat")


@pytest.fixture
def anonymous(db):
    return Player()


@pytest.fixture
def wait():
    """Stops the clock. `wait(minutes=5)` moves it on."""
    with time_machine.travel(datetime.now(UTC), tick=False) as clock:
        yield lambda **delta: clock.shift(timedelta(**delta))


@pytest.fixture
def throttled(settings, wait):
    """Rate limits on, with the clock stopped so that no window ends by chance."""
    settings.THROTTLE = True
    counters.tally.cache_clear()
