"""Layouts, the three ways to name one, and the commitment to it."""

import random
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Any, Self

from games.klondike.cards import DECK, RANKS, Card, read_card
from games.klondike.errors import Malformed, quote, refuse_unknown_fields

MAX_SEED_LENGTH = 200
MAX_PYSOL_NUMBER = 10**20 - 1
_FIRST_MERSENNE_NUMBER = 32_000

# The column, from 0, that each of the first 28 cards is dealt to.
_SEED_ORDER = [column for row in range(7) for column in range(row, 7)]
_PYSOL_ORDER = [column for row in (1, 2, 3, 4, 5, 6, 0) for column in reversed(range(row, 7))]


@dataclass(frozen=True, slots=True, repr=False)
class Layout:
    """Always a whole deck: columns of 1 to 7 cards, bottom first, and a stock of 24, first drawn first."""

    tableau: tuple[tuple[Card, ...], ...]
    stock: tuple[Card, ...]

    def __post_init__(self) -> None:
        if len(self.tableau) != 7:
            raise Malformed(f"The tableau needs 7 columns, not {len(self.tableau)}.")
        if sorted(self.cards) != _SORTED_DECK:
            raise Malformed(_wrong_cards(self.cards))
        for number, column in enumerate(self.tableau, 1):
            if len(column) != number:
                cards = "1 card" if number == 1 else f"{number} cards"
                raise Malformed(f"Column {number} needs {cards}, not {len(column)}.")

    @classmethod
    def from_text(cls, text: str) -> Self:
        """The inverse of `text`."""
        cards = tuple(text.split())
        return cls(tuple(cards[n * (n - 1) // 2 : n * (n + 1) // 2] for n in range(1, 8)), cards[28:])

    @property
    def cards(self) -> tuple[Card, ...]:
        return sum(self.tableau, ()) + self.stock

    @property
    def text(self) -> str:
        """The 52 cards joined by spaces: the columns, then the stock."""
        return " ".join(self.cards)

    def commitment(self, salt: str) -> str:
        return sha256(f"{salt}:{self.text}".encode()).hexdigest()

    def as_json(self) -> dict[str, Any]:
        return {"tableau": [list(column) for column in self.tableau], "stock": list(self.stock)}


@dataclass(frozen=True, slots=True, repr=False)
class Deal:
    """A layout, with the seed or PySolFC number that gave it. It has no repr, to keep it out of logs."""

    layout: Layout
    seed: str | None = None
    pysol: str | None = None

    @classmethod
    def from_seed(cls, seed: str | int) -> Self:
        text = _read_seed(seed)
        deck = sorted(DECK, key=lambda card: sha256(f"{text}:{card}".encode()).digest())
        return cls(_lay_out(deck, _SEED_ORDER), seed=text)

    @classmethod
    def from_pysol(cls, number: str | int) -> Self:
        game = _read_pysol_number(number)
        return cls(_lay_out(_pysol_deck(game), _PYSOL_ORDER), pysol=str(game))

    def as_json(self) -> dict[str, Any]:
        """The shortest name of this deal, which `read_deal` reads back."""
        if self.seed is not None:
            return {"seed": self.seed}
        if self.pysol is not None:
            return {"pysol": self.pysol}
        return {"layout": self.layout.as_json()}


def read_deal(value: object) -> Deal:
    """Read `{"seed": …}`, `{"pysol": …}` or `{"layout": …}`."""
    if not isinstance(value, Mapping):
        raise Malformed(f'A deal is an object like {{"seed": "friday night"}}, not {quote(value)}.')
    refuse_unknown_fields(value, ("seed", "pysol", "layout"), "a deal")
    if len(value) != 1:
        raise Malformed("Name the deal by exactly one of seed, pysol and layout.")
    if "seed" in value:
        return Deal.from_seed(value["seed"])
    if "pysol" in value:
        return Deal.from_pysol(value["pysol"])
    return Deal(_read_layout(value["layout"]))


def _read_seed(seed: object) -> str:
    if type(seed) is int and abs(seed) < 10**MAX_SEED_LENGTH:
        seed = str(seed)
    if not isinstance(seed, str):
        raise Malformed(f"A seed is text or an integer of up to {MAX_SEED_LENGTH} characters, not {quote(seed)}.")
    # NFC joins at most four characters into one, and is slow on very long runs of accents.
    text = unicodedata.normalize("NFC", seed) if len(seed) <= 4 * MAX_SEED_LENGTH else seed
    if not 1 <= len(text) <= MAX_SEED_LENGTH:
        raise Malformed(f"A seed has 1 to {MAX_SEED_LENGTH} characters, not {len(text)}.")
    if re.search("[\0\ud800-\udfff]", text):
        raise Malformed("A seed cannot hold a NUL character or half of a surrogate pair.")
    return text


def _read_pysol_number(value: object) -> int:
    number = int(value) if isinstance(value, str) and re.fullmatch("[0-9]{1,40}", value.strip()) else value
    if type(number) is not int or not 1 <= number <= MAX_PYSOL_NUMBER:
        raise Malformed(f"A PySolFC game is a whole number from 1 to {MAX_PYSOL_NUMBER}, not {quote(value)}.")
    return number


def _read_layout(value: object) -> Layout:
    if isinstance(value, Mapping):
        refuse_unknown_fields(value, ("tableau", "stock"), "a layout")
    match value:
        case {"tableau": [*columns], "stock": [*stock]} if all(isinstance(c, list | tuple) for c in columns):
            return Layout(tuple(tuple(map(read_card, column)) for column in columns), tuple(map(read_card, stock)))
    raise Malformed("A layout needs a tableau (7 lists of cards) and a stock (a list of 24 cards).")


def _pysol_deck(number: int) -> list[Card]:
    """The deck as PySolFC shuffles it, first dealt first."""
    if number < _FIRST_MERSENNE_NUMBER:
        deck, state = list(DECK), number
        for i in range(51, 0, -1):
            state = (214013 * state + 2531011) % 2**31
            j = state // 65536 % (i + 1)
            deck[i], deck[j] = deck[j], deck[i]
    else:
        deck, generator = [rank + suit for suit in "CSHD" for rank in RANKS], random.Random(number)
        for i in range(51, 0, -1):
            j = int(generator.random() * (i + 1))
            deck[i], deck[j] = deck[j], deck[i]
    return deck[::-1]


def _lay_out(deck: Sequence[Card], order: Sequence[int]) -> Layout:
    tableau: list[list[Card]] = [[] for _ in range(7)]
    for column, card in zip(order, deck, strict=False):
        tableau[column].append(card)
    return Layout(tuple(map(tuple, tableau)), tuple(deck[28:]))


_SORTED_DECK = sorted(DECK)


def _wrong_cards(cards: Iterable[Card]) -> str:
    counts = Counter(cards)
    faults = {
        "missing": [card for card in DECK if not counts[card]],
        "repeated": [card for card in DECK if counts[card] > 1],
        "unknown": [quote(card) for card in counts if card not in DECK],
    }
    listed = "; ".join(f"{fault} {' '.join(names)}" for fault, names in faults.items() if names)
    return f"A layout holds each of the 52 cards once: {listed}."
