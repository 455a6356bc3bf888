import resource
import subprocess
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from tests.system.servers import VEGAS, Server
from vegas.server import open_files

pytestmark = pytest.mark.once


@pytest.fixture
def idle():
    with closing(Server()) as server:
        yield server


def test_hundreds_of_connections_are_served_under_the_default_limit_of_macos(idle):
    open_files.raise_limit()
    ours = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, ours[1]))
    try:
        idle.start()
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, ours)
    with ExitStack() as phones:
        for _ in range(400):
            phone = phones.enter_context(closing(HTTPConnection("127.0.0.1", idle.port, timeout=20)))
            phone.request("GET", "/healthz")
            reply = phone.getresponse()
            assert (reply.status, reply.read()) == (200, b'{"status": "ok"}')


@pytest.mark.parametrize("role", ["serve", "web"])
def test_a_hard_limit_that_is_too_low_gets_one_line(idle, role):
    command = ["sh", "-c", 'ulimit -n 256 && exec "$@"', "sh", *VEGAS, role, "--port", str(idle.port)]
    done = subprocess.run(command, env=idle.env, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "only 256 files" in done.stderr
    assert "LimitNOFILE" in done.stderr
