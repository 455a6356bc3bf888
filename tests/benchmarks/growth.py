"""For benchmarks of how a cost grows with a field."""

import os
import time
from contextlib import contextmanager

import django

#: Ten times the field may cost this many times as much.
TARGET = 12


def seconds(call, clock=time.process_time):
    began = clock()
    call()
    return clock() - began


def report(name, sizes, costs):
    ratio = costs[1] / costs[0]
    print(f"{name:24}{costs[0]:8.3f} s for {sizes[0]:,}{costs[1]:9.3f} s for {sizes[1]:,}{ratio:7.1f} times")
    return ratio


@contextmanager
def scratch_database():
    """SQLite, or PostgreSQL with DATABASE_URL. Import models inside it."""
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.test.utils import setup_databases, teardown_databases

    databases = setup_databases(verbosity=0, interactive=False, serialized_aliases=[])
    try:
        yield
    finally:
        teardown_databases(databases, verbosity=0)


def new_players(count):
    from vegas.accounts.models import User

    first = User.objects.count()
    names = (f"player-{number}" for number in range(first, first + count))
    return User.objects.bulk_create((User(username=name, username_key=name) for name in names), batch_size=5000)
