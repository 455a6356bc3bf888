import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from games.commands.lines import MAX_LINE_LENGTH, MAX_NESTING
from games.commands.replay import replay

GAME = '{"deal": {"pysol": "1"}, "moves": "A♠>F AH>F D"}'
RESULT = {"cards": 2, "score": -42, "won": False, "dead": False}


def run(data, *arguments):
    result = CliRunner().invoke(replay, arguments, input=data, catch_exceptions=False)
    return result.exit_code, [json.loads(line) for line in result.stdout.splitlines()]


def with_field(text):
    return f"{GAME[:-1]}, {text}}}"


def test_each_line_of_a_file_gets_its_result_and_other_keys_are_ignored(tmp_path):
    path = tmp_path / "games.jsonl"
    path.write_text("\n".join([with_field('"by": "Ann"'), with_field('"rules": "klondike"')]), encoding="utf-8")
    assert run(None, str(path)) == (0, [RESULT, RESULT | {"score": 0}])


def test_no_lines_is_no_failure():
    assert run("") == (0, [])


def test_an_illegal_move_is_named_and_later_lines_are_still_answered():
    code, (failure, result) = run('\n{"deal": {"pysol": 1}, "moves": ["D", "r"]}\n' + GAME)
    assert (code, result) == (1, RESULT)
    assert failure.pop("detail").startswith("R cannot be played")
    assert failure == {"line": 2, "code": "illegal_move", "move_index": 1, "move": "R", "reason": "no_redeal"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(encoding, newline):
    assert run(newline.join([GAME, " ", f"\ufeff{GAME}\t", ""]).encode(encoding)) == (0, [RESULT, RESULT])


BAD_LINES = {
    "Not JSON at column 9": '{"deal":',
    "one JSON object, not a list": "[]",
    "needs a deal": '{"moves": ""}',
    "needs moves": '{"deal": {"seed": 1}, "move": "D"}',
    "is not a move": '{"deal": {"seed": 1}, "moves": "9H>8"}',
    "is not a preset": with_field('"rules": "spider"'),
    '"moves" is given more than once': with_field('"moves": ""'),
    "more than 640 digits": with_field('"n": ' + "9" * 5000),
    "more than 32 deep": with_field('"n": ' + "[" * MAX_NESTING + "]" * MAX_NESTING),
    "nests lists and objects": "[" * 100_000,
    "longer than 2,000,000": " " * (2 * MAX_LINE_LENGTH + 10) + GAME,
    "Save the file as UTF-8": '{"deal": {"seed": "caf\udce9"}, "moves": ""}',
}


@pytest.mark.parametrize("cause", BAD_LINES)
def test_a_bad_line_names_its_cause_and_spoils_no_other(cause):
    code, (before, failure, after) = run(f"{GAME}\n{BAD_LINES[cause]}\n{GAME}".encode(errors="surrogateescape"))
    assert (code, before, after) == (1, RESULT, RESULT)
    assert (failure["line"], failure["code"]) == (2, "invalid")
    assert cause in failure["detail"]


def test_a_line_right_at_the_limits_is_read():
    line = with_field('"n": ' + "[" * (MAX_NESTING - 1) + "]" * (MAX_NESTING - 1)).ljust(MAX_LINE_LENGTH)
    assert run(f"{line}\r\n{GAME}") == (0, [RESULT, RESULT])


def test_a_pipe_is_answered_line_by_line_without_django():
    program = "import sys; sys.modules['django'] = None; from games.commands.replay import replay; replay()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", program], encoding="utf-8", **pipes) as process:
        for _ in range(2):
            print(GAME, file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline()) == RESULT
    assert process.returncode == 0
