from hashlib import sha256

import pytest

from games.klondike import DECK, Deal, Layout, Malformed, read_deal


def test_a_seed_sorts_the_cards_by_hash_and_deals_them_in_rows():
    deck = sorted(DECK, key=lambda card: sha256(f"friday night:{card}".encode()).hexdigest())
    layout = Deal.from_seed("friday night").layout
    assert [column[row] for row in range(7) for column in layout.tableau[row:]] == deck[:28]
    assert list(layout.stock) == deck[28:]


def test_a_seed_is_taken_in_nfc_and_otherwise_exactly_as_typed():
    assert Deal.from_seed("cafe\u0301") == Deal.from_seed("caf\xe9")
    assert len({Deal.from_seed(seed).layout for seed in ("a", "A", "a ")}) == 3


def test_an_integer_seed_means_its_decimal_text():
    assert read_deal({"seed": 42}) == read_deal({"seed": "42"})


def test_pysol_game_one_is_dealt_from_the_deck_of_microsoft_freecell_game_one():
    tableau = Deal.from_pysol(1).layout.tableau
    assert [column[0] for column in tableau[:0:-1]] == ["JD", "2D", "9H", "JC", "5D", "7H"]


def test_a_pysol_number_is_always_written_as_a_string():
    assert read_deal({"pysol": 10**20 - 1}).as_json() == {"pysol": "9" * 20}


@pytest.mark.parametrize("deal", [Deal.from_seed("♠"), Deal.from_pysol(32_000), Deal(Deal.from_seed(1).layout)])
def test_a_deal_reads_back_from_its_json_and_a_layout_from_its_text(deal):
    assert read_deal(deal.as_json()) == deal
    assert Layout.from_text(deal.layout.text) == deal.layout


@pytest.mark.parametrize(
    ("deal", "cause"),
    [
        ("friday", "A deal is an object"),
        ({}, "exactly one of"),
        ({"seed": "a", "pysol": 1}, "exactly one of"),
        ({"sead": "a"}, '"sead" is not a field'),
        *(({"seed": seed}, "1 to 200 characters") for seed in ("", "x" * 201)),
        *(({"seed": seed}, "text or an integer") for seed in (True, 1.0, None, 10**5000)),
        *(({"seed": seed}, "cannot hold") for seed in ("a\0", "\ud800")),
        *(({"pysol": number}, "whole number from 1") for number in (0, -1, 10**20, True, 1.0, "1e3", "9" * 5000)),
        ({"layout": {"tableau": "KS", "stock": []}}, "needs a tableau"),
        ({"layout": {"tableau": [], "stock": []}}, "7 columns, not 0"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_deal_is_refused_with_its_cause(deal, cause):
    with pytest.raises(Malformed, match=cause):
        read_deal(deal)


@pytest.mark.parametrize(
    ("first_column", "cause"), [(["AS"], "missing QH; repeated AS"), ([], "missing QH"), (["ZZ"], '"ZZ" is not a card')]
)
def test_missing_repeated_or_unknown_cards_are_refused_by_name(first_column, cause):
    layout = Deal.from_pysol(1).layout.as_json()
    layout["tableau"][0] = first_column
    with pytest.raises(Malformed, match=cause):
        read_deal({"layout": layout})


def test_each_column_holds_as_many_cards_as_its_number():
    layout = Deal.from_pysol(1).layout.as_json()
    layout["tableau"][2].append(layout["stock"].pop())
    with pytest.raises(Malformed, match="Column 3 needs 3 cards, not 4"):
        read_deal({"layout": layout})


def test_the_commitment_hashes_the_salt_the_columns_and_the_stock():
    layout = Layout.from_text(" ".join(DECK))
    assert layout.tableau[:3] == (("AC",), ("AD", "AH"), ("AS", "2C", "2D"))
    assert layout.commitment("00ff") == sha256(("00ff:" + " ".join(DECK)).encode()).hexdigest()


def test_printing_a_deal_gives_nothing_away():
    deal = Deal.from_seed("top secret")
    assert "secret" not in repr(deal)
    assert repr(deal.layout.stock[0]) not in repr(deal) + repr(deal.layout)
