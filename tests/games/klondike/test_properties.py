"""Seeded random games, held against the naive rules."""

import random

import pytest

from games.klondike import DECK, IllegalMove, hint, play_moves, snapshot, view
from games.klondike.moves import MOVES, UNDO
from tests.cases import mostly_slow
from tests.games.klondike import naive
from tests.games.klondike.positions import RULE_SETS, dealt, wander, with_unseen_cards_shuffled

pytestmark = pytest.mark.parametrize("rules", mostly_slow(RULE_SETS), ids=str)


@pytest.fixture
def rng(rules):
    return random.Random(str(rules))


def answer(position, move):
    """The refusal's text and reason, or None if the move would be accepted."""
    try:
        position.copy().play(move)
    except IllegalMove as illegal:
        return str(illegal), illegal.reason
    return None


def some_positions(rules, rng, **options):
    for position in wander(dealt(rules, rng), rng, 150, **options):
        if position.move_count % 15 == 0:
            yield position


def test_every_move_has_the_effect_or_the_refusal_that_the_naive_rules_give(rules, rng):
    every_move = list(MOVES.values())
    for _ in range(3):
        position = dealt(rules, rng)
        game = naive.Game(rules, naive.Table.of(position))
        for _ in range(400):
            legal = position.legal_moves()
            assert sorted(move.text for move in legal) == sorted(game.legal_moves())
            near_misses = [move for move in every_move if legal and move.card == legal[len(legal) // 2].card]
            move = rng.choice(rng.choice([legal, legal, near_misses, every_move]) or every_move)
            refused, expected = play_moves(position, [move]).refusal, None
            try:
                game = game.play(move.text)
            except naive.Refused as refusal:
                [expected] = refusal.args
            assert (refused and refused.reason) == expected
            assert (naive.Table.of(position), position.cards) == (game.table, game.table.cards)


def test_there_are_always_52_distinct_cards(rules, rng):
    for position in wander(dealt(rules, rng), rng, 300):
        assert sorted(card for pile in position.piles + position.face_down for card in pile) == sorted(DECK)


def test_undo_restores_the_position_or_is_refused(rules, rng):
    for position in some_positions(rules, rng):
        for move in set(position.legal_moves()) - {UNDO}:
            undone, _, refused = play_moves(position.copy(), [move, UNDO])
            if refused:
                assert refused.reason == "no_undo"
                assert rules.undo != "unlimited"
            else:
                assert naive.Table.of(undone) == naive.Table.of(position)
                assert (undone.trail, undone.legal_moves()) == (position.trail, position.legal_moves())


def test_legal_moves_are_exactly_those_accepted_and_a_refusal_changes_nothing(rules, rng):
    unnamed = [move for text, move in MOVES.items() if text[-2:] not in naive.PILE_NAMES]
    for position in some_positions(rules, rng):
        legal, before = position.legal_moves(), snapshot(position)
        for move in unnamed:
            refused = play_moves(position.copy() if move in legal else position, [move]).refusal
            assert (refused is None) == (move in legal)
        assert snapshot(position) == before


def test_the_view_the_errors_and_the_hint_do_not_change_when_unseen_cards_are_swapped(rules, rng):
    for position in some_positions(rules, rng, undo=False):
        other = with_unseen_cards_shuffled(position, rng)
        assert (view(other) == view(position)) != rules.thoughtful
        assert hint(other) == hint(position)
        for move in rng.sample(list(MOVES.values()), 100):
            assert answer(other, move) == answer(position, move)


def test_the_count_of_lines_four_moves_deep_is_the_naive_count(rules, rng):
    def count(position, depth):
        moves = position.legal_moves()
        if depth == 1:
            return len(moves)
        return sum(count(play_moves(position.copy(), [move]).position, depth - 1) for move in moves)

    def count_naively(game, depth):
        moves = game.legal_moves()
        return len(moves) if depth == 1 else sum(count_naively(game.play(move), depth - 1) for move in moves)

    position = dealt(rules, rng)
    assert count(position, 4) == count_naively(naive.Game(rules, naive.Table.of(position)), 4) > 0
