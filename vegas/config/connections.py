"""Settings for the database, cache, broker and mail server, each from its URL or embedded."""

import ssl
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from kombu import Exchange, Queue
from kombu.utils.url import parse_url
from psycopg import ProgrammingError
from psycopg.conninfo import conninfo_to_dict

from vegas.config import environment as env

_REDIS = ("redis", "rediss")
_MAIL_PORTS = {"smtp": 25, "smtp+tls": 587, "smtp+ssl": 465}


def database(folder: Path) -> dict[str, Any]:
    if url := env.url_with_hosts("DATABASE_URL", ("postgres", "postgresql")):
        return _postgresql(url)
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": folder / "vegas.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # Writers queue instead of failing, and an acknowledged move outlives a power cut.
            # On macOS that takes fullfsync, which other systems ignore.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
        },
    }


def _postgresql(url: str) -> dict[str, Any]:
    try:
        options = conninfo_to_dict(url)
    except (ProgrammingError, UnicodeError):
        raise env.CannotStart("DATABASE_URL has an unknown option or a stray % or space.") from None
    if "dbname" not in options:
        raise env.CannotStart("DATABASE_URL must end in the name of a database, like postgres://user@host/vegas.")
    if "," in str(options.get("host", "")):
        # Otherwise the first host that answers is taken, even if it is a standby.
        options.setdefault("target_session_attrs", "read-write")
    return {
        "ENGINE": "django.db.backends.postgresql",
        "NAME": options.pop("dbname"),
        **{part.upper(): options.pop(part, "") for part in ("user", "password", "host", "port")},
        "OPTIONS": {"connect_timeout": 3, "tcp_user_timeout": 10_000, "keepalives_idle": 10, **options},
    }


def cache(namespace: str) -> dict[str, Any]:
    if url := _redis_or("CACHE_URL"):
        return {
            "BACKEND": "django.core.cache.backends.redis.RedisCache",
            "LOCATION": url,
            "KEY_PREFIX": namespace,
            "OPTIONS": {"socket_connect_timeout": 0.25, "socket_timeout": 0.25},
        }
    return {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"}


def broker(folder: Path) -> tuple[str, str | None, dict[str, Any]]:
    """Its URL, transport and transport options."""
    if url := _redis_or("CELERY_BROKER_URL", "amqp", "amqps"):
        # A sender tries once and briefly, since a request may be waiting on it.
        brief = {"max_retries": 0, "socket_connect_timeout": 0.5, "socket_timeout": 1}
        # An acknowledgement that fails to reach Redis would keep its worker's slot for ever, and a nudge needs none.
        options: dict[str, Any] = {**brief, "ack_emulation": False}
        if urlsplit(url).scheme == "amqps":
            options["ssl"] = _amqp_tls(url)
        return url, None, options
    return "localhost", "vegas.server.file_broker:Transport", {"folder": folder / "queues"}


def redis_broker_tls(url: str) -> dict[str, Any] | None:
    """Kombu would check no certificate at all. A URL's own ssl_ options replace these, and check by default."""
    if urlsplit(url).scheme == "rediss":
        return {"ssl_cert_reqs": ssl.CERT_REQUIRED, "ssl_check_hostname": True}
    return None


def _amqp_tls(url: str) -> dict[str, Any]:
    """The ssl_ options of a Redis URL, in the AMQP client's words. It checks a name only if it is given one."""
    try:
        given = parse_url(url).get("ssl")
    except KeyError:
        raise env.CannotStart("CELERY_BROKER_URL takes required or none for ssl_cert_reqs.") from None
    options = {name.removeprefix("ssl_"): value for name, value in given.items()} if isinstance(given, dict) else {}
    if options.pop("check_hostname", True) and options.get("cert_reqs") != ssl.CERT_NONE:
        options.setdefault("server_hostname", urlsplit(url).hostname or "localhost")
    # Never empty, which the client would take for no TLS.
    return {"cert_reqs": ssl.CERT_REQUIRED, **options}


def queues(namespace: str) -> list[Queue]:
    """The code knows a queue by its alias, and the broker by a name in this server's namespace."""
    names = {"vegas": namespace, "vegas.solver": f"{namespace}.solver"}
    return [Queue(name, Exchange(name), routing_key=name, alias=alias) for alias, name in names.items()]


def mail() -> dict[str, Any]:
    """Django's EMAIL_ settings, or none without EMAIL_URL."""
    parts = urlsplit(env.url("EMAIL_URL", _MAIL_PORTS))
    if not parts.scheme:
        return {}
    if not parts.hostname:
        raise env.CannotStart("EMAIL_URL needs a host, like smtp+tls://user:password@mail.example.org.")
    return {
        "EMAIL_HOST": parts.hostname,
        "EMAIL_PORT": parts.port or _MAIL_PORTS[parts.scheme],
        "EMAIL_HOST_USER": unquote(parts.username or ""),
        "EMAIL_HOST_PASSWORD": unquote(parts.password or ""),
        "EMAIL_USE_TLS": parts.scheme == "smtp+tls",
        "EMAIL_USE_SSL": parts.scheme == "smtp+ssl",
        "EMAIL_TIMEOUT": 10,
    }


def _redis_or(name: str, *other_schemes: str) -> str:
    url = env.url(name, (*_REDIS, *other_schemes))
    parts = urlsplit(url)
    if parts.scheme in _REDIS and not (parts.path.strip("/") or "0").isdecimal():
        raise env.CannotStart(f"{name} must end in the number of a Redis database, like redis://host:6379/0.")
    return url
