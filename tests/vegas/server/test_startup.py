"""What the machine must offer: a recent SQLite, a disk that syncs, and packages built for it."""

import fcntl
import sqlite3
import sys
import tomllib
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner
from django.db import connection
from packaging.requirements import Requirement

from vegas import cli
from vegas.config import connections
from vegas.config.environment import CannotStart
from vegas.db import disk
from vegas.server import startup

ROOT = Path(__file__).parents[3]


@pytest.mark.skipif(connection.vendor != "sqlite", reason="is about SQLite")
def test_sqlite_before_returning_is_refused(db, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 35, 0))
    startup.check_database()
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(CannotStart, match=r"needs 3\.35 or later\. Use a Python"):
        startup.check_database()


def test_sqlite_asks_for_a_full_sync(tmp_path, monkeypatch):
    monkeypatch.delenv("DATABASE_URL", raising=False)
    settings = connections.database(tmp_path)
    with closing(sqlite3.connect(settings["NAME"])) as database:
        database.executescript(settings["OPTIONS"]["init_command"])
        assert database.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_on_macos_a_file_is_synced_past_the_drives_cache(tmp_path, monkeypatch):
    calls = []
    with (tmp_path / "file").open("w") as file, monkeypatch.context() as mac:
        mac.setattr(sys, "platform", "darwin")
        mac.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
        mac.setattr(fcntl, "fcntl", lambda *arguments: calls.append(arguments))
        disk.sync(file.fileno())
        assert calls == [(file.fileno(), 51)]


def versions_for(lines, system, machine, python):
    markers = {"sys_platform": system, "platform_machine": machine}
    markers |= {"python_version": python, "python_full_version": f"{python}.9"}
    wanted = [Requirement(line) for line in lines if not line.startswith("#")]
    return [(one.name, one.specifier) for one in wanted if not one.marker or one.marker.evaluate(markers)]


@pytest.mark.parametrize(
    ("machine", "ranges_with_wheels"),
    [
        (("linux", "x86_64", "3.15"), {"numpy": ">=2.5", "rpds-py": ">=2026.12"}),
        (("darwin", "arm64", "3.15"), {"numpy": ">=2.5", "rpds-py": ">=2026.12"}),
        (("darwin", "x86_64", "3.13"), {"numba": "<0.63", "llvmlite": "<0.46", "argon2-cffi-bindings": "<26"}),
    ],
)
def test_the_pins_have_wheels_for_the_newest_python_and_for_intel_macs(machine, ranges_with_wheels):
    pins = versions_for((ROOT / "constraints.txt").read_text().splitlines(), *machine)
    for name, allowed in ranges_with_wheels.items():
        [pin] = [str(version).removeprefix("==") for pinned, version in pins if pinned == name]
        assert pin in Requirement(name + allowed).specifier


def test_where_numba_has_no_wheel_it_is_left_out_and_the_start_says_what_to_do(monkeypatch):
    dependencies = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    assert "numba" not in dict(versions_for(dependencies, "darwin", "x86_64", "3.14"))
    monkeypatch.setitem(sys.modules, "numba", None)
    result = CliRunner().invoke(cli.main, ["serve", "--help"])
    assert result.exit_code == 1
    assert "install Vegas with Python 3.13" in result.output
