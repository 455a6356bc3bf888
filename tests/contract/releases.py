"""Data as released versions stored it: a backup, and a recording of what every operation answered on it."""

import gzip
import json
from contextlib import closing
from hashlib import sha256
from pathlib import Path

from tests.system.servers import Server

#: A release adds a pair of files and replaces none.
STORED = Path(__file__).with_name("stored")
ENV = {
    # Links, notices and reset codes are signed, so it must be the same each time.
    "VEGAS_SECRET_KEY": "not a secret " * 5,
    "VEGAS_ALLOWED_HOSTS": "testserver",
    # No worker runs, so nothing is sent.
    "VEGAS_WEBHOOKS_ALLOW_PRIVATE": "on",
    "EMAIL_URL": "smtp://mail.invalid",
}


def in_the_shell(server, function, given=None):
    code = f"from tests.contract.recording import {function}; {function}()"
    printed = server.run("manage", "shell", "-v0", "-c", code, input=json.dumps(given)).stdout
    return json.loads(printed.splitlines()[-1])


def recording_of(backup):
    return json.loads(gzip.decompress(backup.with_suffix(".json.gz").read_bytes()))


def store():
    with closing(Server(env=ENV)) as server:
        server.run("migrate")
        recorded = in_the_shell(server, "record")
        backup = server.run("backup", "-", text=False).stdout
    path = STORED / f"{sha256(backup).hexdigest()[:16]}.backup"
    STORED.mkdir(exist_ok=True)
    path.write_bytes(backup)
    path.with_suffix(".json.gz").write_bytes(gzip.compress(json.dumps(recorded).encode()))
