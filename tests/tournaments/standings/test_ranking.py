from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tournaments.standings.ranking import RANKINGS, Format, Result, rank

A, B, C = 1, 2, 3


def results(cards):
    return [Result(player, deal, n) for player, row in cards.items() for deal, n in enumerate(row, 1) if n is not None]


def table(format, results):
    return [(row.rank, row.player, row.points) for row in rank(format, results).rows]


@pytest.mark.parametrize(
    ("ranking", "expected"),
    [
        ("total", [(1, A, 119), (2, C, -71), (3, B, -76)]),
        ("matchpoints", [(1, C, 66.67), (2, B, 50), (3, A, 33.33)]),
        ("wins", [(1, A, 1), (2, B, 0), (2, C, 0)]),
        ("par", [(1, C, 69.23), (2, B, 59.55), (3, A, 48.41)]),
    ],
)
def test_the_rule_books_example(ranking, expected):
    cards = {A: [52, 2, 1], B: [5, 6, 5], C: [4, 7, 6]}
    assert table(Format(ranking, 3, pars={1: 52, 2: 7, 3: 6}), results(cards)) == expected


def test_a_field_of_one_has_fifty_matchpoints():
    assert table(Format("matchpoints", 2), results({A: [9, None]})) == [(1, A, 50)]


def test_a_deal_whose_par_is_nothing_gives_everyone_a_hundred():
    assert table(Format("par", 2, pars={1: 0, 2: 10}), results({A: [None, 5]})) == [(1, A, 75)]


def test_points_that_show_alike_are_still_compared_exactly():
    format = Format("par", 100, pars={deal: 51 + deal % 2 for deal in range(1, 101)})
    assert table(format, results({A: [1, 0], B: [0, 1]})) == [(1, B, 0.02), (2, A, 0.02)]


def test_a_tiebreak_counts_deals_played_before_moves():
    played = [Result(A, 1, 5, moves=1), Result(B, 1, 5, moves=90), Result(B, 2, 0, moves=9)]
    assert [row[:2] for row in table(Format("total", 2, "moves"), played)] == [(1, B), (2, A)]


@pytest.mark.parametrize("tiebreak", ["moves", "time"])
def test_under_wins_a_tiebreak_counts_deals_played_then_cards_then_cost(tiebreak):
    played = [Result(A, 1, 2, 2, 2), Result(B, 1, 3, 5, 5), Result(C, 1, 0, 9, 9), Result(C, 2, 0, 9, 9)]
    assert [row[:2] for row in table(Format("wins", 2, tiebreak), played)] == [(1, C), (2, B), (3, A)]
    assert [row[0] for row in table(Format("wins", 2), played)] == [1, 1, 1]


def naive_table(format, results):
    """The rule book, word for word, in fractions."""
    field = sorted({result.player for result in results})
    deals = [deal for deal in range(1, format.deal_count + 1) if deal not in format.void]

    def cost(result):
        return {None: 0, "moves": result.moves, "time": result.microseconds}[format.tiebreak]

    def best(player, deal):
        attempts = [r for r in results if (r.player, r.deal) == (player, deal) and r.cards is not None]
        return max(attempts, key=lambda result: (result.cards, -cost(result)), default=None)

    def cards(player, deal):
        return best(player, deal).cards if best(player, deal) else 0

    def points(player):
        mine = {deal: cards(player, deal) for deal in deals}
        rivals = [other for other in field if other != player]
        if format.ranking == "total":
            return sum(-52 + 5 * n for n in mine.values())
        if format.ranking == "wins":
            return sum(n == 52 for n in mine.values())
        if format.ranking == "par":
            return sum(
                Fraction(100 * n, format.pars[d]) if format.pars[d] else Fraction(100) for d, n in mine.items()
            ) / len(deals)
        won = sum(2 * (cards(rival, d) < n) + (cards(rival, d) == n) for d, n in mine.items() for rival in rivals)
        return Fraction(100 * won, 2 * len(rivals) * len(deals)) if rivals else 50

    def merit(player):
        counted = [best(player, deal) for deal in deals if best(player, deal)]
        by_cards = format.ranking == "wins" and format.tiebreak_counts_cards
        home = sum(result.cards for result in counted) if by_cards else 0
        return (points(player), len(counted), home, -sum(map(cost, counted))) if format.tiebreak else (points(player),)

    def shown(exact):
        return float((Decimal(exact.numerator) / exact.denominator).quantize(Decimal("0.01"), ROUND_HALF_UP))

    return sorted((1 + sum(merit(o) > merit(p) for o in field), p, shown(points(p))) for p in field)


few = st.integers(0, 2)
attempts = st.builds(Result, st.integers(1, 6), st.integers(1, 3), st.sampled_from([None, 0, 1, 2, 11, 52]), few, few)
formats = st.builds(
    Format,
    st.sampled_from(list(RANKINGS)),
    st.just(3),
    st.sampled_from([None, "moves", "time"]),
    st.sets(st.integers(1, 3), max_size=2),
    st.fixed_dictionaries(dict.fromkeys((1, 2, 3), st.sampled_from([0, 11, 13, 52]))),
    st.booleans(),
)


@pytest.mark.slow
@given(formats, st.lists(attempts, max_size=25))
@settings(max_examples=300, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
def test_every_ranking_agrees_with_a_naive_reading_of_the_rules(format, results):
    assert table(format, results) == naive_table(format, results)
