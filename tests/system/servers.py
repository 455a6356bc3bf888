"""Real servers on scratch data, for system tests, browser tests and benchmarks.

    with Server() as server:                                # embedded
    with Server(postgres=True, broker="rabbitmq") as server:

PostgreSQL is the one in DATABASE_URL, where each server gets a database of its own. Redis and RabbitMQ are those
in TEST_REDIS_URL and TEST_RABBITMQ_URL, by default on this machine, where each server gets a namespace.
TEST_VEGAS names an installed `vegas` command to test in place of this checkout.
"""

import atexit
import os
import re
import secrets
import shutil
import socket
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import ExitStack, closing, suppress
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

import kombu
import psutil
import psycopg
import pytest
import redis
import urllib3

from tests.system.client import PATIENCE, Client, wait_until

INSTALLED = os.environ.get("TEST_VEGAS")
VEGAS = [INSTALLED] if INSTALLED else [sys.executable, "-m", "vegas"]
POSTGRES_URL = os.environ.get("DATABASE_URL", "")
REDIS_URL = os.environ.get("TEST_REDIS_URL", "redis://127.0.0.1:6379/0")
BROKER_URLS = {"redis": REDIS_URL, "rabbitmq": os.environ.get("TEST_RABBITMQ_URL", "amqp://127.0.0.1:5672//")}
#: The solver is compiled once, for the tests and every server that they start.
COMPILED = str(Path(tempfile.gettempdir(), f"vegas-compiled-{os.getuid()}"))

QUIET = {"VEGAS_THROTTLE": "off", "VEGAS_POOL_SIZE": "0"}

needs_postgres = pytest.mark.skipif(not POSTGRES_URL, reason="needs PostgreSQL, Redis and RabbitMQ: set DATABASE_URL")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def bare_environment():
    """This process's environment, without anything that configures a server."""
    ours = ("VEGAS_", "CELERY_", "_MP_FORK_", "DJANGO_", "DATABASE_URL", "CACHE_URL", "EMAIL_URL", "PROMETHEUS_")
    environment = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    # Or each of the many processes that the tests start would compile the project again.
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    return environment


def is_running(process):
    with suppress(psutil.NoSuchProcess):
        # A process shows as a zombie once its first thread has ended, while the others still hold its sockets.
        return process.is_running() and (process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1)
    return False


