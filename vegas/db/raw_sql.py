"""Plain SQL for the few statements that every move runs, and a short way from a row to an instance."""

from collections.abc import Collection
from typing import Any, TypeVar, cast

from django.db import connections
from django.db.backends.postgresql.base import ServerBindingCursor
from django.db.backends.utils import CursorWrapper
from django.db.models.base import Model, ModelState

M = TypeVar("M", bound=Model)


def prepared_cursor() -> CursorWrapper:
    """Django's cursor, except that PostgreSQL plans each statement once for a connection and not on every call."""
    connection = connections["default"]  # once, since each use of `django.db.connection` looks it up again
    if connection.vendor != "postgresql":
        return connection.cursor()
    connection.ensure_connection()
    # The ORM's own cursors bind values on the client, so this changes nothing for them.
    connection.connection.prepare_threshold = 0
    wrap = connection.make_debug_cursor if connection.queries_logged else connection.make_cursor
    with connection.wrap_database_errors:
        return wrap(ServerBindingCursor(connection.connection))  # type: ignore[call-arg, arg-type]


def instance_from_row(model: type[M], fields: dict[str, Any], **related: Model) -> M:
    """A stored row as an instance, made as unpickling makes one, with its other fields deferred.

    `Model.__init__` walks every field and sends two signals, which costs more than playing the move.
    """
    row, state = model.__new__(model), ModelState()
    state.db, state.adding, state.fields_cache = "default", False, related
    vars(row).update(fields, _state=state)
    return row


class QuickToLoad:
    """For a model of which most requests read a row, and which has nothing to do in `__init__`."""

    @classmethod
    def from_db(
        cls, db: str | None, field_names: Collection[str], values: Collection[Any], *, fetch_mode: Any = None
    ) -> Any:
        return instance_from_row(cast(type[Model], cls), dict(zip(field_names, values, strict=True)))
