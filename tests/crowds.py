"""Big fields, made quickly."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from tournaments import attempts, entries
from vegas.accounts.models import User
from vegas.accounts.signup import new_guest


def crowd(event, size):
    """That many more entrants, each with a game started on deal 1."""
    people = User.objects.bulk_create(new_guest(f"Guest {n}") for n in range(size))
    entries.enter(event["id"], [person.pk for person in people], by=None)
    for person in people:
        attempts.start_attempt(person, event["id"], 1)
    return people


def statements(call):
    with CaptureQueriesContext(connection) as captured:
        call()
    return len(captured)
