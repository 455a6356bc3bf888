"""One game in a stock Firefox, driven by its own Marionette protocol, which Playwright does not speak."""

import json
import os
import shutil
import socket
import subprocess
from contextlib import suppress
from signal import SIGKILL

import pytest

from tests.system.client import PATIENCE, wait_until

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
# The server has a numeric address, so Firefox can reach it and none of Mozilla's.
PREFERENCES = {"marionette.port": 0, "network.dns.disabled": True, "ui.prefersReducedMotion": 1}

pytestmark = [pytest.mark.once, pytest.mark.browser, pytest.mark.skipif(not FIREFOX, reason="needs Firefox on PATH")]


class Marionette:
    """Each message is its length, a colon and JSON."""

    def __init__(self, wire):
        self.wire = wire
        self._read()
        patience = PATIENCE * 1000
        self.send("NewSession", timeouts={"implicit": patience, "pageLoad": patience, "script": patience})

    def _read(self):
        length = b"".join(iter(lambda: self.wire.read(1) or b":", b":"))
        return json.loads(self.wire.read(int(length)))

    def send(self, command, **parameters):
        message = json.dumps([0, 0, f"WebDriver:{command}", parameters]).encode()
        self.wire.write(b"%d:%s" % (len(message), message))
        self.wire.flush()
        _, _, error, result = self._read()
        assert not error, error
        return result

    def find(self, xpath):
        """Waits for it."""
        [id] = self.send("FindElement", using="xpath", value=xpath)["value"].values()
        return id

    def press(self, label, within=""):
        self.send("ElementClick", id=self.find(f"{within}//button[.='{label}' or @aria-label='{label}']"))


@pytest.fixture
def firefox(tmp_path):
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in PREFERENCES.items())
    (tmp_path / "user.js").write_text("".join(lines))
    command = [FIREFOX, "--headless", "--marionette", "--no-remote", "--profile", tmp_path]
    with subprocess.Popen(command, env=os.environ | {"HOME": str(tmp_path)}, start_new_session=True) as process:
        try:
            announced = tmp_path / "MarionetteActivePort"
            port = wait_until(lambda: announced.exists() and announced.read_text(), what="Firefox to start")
            with socket.create_connection(("127.0.0.1", int(port)), 2 * PATIENCE) as line, line.makefile("rwb") as wire:
                yield Marionette(wire)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, SIGKILL)


def test_a_newcomer_goes_from_a_link_to_a_result(server, firefox):
    invite = server.player().post("/challenges/", {"deals": [{"pysol": "1"}]}, expect=201)["invite_url"]
    firefox.send("Navigate", url=invite)
    firefox.send("ElementSendKeys", id=firefox.find("//input[@name='name']"), text="Ann")
    firefox.press("Play")
    firefox.press("ace of spades, column 7")
    firefox.find("//button[@aria-label='jack of spades, column 7']")
    firefox.press("Finish")
    firefox.press("Finish game", within="//dialog")
    firefox.find("//p[@class='amount' and .='−$47']")
