import doctest
import re
from pathlib import Path

from click.testing import CliRunner

from games import klondike
from games.commands.replay import replay

MANUAL = (Path(__file__).parents[3] / "docs" / "rules.md").read_text(encoding="utf-8")


def test_the_example_in_the_package_docstring_runs():
    failed, attempted = doctest.testmod(klondike)
    assert failed == 0 < attempted


def test_the_library_example_in_the_manual_runs():
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", MANUAL, re.DOTALL))
    failed, attempted = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(examples, {}, "rules", None, 0))
    assert failed == 0 < attempted


def test_the_replay_example_in_the_manual_prints_what_it_shows():
    games, answers = re.search(
        r"\$ cat games.jsonl\n(.*?)\$ vegas replay games.jsonl\n(.*?)```", MANUAL, re.DOTALL
    ).groups()
    assert CliRunner().invoke(replay, input=games).stdout == answers
