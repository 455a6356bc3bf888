"""The real settings, with every database connection watched for traps."""

from django.db.backends.signals import connection_created

from tests.system.faults import traps
from vegas.settings import *  # noqa: F403

connection_created.connect(traps.watch)
