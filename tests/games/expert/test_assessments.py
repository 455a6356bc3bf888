from random import Random

import pytest

from games import expert
from games.expert import assessments
from games.klondike import VEGAS, Deal, IllegalMove, Layout, Position, read_deal
from tests.cases import mostly_slow
from tests.games.klondike.positions import RULE_SETS
from tests.games.wins import EASY, easy_line

FIRST = Deal.from_pysol(1)


def assess(deal, moves, rules=VEGAS):
    return expert.assess(deal, rules, moves, samples=50)


def test_drawing_past_everything_is_full_of_mistakes_and_the_parts_add_up():
    found = assess(FIRST, "AS>F AH>F " + "D " * 24)
    mistakes = [choice for choice in found.choices if choice.mistake]
    assert mistakes
    assert all(choice.cost >= 3 * choice.error and choice.best != choice.played for choice in mistakes)
    assert found.accuracy < 70
    assert found.expected + found.luck + found.play == pytest.approx(2)
    assert not found.looked


def test_stopping_early_is_a_choice_and_a_win_has_none_at_its_end():
    last = assess(read_deal(EASY), easy_line(9)).choices[-1]
    assert (last.move_index, last.played, last.mistake) == (9, "", True)
    assert all(choice.played for choice in assess(read_deal(EASY), easy_line()).choices)


def test_a_move_is_not_blamed_for_cards_that_were_never_seen():
    cards = FIRST.layout.text.split()
    other = Deal(Layout.from_text(" ".join(cards[:32] + cards[:31:-1])))
    assert assess(other, "AS>F D D D D") == assess(FIRST, "AS>F D D D D")


def test_a_look_by_undo_is_told_and_counts_only_from_then_on():
    found = assess(FIRST, "D D D D U U U D")
    assert found.looked
    assert [(choice.move_index, choice.looked) for choice in found.choices] == [(0, False), (7, True)]


def test_only_so_many_turns_of_a_game_are_judged(monkeypatch):
    monkeypatch.setattr(assessments, "MOST_TURNS", 2)
    assert [choice.move_index for choice in assess(FIRST, "D " * 9).choices] == [0, 1]


def test_a_log_of_another_deal_is_refused():
    with pytest.raises(IllegalMove):
        assess(FIRST, "KS>F")


@pytest.mark.parametrize("rules", mostly_slow(RULE_SETS))
def test_any_legal_game_can_be_judged(rules, monkeypatch):
    monkeypatch.setattr(assessments, "_COMPARING_SAMPLES", 20)
    rng, deal = Random(str(rules)), Deal.from_seed(str(rules))
    position = Position(deal.layout, rules)
    log = [position.play(rng.choice(moves)).text for _ in range(120) if (moves := position.legal_moves())]
    found = assess(deal, " ".join(log), rules)
    assert 0 <= found.accuracy <= 100
    assert found.expected + found.luck + found.play == pytest.approx(position.cards)
    for choice in found.choices:
        assert not choice.played or log[choice.move_index] == choice.played.split()[0]
