"""What is checked and made before the roles start."""

import logging
import re
import secrets
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from itertools import chain, count
from urllib.parse import unquote

from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.cache import CacheHandler
from django.core.management import call_command
from django.db import Error, connection, connections

from vegas.celery import app
from vegas.config import environment as env
from vegas.db.locks import exclusive
from vegas.server import database_checks

logger = logging.getLogger(__name__)

_BAD_CERTIFICATE = re.compile(r"CERTIFICATE_VERIFY_FAILED\] certificate verify failed: (.*?)\.? \(_ssl")
_PASSWORD = re.compile(r"://[^:/@]*:([^/@]+)@")


class UntrustedCertificate(env.CannotStart):
    """Unlike an outage, this does not pass by itself."""


def reach_database() -> None:
    """Enough for a backup, which is the way out of a database that `check_database` refuses."""
    with _reaching_database():
        connection.ensure_connection()


def check_database() -> None:
    with _reaching_database():
        if connection.vendor == "sqlite":
            database_checks.check_sqlite()
        else:
            database_checks.check_postgresql(connections["default"])
        connection.ensure_connection()


def check_broker_and_cache() -> None:
    _check_broker()
    _check_cache()


def check_broker_certificate() -> None:
    _check_certificate("CELERY_BROKER_URL", _check_broker)


def warn_of_certificates() -> None:
    """For the web role, since play needs neither service."""
    for variable, check in (("CELERY_BROKER_URL", _check_broker), ("CACHE_URL", _check_cache)):
        try:
            _check_certificate(variable, check)
        except UntrustedCertificate as refusal:
            logger.error("%s", refusal.code)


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


def _check_broker() -> None:
    with _reaching("the broker", "CELERY_BROKER_URL"), app.connection_for_write(connect_timeout=5) as broker:
        broker.connect()


def _check_cache() -> None:
    # A request gives up on the cache at once, but a busy machine should still start.
    patient = {**settings.CACHES["default"], "OPTIONS": {"socket_connect_timeout": 5, "socket_timeout": 5}}
    with _reaching("the cache", "CACHE_URL"):
        CacheHandler({"default": patient})["default"].get("reachable")


def _check_certificate(variable: str, check: Callable[[], None]) -> None:
    if env.text(variable).lower().startswith(("rediss:", "amqps:")):
        try:
            check()
        except UntrustedCertificate:
            raise
        except env.CannotStart:
            pass  # an outage, which a role waits out


def _reaching_database() -> AbstractContextManager[None]:
    embedded = connection.vendor == "sqlite"
    return _reaching(f"the database in {settings.DATA_DIR}" if embedded else "the database", "DATABASE_URL")


@contextmanager
def _reaching(service: str, variable: str) -> Iterator[None]:
    # Each client library has errors of its own, and plain TypeErrors for an option that it does not know.
    try:
        yield
    except Exception as error:
        reason, url = first_line(error), env.text(variable)
        if password := _PASSWORD.search(url):
            reason = reason.replace(password[1], "***").replace(unquote(password[1]), "***")
        if fault := _BAD_CERTIFICATE.search(reason):
            raise UntrustedCertificate(
                f"Cannot trust the certificate of {service} at {variable}: {fault[1]}. Use the host name on the "
                "certificate, and add ?ssl_ca_certs=/path/to/ca.pem to the URL for a private authority. To go on "
                "without checking the name, add ?ssl_check_hostname=false, or without any check, ?ssl_cert_reqs=none."
            ) from None
        raise env.CannotStart(f"Cannot reach {service}{f' at {variable}' if url else ''}: {reason}") from None


def first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0] or type(error).__name__
