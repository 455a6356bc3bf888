"""What is checked and made before the roles start."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, count
from urllib.parse import unquote, urlsplit

from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.cache import cache
from django.core.management import call_command
from django.db import Error, connection

from vegas import environment as env
from vegas.celery import app
from vegas.locks import exclusive


def check_database() -> None:
    embedded = connection.vendor == "sqlite"
    with _reaching(f"the database in {settings.DATA_DIR}" if embedded else "the database", "DATABASE_URL"):
        connection.ensure_connection()


def check_broker_and_cache() -> None:
    with _reaching("the broker", "CELERY_BROKER_URL"), app.connection_for_write(connect_timeout=5) as broker:
        broker.connect()
    with _reaching("the cache", "CACHE_URL"):
        cache.get("reachable")


def migrate() -> None:
    """Safe to run from several machines at once."""
    check_database()
    try:
        with exclusive("migrate", wait=True):
            call_command("migrate", interactive=False, verbosity=0)
    except Error as error:
        raise env.CannotStart(f"Cannot migrate the database: {first_line(error)}") from None


def create_first_admin() -> tuple[str, str] | None:
    """Its name and password, unless there is an admin already."""
    users = get_user_model().objects
    with exclusive("first admin", wait=True):
        if users.filter(is_superuser=True).exists():
            return None
        names = chain(["admin"], (f"admin{number}" for number in count(2)))
        name = next(name for name in names if not users.filter(username_key=name).exists())
        password = secrets.token_hex(10)
        users.create_superuser(name, password)
    return name, password


@contextmanager
def _reaching(service: str, variable: str) -> Iterator[None]:
    # Each client library has errors of its own, and plain TypeErrors for an option that it does not know.
    try:
        yield
    except Exception as error:
        reason, url = first_line(error), env.text(variable)
        if password := urlsplit(url).password:
            reason = reason.replace(password, "***").replace(unquote(password), "***")
        raise env.CannotStart(f"Cannot reach {service}{f' at {variable}' if url else ''}: {reason}") from None


def first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0] or type(error).__name__