class Server:
    """`vegas serve`, without rate limits or a pool of deals unless `env` asks. It may be stopped and started again.

    `args` follow `vegas serve`. `with Server()` starts it, from a copy of a migrated database.
    For one that has no data and has not started, wrap it in `contextlib.closing`.
    """

    def __init__(self, *, postgres=False, broker="redis", env=None, args=("--processes", "1")):
        self.folder = Path(tempfile.mkdtemp(prefix="vegas-server-"))
        self.data_dir, self.port, self.args = self.folder / "data", free_port(), list(args)
        self.url = f"http://127.0.0.1:{self.port}"
        self.env = bare_environment() | {"VEGAS_DATA_DIR": str(self.data_dir), **QUIET}
        self.env.setdefault("NUMBA_CACHE_DIR", COMPILED)
        self.process, self._database, self._has_run = None, None, False
        self._cleanup = ExitStack()
        self._cleanup.callback(shutil.rmtree, self.folder, ignore_errors=True)
        if postgres:
            self._use_services(BROKER_URLS[broker])
        self.env |= env or {}

    def __enter__(self):
        try:
            if "DATABASE_URL" not in self.env and not self.data_dir.exists():
                self.data_dir.mkdir(mode=0o700)
                (self.data_dir / "vegas.sqlite3").write_bytes(_migrated_sqlite())
            elif self._database and not self._has_run:
                _administer(f"DROP DATABASE {self._database}")
                _administer(f"CREATE DATABASE {self._database} TEMPLATE {_migrated_postgres()}")
            return self.start()
        except BaseException:
            self.close()
            raise

    def __exit__(self, *error):
        self.close()

    def start(self):
        self.process = self.spawn("serve", "--port", str(self.port), *self.args)
        self.wait_until_ready(self.process)
        return self

    def stop(self):
        """Stop it as an operator would, and return its exit status."""
        return _end(self.process)

    def close(self):
        """End every process, and delete the data."""
        self._cleanup.close()

    def spawn(self, *arguments, env=None):
        """Start any `vegas` command on this server's settings and log. It is ended by `close`."""
        with (self.folder / "log").open("ab") as log:
            process = subprocess.Popen(
                **self._command(arguments, env), stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )
        self._cleanup.callback(_end, process)
        return process

    def run(self, *arguments, check=True, env=None, **options):
        """Run any `vegas` command on this server's settings, to its end."""
        options = {"capture_output": True, "text": True, "timeout": 10 * PATIENCE, **options}
        done = subprocess.run(**self._command(arguments, env), **options)
        assert not check or done.returncode == 0, f"{done.stdout}\n{done.stderr}"
        return done

    def manage(self, *arguments):
        """The output of a Django command, such as `manage("shell", "-v0", "-c", code)`."""
        return self.run("manage", *arguments).stdout

    def client(self):
        return Client(self.url)

    def player(self, username=None):
        return self.client().register(username)

    @property
    def log(self):
        return (self.folder / "log").read_text(errors="replace")

    @property
    def admin_password(self):
        """Of the user `admin`."""
        return re.search(r"Password +(\S+)", self.log)[1]

    def role(self, name):
        """The psutil.Process of web, worker, solver or beat, once one runs. Its Python children do the work."""

        def running():
            pids = re.findall(rf"Started {name} as process (\d+)", self.log)
            with suppress(psutil.NoSuchProcess):  # it has ended, and the next has yet to start
                return pids and is_running(process := psutil.Process(int(pids[-1]))) and process

        return wait_until(running, what=f"the {name} process")

    def processes(self):
        """Everything below the supervisor."""
        return psutil.Process(self.process.pid).children(recursive=True)

    def is_ready(self):
        with suppress(urllib3.exceptions.HTTPError):
            return self.client().get(f"{self.url}/healthz").status == 200
        return False

    def wait_until_ready(self, process):
        try:
            wait_until(lambda: process.poll() is not None or self.is_ready(), what="the server to be ready")
            assert process.poll() is None, "The server ended as it started"
        except AssertionError as error:
            error.add_note(self.log[-6000:])
            raise

    def _command(self, arguments, env):
        self._has_run = True
        return {"args": [*VEGAS, *arguments], "env": self.env | (env or {}), "cwd": self.folder if INSTALLED else None}

    def _use_services(self, broker_url):
        assert POSTGRES_URL, "Set DATABASE_URL to a PostgreSQL server on which databases may be created."
        name = self._database = f"vegas_test_{secrets.token_hex(6)}"
        _administer(f"CREATE DATABASE {name}")
        self._cleanup.callback(_administer, f"DROP DATABASE {name} WITH (FORCE)")
        self._cleanup.callback(_forget_namespace, name, broker_url)
        parts = urlsplit(POSTGRES_URL)
        self.env |= {
            "DATABASE_URL": f"{parts.scheme}://{parts.netloc}/{name}?{parts.query}".removesuffix("?"),
            "CELERY_BROKER_URL": broker_url,
            "CACHE_URL": REDIS_URL,
            "VEGAS_NAMESPACE": name,
        }


@cache
def _migrated_sqlite():
    with closing(Server()) as server:
        server.run("migrate")
        with closing(sqlite3.connect(server.data_dir / "vegas.sqlite3")) as database:
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        return (server.data_dir / "vegas.sqlite3").read_bytes()


@cache
def _migrated_postgres():
    server = Server(postgres=True)
    atexit.register(server.close)
    server.run("migrate")
    return server._database


def _end(process):
    process.terminate()
    try:
        return process.wait(PATIENCE)
    finally:
        process.kill()


def _administer(statement):
    with psycopg.connect(POSTGRES_URL, autocommit=True) as connection:
        connection.execute(statement)


def _forget_namespace(name, broker_url):
    if broker_url.startswith("amqp"):
        with kombu.Connection(broker_url) as connection:
            for queue in (name, f"{name}.solver"):
                connection.default_channel.queue_delete(queue)
                connection.default_channel.exchange_delete(queue)
    with redis.Redis.from_url(REDIS_URL) as store:
        for key in store.scan_iter(f"*{name}*", count=1000):
            store.delete(key)
