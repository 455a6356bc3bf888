from contextlib import contextmanager

import pytest
from django.db import transaction

from tests.contract import world


@pytest.fixture
def calls(db, settings):
    """A request that succeeds, for each operation. No worker runs here, so no mail or webhook is sent."""
    settings.MAIL_ENABLED = settings.WEBHOOKS_ALLOW_PRIVATE = True
    return world.build()


@pytest.fixture
def undone():
    """`with undone():` leaves the world as it was."""

    @contextmanager
    def undone():
        with transaction.atomic():
            yield
            transaction.set_rollback(True)

    return undone
