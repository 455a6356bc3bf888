"""Sets of cards as bits, so that one operation asks a question of the whole deck.

Each rank has four bits. *Twins*, the two cards of one rank and colour, are neighbours, and the colours
change places at each rank, so the two cards that a card may be built on are always four bits higher.
"""

from collections.abc import Iterable

from games.klondike import Card
from games.solver.compiler import compiled, count

CARDS: tuple[Card, ...] = tuple(
    rank + suit for index, rank in enumerate("A23456789TJQK") for suit in ("DHCS" if index % 2 else "CSDH")
)
NUMBER: dict[Card, int] = {card: number for number, card in enumerate(CARDS)}


def card_set(cards: Iterable[Card]) -> int:
    return sum(1 << NUMBER[card] for card in cards)


DECK = card_set(CARDS)
ACES = 0xF
KINGS = 0xF << 48
# These reach one rank past the kings, where a built king looks for a parent and finds none.
_FIRST_TWINS = 0x55555555555555
_FIRST_COLOURS = 0x33333333333333


@compiled
def twins(cards: int) -> int:
    return (cards & _FIRST_TWINS) << 1 | (cards >> 1) & _FIRST_TWINS


@compiled
def _recoloured(cards: int) -> int:
    return (cards & _FIRST_COLOURS) << 2 | (cards >> 2) & _FIRST_COLOURS


@compiled
def next_home(home: int) -> int:
    """The card that each foundation takes next."""
    return (_recoloured(home) << 4 | ACES) & ~home & DECK


@compiled
def foundation_tops(home: int) -> int:
    return home & ~(_recoloured(home) >> 4)


@compiled
def parents_of(cards: int) -> int:
    return (cards | twins(cards)) << 4 & DECK


@compiled
def bare(face_up: int, built: int) -> int:
    """Both twins wherever the columns hold more of the two than there are cards built on them."""
    load = built << 4
    one_and_no_load = (face_up | face_up >> 1) & ~(load | load >> 1)
    two_and_one_load = face_up & face_up >> 1 & ~(load & load >> 1)
    return ((one_and_no_load | two_and_one_load) & _FIRST_TWINS) * 3


@compiled
def orphans(face_up: int, built: int) -> int:
    """How many built cards have no parent to lie on, and so take up a column each."""
    load = built << 4
    first = (load | load >> 1) & ~(face_up | face_up >> 1)
    second = load & load >> 1 & ~(face_up & face_up >> 1)
    return count(first & _FIRST_TWINS | (second & _FIRST_TWINS) << 1)


@compiled
def never_needed(home: int) -> int:
    """The cards whose children and grandchildren could all go straight home instead of being built on them."""
    ready = home | next_home(home)
    both_ready = (ready & twins(ready)) << 4 | ACES
    return both_ready & (twins(ready) << 8 | 0xFF)
