from contextlib import closing
from pathlib import Path

import pytest

from tests.system.servers import POSTGRES_URL, Server

HERE = Path(__file__).parent


def pytest_itemcollected(item):
    item.add_marker("system")
    # This one file is the real server of `make test`.
    if item.path.name != "test_installed.py":
        item.add_marker("slow")
    if item.path.is_relative_to(HERE / "browser"):
        item.add_marker("browser")
        # It meets only pages and routes that other tests try on both databases.
        item.add_marker("once")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    def turn(item):
        if "server" in item.fixturenames:
            return 2  # last, since the shared server keeps running once it has started
        if item.get_closest_marker("system"):
            return 0  # first, so that no run ends with one process in a long test
        return 1

    items.sort(key=turn)


@pytest.fixture(scope="session")
def server():
    """One server for every test that does it no harm: embedded, or on PostgreSQL and Redis with DATABASE_URL."""
    with closing(Server(postgres=bool(POSTGRES_URL))) as server:
        yield server.start()  # with no data, as on a first start


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.failed:
        for name, value in getattr(item, "funcargs", {}).items():
            if isinstance(value, Server) and (value.folder / "log").exists():
                report.sections.append((f"The end of {name}'s log", value.log[-6000:]))
    return report
