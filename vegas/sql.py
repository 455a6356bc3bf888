"""Plain SQL for the few statements that every move runs."""

from django.db import connection
from django.db.backends.postgresql.base import ServerBindingCursor
from django.db.backends.utils import CursorWrapper


def prepared_cursor() -> CursorWrapper:
    """Django's cursor, except that PostgreSQL plans each statement once for a connection and not on every call."""
    if connection.vendor != "postgresql":
        return connection.cursor()
    connection.ensure_connection()
    # The ORM's own cursors bind values on the client, so this changes nothing for them.
    connection.connection.prepare_threshold = 0
    wrap = connection.make_debug_cursor if connection.queries_logged else connection.make_cursor
    with connection.wrap_database_errors:
        return wrap(ServerBindingCursor(connection.connection))  # type: ignore[call-arg, arg-type]
