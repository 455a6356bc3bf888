"""Deals, solutions and verdicts from other programs."""

import pytest

from games.klondike import is_dead, read_deal, read_rules, replay
from tests.vectors import vectors


def replayed(row):
    return replay(read_deal(row["deal"]), row["moves"], read_rules(row["rules"]))


def test_deals_are_laid_out_as_elsewhere():
    for row in vectors("deals"):
        assert read_deal(row["deal"]).layout.as_json() == row["layout"], row["deal"]


@pytest.mark.parametrize("name", ["wins", "endings"])
def test_games_replay_to_their_results(name):
    for row in vectors(name):
        position, _, refusal = replayed(row)
        assert refusal is None, row
        assert (position.cards, position.score, is_dead(position)) == (row["cards"], row["score"], row["dead"]), row


def test_illegal_moves_are_refused_for_the_right_reason():
    for row in vectors("refusals"):
        refusal = replayed(row).refusal
        assert (refusal.move_index, refusal.reason) == (row["move_index"], row["reason"]), row
