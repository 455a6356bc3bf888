import pytest

from games.analysis.near_par import is_unlikely, mark_of
from games.klondike import PRESETS, VEGAS, Deal


@pytest.mark.parametrize(
    ("hits", "marks", "preset", "flagged"),
    [
        (0, 0, "vegas", False),
        (1, 1, "vegas", False),
        (3, 3, "vegas", True),
        (3, 40, "vegas", False),
        (3, 3, "klondike3", False),
        (8, 8, "klondike3", True),
    ],
)
def test_it_takes_more_hits_where_honest_play_has_more_chances(hits, marks, preset, flagged):
    assert is_unlikely(hits, marks, PRESETS[preset]) == flagged


def test_a_deal_has_no_mark_if_the_expert_comes_near_its_par():
    assert [mark_of(Deal.from_pysol(3), VEGAS, 52, cards) for cards in (9, 40, 43)] == [47, 50, None]
