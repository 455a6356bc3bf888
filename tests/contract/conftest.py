from contextlib import contextmanager

import pytest
from django.db import transaction
from django.test import override_settings

from tests.contract import world


@contextmanager
def _undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


@pytest.fixture(scope="module")
def _world(django_db_setup, django_db_blocker):
    """Built once for a file, in a transaction around those of its tests. No worker runs, so nothing is sent."""
    with override_settings(MAIL_ENABLED=True, WEBHOOKS_ALLOW_PRIVATE=True), django_db_blocker.unblock(), _undone():
        yield world.build()


@pytest.fixture
def calls(_world, db):
    """A request that succeeds, for each operation."""
    return _world


@pytest.fixture
def undone():
    """`with undone():` leaves the world as it was."""
    return _undone
