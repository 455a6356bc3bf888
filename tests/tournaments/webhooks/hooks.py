from django.db import connection
from django.test.utils import CaptureQueriesContext

from tournaments.webhooks import outbox, sending
from tournaments.webhooks.models import Delivery


def send_due():
    """What the worker would do about webhooks now."""
    outbox.reader.catch_up(for_seconds=120)
    sending.send_due()


def stored():
    outbox.reader.catch_up(for_seconds=120)
    return Delivery.objects.all()


def at(endpoint, rest=""):
    return f"/webhooks/{endpoint['id']}/{rest}"


def log(owner, endpoint, event=None):
    """An endpoint's deliveries, oldest first."""
    return [row for row in owner.pages(at(endpoint, "deliveries/")) if event in (None, row["event"])][::-1]


def queries(action):
    with CaptureQueriesContext(connection) as made:
        action()
    return [query["sql"] for query in made]
