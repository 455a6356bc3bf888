from contextlib import closing
from pathlib import Path

import pytest

from tests.system.servers import POSTGRES_URL, Server

HERE = Path(__file__).parent


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(HERE):
            item.add_marker("system")
        if item.path.is_relative_to(HERE / "browser"):
            item.add_marker("browser")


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
