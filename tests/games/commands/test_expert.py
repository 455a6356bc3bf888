import json
import subprocess
import sys

from click.testing import CliRunner

from games.commands.expert import expert
from games.klondike import PRESETS, Deal, replay


def test_each_deal_gets_cards_and_moves_and_a_bad_line_spoils_no_other():
    data = '{"deal": {"pysol": "1"}, "rules": "vegas3"}\n{\n{"deal": {"pysol": "2"}}\n'
    result = CliRunner().invoke(expert, ["--samples", "10", "--jobs", "2"], input=data, catch_exceptions=False)
    first, bad, second = map(json.loads, result.stdout.splitlines())
    assert (result.exit_code, bad["line"], bad["code"]) == (1, 2, "invalid")
    for answer, number, preset in ((first, 1, "vegas3"), (second, 2, "vegas")):
        position, log, refusal = replay(Deal.from_pysol(number), answer["moves"], PRESETS[preset])
        assert (position.cards, refusal, "U" in log) == (answer["cards"], None, False)
        assert position.cards > 0


def test_numba_is_not_loaded_until_a_deal_is_played():
    check = "import sys, games.commands.expert; sys.exit('numba' in sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)
