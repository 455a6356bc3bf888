"""Databases that answer, and on which the server would then fail."""

import sqlite3
from contextlib import closing

from django.db import connection
from django.db.backends.base.base import BaseDatabaseWrapper

from vegas.config import environment as env

#: The first with RETURNING.
_OLDEST_SQLITE = (3, 35)
_OTHER_SQLITE = "Use a Python that comes with a later one, such as uv's or conda's, or set DATABASE_URL to PostgreSQL."


def check_sqlite() -> None:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise env.CannotStart(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Vegas needs 3.35 or later. {_OTHER_SQLITE}"
        )
    if not connection.features.supports_json_field:
        raise env.CannotStart(f"This Python's SQLite was built without JSON, which Vegas needs. {_OTHER_SQLITE}")


def check_postgresql(database: BaseDatabaseWrapper) -> None:
    encoding = _ask(database, "SHOW server_encoding")
    if encoding != "UTF8":
        raise env.CannotStart(
            f"The database at DATABASE_URL is encoded in {encoding}, and Vegas needs UTF8. Make one with "
            "createdb --encoding UTF8 --locale C --template template0, and move any data with vegas backup and restore."
        )
    if _ask(database, "SHOW transaction_read_only") == "on":
        raise env.CannotStart(
            "The database at DATABASE_URL is read-only, as a standby is. Name the primary, or list every host."
        )
    if _shares_sessions(database):
        raise env.CannotStart(
            "DATABASE_URL leads to a pooler in transaction or statement mode, which would lose Vegas's locks. "
            "Connect to PostgreSQL directly, or set the pooler to session mode (pool_mode = session in PgBouncer)."
        )


def _shares_sessions(database: BaseDatabaseWrapper) -> bool:
    """Such a pooler gives us another session from one query to the next, or lends ours to a second client."""
    which_session = "SELECT pg_backend_pid()"
    with closing(database.copy()) as other:
        other.ensure_connection()
        ours = _ask(database, which_session)
        if _ask(database, which_session) != ours or _ask(other, which_session) == ours:
            return True
        with other.connection.transaction():
            return _ask(other, which_session) == ours or _ask(database, which_session) != ours


def _ask(database: BaseDatabaseWrapper, query: str) -> object:
    with database.cursor() as cursor:
        cursor.execute(query)
        return cursor.fetchone()[0]
