"""Requests that we did not write: schemathesis makes them from the served schema."""

import json
import os
import subprocess
import sys
from collections import defaultdict
from contextlib import closing

import pytest

from tests.contract.files import ROOT
from tests.system.client import PATIENCE
from tests.system.servers import POSTGRES_URL, Server, bare_environment

PHASES = "examples,fuzzing,stateful"
CHECKS = [
    *("not_a_server_error", "status_code_conformance", "content_type_conformance"),
    *("response_headers_conformance", "response_schema_conformance", "declared_code"),
]
#: Their replies never end.
STREAMS = ["stream_events", "stream_screen_events"]
#: Multiplies the number of requests, for a longer hunt.
EFFORT = int(os.environ.get("TEST_EFFORT", "1"))
CONFIG = f"""
seed = {os.environ.get("TEST_SEED", "1")}
request-timeout = {PATIENCE}
max-redirects = 0
suppress-health-check = ["all"]
warnings = false
cache.enabled = false
auth.auto-signup = false
generation = {{ database = "none", with-security-parameters = false, no-shrink = true }}
phases.fuzzing.generation.max-examples = {6 * EFFORT}
phases.stateful = {{ max-steps = 8, generation.max-examples = {25 * EFFORT}, inference.algorithms = [] }}
"""


@pytest.fixture
def own_server():
    """Its own, since it is left full of nonsense. It is filled by the test client, whose host is `testserver`."""
    with closing(Server(postgres=bool(POSTGRES_URL), env={"VEGAS_ALLOWED_HOSTS": "testserver"})) as server:
        server.manage("migrate")
        yield server


def statuses_seen(server, folder):
    """By operation, in a run that found no fault."""
    fill = "from tests.contract.world import dump; dump()"
    calls = server.run("manage", "shell", "-v0", "-c", fill, env={"VEGAS_PUBLIC_URL": server.url}).stdout
    server.start()  # only now, or its worker would race the filling for closes
    (folder / "calls.json").write_text(calls.splitlines()[-1])
    (folder / "schemathesis.toml").write_text(CONFIG)
    hooks = {"SCHEMATHESIS_HOOKS": "tests.contract.hooks", "PYTHONPATH": str(ROOT), "TEST_WORLD": str(folder)}
    command = ["run", f"{server.url}/api/v1/schema/", "--phases", PHASES, "--checks", ",".join(CHECKS)]
    command += [f"--exclude-operation-id={id}" for id in STREAMS]
    done = subprocess.run(
        [sys.executable, "-c", "from schemathesis.cli import schemathesis; schemathesis()", *command],
        env=bare_environment() | hooks | {"no_proxy": "127.0.0.1", "PYTHONHASHSEED": "0"},
        cwd=folder,
        capture_output=True,
        text=True,
        timeout=10 * PATIENCE * EFFORT,
    )
    print(done.stdout, done.stderr)
    assert done.returncode == 0
    assert "Traceback" not in server.log
    seen = defaultdict(set)
    for line in (folder / "statuses").read_text().splitlines():
        id, status = line.split()
        seen[id].add(int(status))
    return seen


@pytest.mark.timeout(10 * PATIENCE * EFFORT)
def test_no_request_or_chain_of_them_gets_a_500_or_a_reply_outside_the_schema(own_server, tmp_path):
    seen = statuses_seen(own_server, tmp_path)
    every = json.loads((tmp_path / "calls.json").read_bytes()).keys() - {"get_schema", *STREAMS}
    assert seen.keys() >= every
    assert sum(min(statuses) < 300 for statuses in seen.values()) > len(every) / 2
