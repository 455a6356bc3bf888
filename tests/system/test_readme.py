import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.system.client import PATIENCE

ROOT = Path(__file__).parents[2]


@pytest.mark.skipif(not shutil.which("curl"), reason="needs curl")
def test_the_readmes_calls_play_a_tournament(server):
    script = next(
        block for block in re.findall(r"```sh\n(.*?)```", (ROOT / "README.md").read_text(), re.S) if "curl" in block
    )
    environment = os.environ | {"API": f"{server.url}/api/v1"}
    done = subprocess.run(["sh", "-ec", script], env=environment, capture_output=True, text=True, timeout=PATIENCE)
    assert (done.returncode, done.stderr) == (0, "")
    link, score, closed_early, standings = done.stdout.splitlines()
    assert (link.startswith(f"{server.url}/invite/"), score, closed_early) == (True, "-37", "True")
    table = json.loads(standings)
    assert (table["final"], table["me"]["rank"], table["me"]["points"]) == (True, 1, -37)
