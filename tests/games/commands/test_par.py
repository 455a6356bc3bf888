import json
import os
import pty
import subprocess
import sys
from contextlib import suppress

import pytest
from click.testing import CliRunner

from games.commands.par import par
from games.klondike import PRESETS, Deal, replay


def line(number, **fields):
    return json.dumps({"deal": {"pysol": str(number)}, **fields}) + "\n"


def run(data, *arguments):
    result = CliRunner().invoke(par, arguments, input=data, catch_exceptions=False)
    assert result.stderr == ""
    return result.exit_code, [json.loads(line) for line in result.stdout.splitlines()]


def test_each_deal_of_a_file_gets_its_par_and_a_line_that_reaches_it(tmp_path):
    path = tmp_path / "deals.jsonl"
    path.write_text(line(2, note="ignored") + line(1, rules="klondike3"))
    status, [lost, won] = run(None, str(path))
    assert (status, lost["par"], lost["exact"], won["par"], won["exact"]) == (0, 6, True, 52, True)
    assert replay(Deal.from_pysol(2), lost["moves"]).position.cards == 6
    assert replay(Deal.from_pysol(1), won["moves"], PRESETS["klondike3"]).position.won


@pytest.mark.slow
@pytest.mark.parametrize("jobs", ["1", "3"])
def test_a_bad_line_is_reported_by_number_and_the_rest_are_solved(jobs):
    status, answers = run(line(2) + "{\n\n" + line(2, rules="poker") + line(1), "--jobs", jobs)
    assert status == 1
    assert [(answer.get("par"), answer.get("line")) for answer in answers] == [
        (6, None),
        (None, 2),
        (None, 4),
        (52, None),
    ]
    assert '"poker" is not a preset' in answers[2]["detail"]


@pytest.mark.slow
def test_several_jobs_give_the_same_answers_in_the_same_order():
    deals = "".join(line(number) for number in range(1, 251))
    assert run(deals, "--jobs", "2", "--budget", "500") == run(deals, "--budget", "500")


def test_a_par_that_the_budget_could_not_prove_is_not_exact_and_no_failure():
    status, [answer] = run(line(1), "--budget", "10")
    assert (status, answer["exact"]) == (0, False)
    assert 0 < answer["par"] < 52


@pytest.mark.parametrize("option", ["--jobs", "--budget"])
def test_an_option_of_zero_is_refused_by_name(option):
    result = CliRunner().invoke(par, [option, "0"], input=line(1))
    assert (result.exit_code, result.stdout) == (2, "")
    assert option in result.stderr


@pytest.mark.slow
def test_a_terminal_gets_a_progress_bar_and_the_answers_stay_clean(tmp_path):
    path = tmp_path / "deals.jsonl"
    path.write_text(line(2) * 3)
    screen, terminal = pty.openpty()
    command = [sys.executable, "-c", "from games.commands.par import par; par()", path]
    environment = os.environ | {"TERM": "xterm", "TTY_COMPATIBLE": "1", "TTY_INTERACTIVE": "1"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=terminal, env=environment) as process:
        os.close(terminal)
        shown = b""
        with suppress(OSError):  # How Linux says that the other end has closed.
            while chunk := os.read(screen, 4096):
                shown += chunk
        os.close(screen)
        assert [json.loads(answer)["par"] for answer in process.stdout] == [6, 6, 6]
    assert b"3/3" in shown


def test_numba_is_not_loaded_until_a_deal_is_solved():
    check = "import sys, games.commands.par; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
