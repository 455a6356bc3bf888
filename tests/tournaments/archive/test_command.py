import json
import os
import pty
import subprocess
import sys
from contextlib import suppress

import pytest
from click.testing import CliRunner

from tests.tournaments.archive.helpers import VERSION_1, forged, lines_of
from tournaments.archive.command import verify

TEXT = VERSION_1.read_text()
LINES = lines_of(TEXT)


def run(content):
    return CliRunner().invoke(verify, ["-"], input=content)


def test_the_first_released_format_verifies():
    result = CliRunner().invoke(verify, [str(VERSION_1)])
    assert (result.exit_code, result.stderr) == (0, "")
    assert result.stdout.startswith('Verified "Friday", revision 2.\nDeals: 3. Entrants: 6. Games: 9.\nCommitment 1: ')
    assert result.stdout.endswith(f"Digest: {LINES[-1]['digest']}\n")


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.replace("\n", "\n\n").rstrip().encode(),
        "\n".join(json.dumps(line, sort_keys=True) for line in LINES).encode(),
    ],
    ids=["notepad", "powershell", "blank lines", "keys sorted"],
)
def test_how_it_was_saved_makes_no_difference(saved):
    assert run(saved).output == run(TEXT).output


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "Line 1: The file is empty."),
        ('{"status": 404, "code": "not_found"}', "Line 1: This is not the first line of a tournament's archive."),
        (TEXT[:-20], f"Line {len(LINES)}: Not JSON"),
        (TEXT.rsplit("\n", 2)[0], f"Line {len(LINES)}: The file stops before its end line"),
        (TEXT + TEXT, f"Line {len(LINES) + 1}: Nothing may follow the end line"),
        (TEXT.replace('"rank":2', '"rank":1'), "This standing has rank 1, but ranking the games gives 2."),
    ],
    ids=["empty", "an error reply", "cut in a line", "cut between lines", "two in one", "a rank"],
)
def test_it_exits_1_naming_the_first_thing_that_differs(content, message):
    result = run(content)
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr


def test_a_name_cannot_steer_the_terminal():
    lines = forged([{**LINES[0], "name": "Zoë\x9b2J\u202e\ud800"}, *LINES[1:]])
    assert run("\n".join(map(json.dumps, lines))).stdout.startswith(r'Verified "Zoë\x9b2J\u202e\ud800"')


def test_it_shows_progress_on_a_terminal_and_needs_no_django():
    code = "import sys; sys.modules['django'] = None; from tournaments.archive.command import verify; verify()"
    screen, terminal = pty.openpty()
    command, shown = [sys.executable, "-c", code, VERSION_1], b""
    with subprocess.Popen(command, stdout=terminal, stderr=terminal, env=os.environ | {"TERM": "xterm"}) as process:
        os.close(terminal)
        with suppress(OSError):
            while chunk := os.read(screen, 4096):
                shown += chunk
    os.close(screen)
    assert process.returncode == 0
    assert b"Replaying games" in shown


def test_the_manuals_own_code_works_out_the_digests(tmp_path, monkeypatch):
    manual = (VERSION_1.parents[3] / "docs/archive.md").read_text()
    (tmp_path / "friday.jsonl").write_text(TEXT)
    monkeypatch.chdir(tmp_path)
    exec(manual.partition("```python")[2].partition("```")[0], found := {})
    assert found["digest"] == LINES[-1]["digest"]
