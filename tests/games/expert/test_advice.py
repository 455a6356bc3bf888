import doctest
import os
import subprocess
import sys
from dataclasses import replace
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from games import expert
from games.klondike import PRESETS, VEGAS, Deal, Position, hint, replay
from games.klondike.moves import STOCK
from tests.cases import mostly_slow
from tests.games.klondike.positions import RULE_SETS, dealt, refusal, wander, with_unseen_cards_shuffled

FEW = 20
FIRST = Deal.from_pysol(1)


def advice_in(position):
    return expert.advise(expert.sight_of(position), samples=FEW)


@pytest.mark.parametrize("rules", mostly_slow([rules for rules in RULE_SETS if not rules.thoughtful]))
def test_moving_unseen_cards_changes_no_advice_and_every_line_is_legal(rules):
    rng, moved = Random(str(rules)), 0
    for position in islice(wander(dealt(rules, rng), rng, 90, undo=False), 0, None, 6):
        other, advice = with_unseen_cards_shuffled(position, rng), advice_in(position)
        moved += other.face_down != position.face_down
        assert advice_in(other) == advice
        for value in (advice.best, *advice.others):
            assert refusal(other.copy(), value.moves) is None
    assert moved


def test_a_sight_holds_the_stock_only_once_it_has_been_seen():
    def unseen(moves, preset):
        return len(expert.sight_after(FIRST, PRESETS[preset], moves).unseen())

    assert [unseen(moves, "vegas") for moves in ("", "D D", "D D U U", "AS>F U")] == [45, 43, 43, 44]
    assert (unseen("D " * 8 + "R", "vegas3"), unseen("", "thoughtful")) == (21, 0)
    position = replay(FIRST, "D " * 8 + "R", PRESETS["vegas3"]).position
    assert list(expert.sight_of(position).piles[STOCK]) == position.piles[STOCK]


@pytest.mark.parametrize("rules", mostly_slow(RULE_SETS))
def test_it_plays_a_game_to_its_end_without_undo_and_finds_no_fault_with_it(rules):
    deal = Deal.from_seed(str(rules))
    position = Position(deal.layout, replace(rules, undo="none"))
    log = " ".join(move.text for move in expert.play(position, samples=FEW))
    assert advice_in(position).best.moves == ""
    found = expert.assess(deal, rules, log, samples=FEW)
    assert (found.accuracy, found.play) == (100, 0)
    assert all(choice.played == choice.best for choice in found.choices)


def test_advice_says_what_to_do_and_why():
    advice = advice_in(Position(FIRST.layout))
    assert advice.reason.startswith("Play AS home. It turns a card in column 7. Expect about ")
    assert 1 <= advice.best.cards <= 52
    assert advice.best.error > 0


def test_with_every_card_shown_it_wins_a_deal_that_can_be_won():
    position = Position(FIRST.layout, replace(VEGAS, thoughtful=True))
    list(expert.play(position))
    assert position.won


@pytest.mark.slow
def test_it_gets_more_cards_home_than_the_hints():
    lead = 0
    for seed in range(30):
        mine, theirs = (Position(Deal.from_seed(seed).layout, PRESETS["klondike3"]) for _ in range(2))
        list(expert.play(mine, samples=FEW))
        while move := hint(theirs).move:
            theirs.play(move)
        lead += mine.cards - theirs.cards
    assert lead > 30


def test_the_manuals_examples_run():
    text = (Path(__file__).parents[3] / "docs/expert.md").read_text()
    failed, attempted = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, "expert", None, 0))
    assert (failed, attempted > 0) == (0, True)


_PLAY_AND_JUDGE = """
from games import expert
from games.klondike import Deal, Position
from tests.games.klondike.positions import RULE_SETS

for number, rules in enumerate(RULE_SETS):
    deal = Deal.from_seed(f"bounds {number}")
    log = " ".join(move.text for move in expert.play(Position(deal.layout, rules), samples=20))
    print(expert.assess(deal, rules, log, samples=20).play)
"""


@pytest.mark.slow
@pytest.mark.once
def test_the_compiled_code_stays_within_its_arrays(tmp_path):
    checked = os.environ | {"NUMBA_BOUNDSCHECK": "1", "NUMBA_CACHE_DIR": str(tmp_path)}
    done = subprocess.run([sys.executable, "-c", _PLAY_AND_JUDGE], env=checked, capture_output=True, text=True)
    assert (done.returncode, len(done.stdout.split())) == (0, len(RULE_SETS)), done.stderr
