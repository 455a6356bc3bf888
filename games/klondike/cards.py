"""A card is its two-letter code, such as "AS" or "TD"."""

from typing import TypeAlias

from games.klondike.errors import Malformed, quote

Card: TypeAlias = str

RANKS = "A23456789TJQK"
SUITS = "CDHS"
DECK: tuple[Card, ...] = tuple(rank + suit for rank in RANKS for suit in SUITS)

RANK: dict[Card, int] = {card: RANKS.index(card[0]) + 1 for card in DECK}
IS_RED: dict[Card, bool] = {card: card[1] in "DH" for card in DECK}

#: The cards that a card may be built on in a column.
PARENTS: dict[Card, tuple[Card, ...]] = {
    card: tuple(other for other in DECK if RANK[other] == RANK[card] + 1 and IS_RED[other] != IS_RED[card])
    for card in DECK
}
#: The card that must be home before a card can follow it. Aces have none.
PREDECESSOR: dict[Card, Card] = {card: RANKS[RANK[card] - 2] + card[1] for card in DECK if RANK[card] > 1}

_SUIT_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0e\ufe0f")


def respell(text: str) -> str:
    """Write typed cards as their codes: any case, "10" for "T", symbols for suits."""
    return text.upper().translate(_SUIT_SYMBOLS).replace("10", "T")


def read_card(text: object) -> Card:
    if isinstance(text, str) and (card := respell(text).strip()) in RANK:
        return card
    raise Malformed(f"{quote(text)} is not a card. Write a rank ({RANKS}) and a suit ({SUITS}), like TD.")
