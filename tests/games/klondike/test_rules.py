import pytest

from games.klondike import PRESETS, VEGAS, Malformed, read_rules


def test_the_presets_are_those_of_the_manual():
    assert {name: tuple(rules.as_json().values()) for name, rules in PRESETS.items()} == {
        "vegas": (1, 1, "kings", False, "unlimited", "vegas"),
        "vegas3": (3, 3, "kings", False, "unlimited", "vegas"),
        "klondike": (1, None, "kings", False, "unlimited", "win"),
        "klondike3": (3, None, "kings", False, "unlimited", "win"),
        "thoughtful": (1, None, "kings", True, "unlimited", "win"),
    }


def test_fields_override_a_preset_which_is_vegas_unless_named():
    assert read_rules({}) == VEGAS
    assert read_rules({"draw": 3, "passes": 3}) == PRESETS["vegas3"]
    assert read_rules({"preset": "klondike", "draw": 3}) == PRESETS["klondike3"]


@pytest.mark.parametrize("name", PRESETS)
def test_rules_read_back_from_their_json(name):
    assert read_rules(PRESETS[name].as_json()) == read_rules(name)


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ("spider", '"spider" is not a preset'),
        ({"preset": ["vegas"]}, "a list is not a preset"),
        ({"drw": 3}, '"drw" is not a field'),
        *(({"draw": draw}, "draw must be one of 1, 3") for draw in (2, True, 3.0, "3", [])),
        *(({"passes": passes}, "passes must be") for passes in (0, 11)),
        ({"thoughtful": 1}, "false, true, not 1"),
    ],
)
def test_bad_rules_are_refused_with_their_cause(rules, cause):
    with pytest.raises(Malformed, match=cause):
        read_rules(rules)


def test_vegas_pays_five_a_card_less_the_deck_and_klondike_counts_only_a_win():
    assert [VEGAS.score(cards) for cards in (0, 10, 11, 52)] == [-52, -2, 3, 208]
    assert [PRESETS["klondike"].score(cards) for cards in (0, 51, 52)] == [0, 0, 1]
