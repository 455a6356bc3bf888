import pytest

from tests.api import FIRST
from tests.tournaments.desk.admin.panel import Organizer


@pytest.fixture
def olga(db):
    return Organizer("olga")


@pytest.fixture
def otto(db):
    return Organizer("otto")


@pytest.fixture
def root(db):
    return Organizer("root", is_superuser=True)


@pytest.fixture
def event(olga):
    return olga.organize(name="Club night", deals=[FIRST, FIRST], time_limit=600)
