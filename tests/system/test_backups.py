import gzip
import json
import stat
from contextlib import closing
from functools import cache
from types import SimpleNamespace

import pytest

from tests.system.client import Client
from tests.system.scenes import play_a_tournament
from tests.system.servers import POSTGRES_URL, Server, needs_postgres


def tables_in(backup):
    """Each table's rows, in no order, since the databases sort text differently."""
    tables = {}
    for line in map(json.loads, gzip.decompress(backup).splitlines()[1:-1]):
        if isinstance(line, dict):
            rows = tables[line["table"]] = set()
        else:
            rows.add(json.dumps(line, sort_keys=True))
    return tables


def save(postgres, folder):
    """A backup taken while the server ran, and the archive of a tournament in it."""
    path = folder / "vegas.backup"
    with Server(postgres=postgres) as server:
        organizer = server.player("Zoë")
        tournament = play_a_tournament(organizer, server.player("ann"))
        archive = organizer.get(f"{tournament}/archive/", expect=200).body
        server.run("backup", str(path))
    return SimpleNamespace(path=path, token=organizer.token, tournament=tournament, archive=archive)


@pytest.fixture(scope="module")
def saved_on(tmp_path_factory):
    return cache(lambda postgres: save(postgres, tmp_path_factory.mktemp("backup")))


@pytest.mark.parametrize(
    ("from_postgres", "postgres"),
    [
        pytest.param(False, False, id="sqlite to sqlite", marks=pytest.mark.once),
        pytest.param(False, True, id="sqlite to postgres", marks=needs_postgres),
        pytest.param(True, False, id="postgres to sqlite", marks=needs_postgres),
        pytest.param(True, True, id="postgres to postgres", marks=needs_postgres),
    ],
)
def test_a_restore_gives_the_same_rows_and_archive_and_play_goes_on(saved_on, from_postgres, postgres):
    saved = saved_on(from_postgres)
    with closing(Server(postgres=postgres)) as server:
        server.run("restore", str(saved.path))
        assert tables_in(server.run("backup", "-", text=False).stdout) == tables_in(saved.path.read_bytes())
        server.start()
        organizer = Client(server.url, saved.token)
        assert organizer.get(f"{saved.tournament}/archive/", expect=200).body == saved.archive
        play_a_tournament(server.player(), server.player())


def test_a_bad_file_restores_nothing_and_nothing_is_ever_overwritten(saved_on):
    saved = saved_on(bool(POSTGRES_URL))
    whole = saved.path.read_bytes()
    lines = gzip.decompress(whole)
    assert stat.S_IMODE(saved.path.stat().st_mode) == 0o600
    with closing(Server(postgres=bool(POSTGRES_URL))) as server:

        def refusal(*arguments, content=b""):
            done = server.run(*arguments, input=content, text=False, check=False)
            assert (done.returncode, done.stderr.count(b"\n")) == (1, 1), done.stderr
            return done.stderr.decode()

        assert "no data here" in refusal("backup", "-")
        assert "still gzipped" in refusal("restore", "-", content=lines)
        later = gzip.compress(lines.replace(b"0001_initial", b"9999_future", 1))
        assert "later version" in refusal("restore", "-", content=later)
        assert "cut short" in refusal("restore", "-", content=whole[:-4])
        server.run("restore", str(saved.path))
        assert "has accounts already" in refusal("restore", "-", content=whole)
        assert "exists already" in refusal("backup", str(saved.path))
    assert saved.path.read_bytes() == whole


@pytest.mark.once
def test_a_backup_of_an_earlier_version_is_restored_and_migrated(tmp_path):
    backup = str(tmp_path / "vegas.backup")
    with closing(Server()) as old, closing(Server()) as new:
        old.manage("migrate", "auth", "0001")
        old.manage("shell", "-v0", "-c", "from django.contrib.auth.models import Group; Group(name='Dealers').save()")
        old.run("backup", backup)
        new.run("restore", backup)
        assert "[ ]" not in new.manage("showmigrations")
        assert new.manage("shell", "-v0", "-c", "print(Group.objects.get(name='Dealers'))") == "Dealers\n"


def test_long_rows_are_restored_and_one_past_the_limit_only_when_asked(tmp_path):
    backup = str(tmp_path / "vegas.backup")
    with closing(Server()) as old, closing(Server()) as new:
        old.manage("migrate", "sessions")
        fill = "for key in 'abc': Session(key, key * 3_000_000, '2100-01-01T00:00Z').save()"
        old.manage("shell", "-c", fill)
        old.run("backup", backup)
        assert "row of over 2 MiB" in new.run("restore", "--max-row-size", "2", backup, check=False).stderr
        new.run("restore", backup)
        sizes = "print([len(row.session_data) for row in Session.objects.all()])"
        assert new.manage("shell", "-v0", "-c", sizes) == "[3000000, 3000000, 3000000]\n"
