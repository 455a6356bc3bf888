from django.db import connection
from django.test.utils import CaptureQueriesContext


def at(endpoint, rest=""):
    return f"/webhooks/{endpoint['id']}/{rest}"


def log(owner, endpoint, event=None):
    """An endpoint's deliveries, oldest first."""
    return [row for row in owner.pages(at(endpoint, "deliveries/")) if event in (None, row["event"])][::-1]


def queries(action):
    with CaptureQueriesContext(connection) as made:
        action()
    return [query["sql"] for query in made]
