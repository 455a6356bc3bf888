"""Databases that the server must refuse at its start, and unusual ones that it must work on."""

import getpass
import os
import secrets
import shutil
import socket
from contextlib import ExitStack, closing, contextmanager, suppress

import psycopg
import pytest
from django.db.utils import ConnectionHandler
from psycopg.conninfo import conninfo_to_dict

from tests.system.faults.services import _Service, reserve_port
from tests.system.scenes import play_a_tournament
from tests.system.servers import POSTGRES_URL, Server, needs_postgres
from vegas.config import connections
from vegas.config.environment import CannotStart
from vegas.server import database_checks

pytestmark = needs_postgres

PGBOUNCER = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
needs_pgbouncer = pytest.mark.skipif(not PGBOUNCER, reason="needs pgbouncer")


class PgBouncer(_Service):
    """In front of the PostgreSQL in DATABASE_URL."""

    def __init__(self, **settings):
        self.settings = settings

    def url(self, database):
        return f"postgres://anyone@127.0.0.1:{self.port}/{database}"

    def prepare(self, cleanup):
        with psycopg.connect(POSTGRES_URL) as direct:
            info = direct.info
            target = f"host={info.host} port={info.port} user={info.user}"
            if info.password:
                target += f" password='{info.password}'"
        settings = {"listen_addr": "127.0.0.1", "listen_port": self.port, "unix_socket_dir": "", "auth_type": "any"}
        lines = [f"{name} = {value}" for name, value in (settings | self.settings).items()]
        (self.folder / "pgbouncer.ini").write_text("\n".join(["[databases]", f"* = {target}", "[pgbouncer]", *lines]))
        if getpass.getuser() == "root":  # which it refuses to run as
            self.options = {"user": "nobody"}
            shutil.chown(self.folder, "nobody")

    def command(self):
        return [PGBOUNCER, "pgbouncer.ini"]

    def stop(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    def answers(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
            return True
        return False


@pytest.fixture
def idle():
    with closing(Server(postgres=True)) as server:
        yield server


def name_of(server):
    return conninfo_to_dict(server.env["DATABASE_URL"])["dbname"]


@pytest.fixture
def refusal(monkeypatch, django_db_blocker):
    """The line with which the database at a URL is refused."""

    def refusal(url):
        monkeypatch.setenv("DATABASE_URL", url)
        database = ConnectionHandler({"default": connections.database(None)})["default"]
        with django_db_blocker.unblock(), closing(database), pytest.raises(CannotStart) as refused:
            database_checks.check_postgresql(database)
        return str(refused.value)

    return refusal


@contextmanager
def database_in(encoding):
    name = f"vegas_test_{secrets.token_hex(6)}"
    with psycopg.connect(POSTGRES_URL, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name} ENCODING '{encoding}' LOCALE 'C' TEMPLATE template0")
        try:
            yield name
        finally:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_a_database_that_is_not_utf8_is_refused(idle, refusal, encoding):
    with database_in(encoding) as name:
        line = refusal(idle.env["DATABASE_URL"].replace(name_of(idle), name))
    assert f"encoded in {encoding}" in line
    assert "createdb --encoding UTF8" in line


def test_a_backup_leads_out_of_a_database_that_is_refused(idle, tmp_path):
    backup = str(tmp_path / "vegas.backup")
    with database_in("SQL_ASCII") as name:
        old = {"DATABASE_URL": idle.env["DATABASE_URL"].replace(name_of(idle), name)}
        idle.run("manage", "migrate", "auth", env=old)
        idle.run("manage", "shell", "-c", "Group.objects.create(name='Zoë ♠')", env=old)
        idle.run("backup", backup, env=old)
    idle.run("restore", backup)
    with psycopg.connect(idle.env["DATABASE_URL"]) as new:
        assert new.execute("SELECT name FROM auth_group WHERE name LIKE 'Zo%'").fetchall() == [("Zoë ♠",)]


def test_a_read_only_database_is_refused_by_a_role_in_one_line(idle):
    with psycopg.connect(POSTGRES_URL, autocommit=True) as admin:
        admin.execute(f"ALTER DATABASE {name_of(idle)} SET default_transaction_read_only = on")
    [line] = idle.run("beat", check=False).stderr.splitlines()
    assert "read-only, as a standby is" in line


@needs_pgbouncer
@pytest.mark.parametrize(
    "options",
    [
        {"pool_mode": "transaction"},
        {"pool_mode": "transaction", "server_round_robin": 1},
        {"pool_mode": "statement"},
    ],
    ids=["transaction", "round robin", "statement"],
)
def test_a_pooler_that_shares_sessions_is_refused(idle, refusal, options):
    with PgBouncer(**options) as pooler:
        url = pooler.url(name_of(idle))
        # As on a pooler that has been in use, several sessions lie ready.
        with ExitStack() as stack, suppress(psycopg.OperationalError):
            for _ in range(3):
                stack.enter_context(psycopg.connect(url)).execute("SELECT 1")
        assert "pool_mode = session" in refusal(url)


@needs_pgbouncer
def test_a_tournament_is_played_through_a_session_pooler_that_is_second_of_two_hosts(idle):
    with PgBouncer(pool_mode="session") as pooler, reserve_port() as down:
        hosts = f"127.0.0.1:{down.getsockname()[1]},127.0.0.1:{pooler.port}"
        idle.env["DATABASE_URL"] = f"postgres://anyone@{hosts}/{name_of(idle)}"
        idle.start()
        play_a_tournament(idle.player(), idle.player())
        assert idle.stop() == 0
