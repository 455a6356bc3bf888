"""Dealing the unseen cards again at random, onto the solver's board."""

from typing import NamedTuple

import numpy as np

from games.klondike import Card, Position
from games.klondike.moves import COLUMNS, STOCK, WASTE
from games.solver.cardsets import NUMBER
from games.solver.compiler import compiled
from games.solver.states import Array, Board

#: Above these bits, the weight of a column's card counts the cards under it, from 1.
PLACE_BITS = 24
_FOOT = 1 << PLACE_BITS


class Slots(NamedTuple):
    """Where cards were dealt: each column from its foot, then the talon."""

    cards: Array
    #: By slot: the weight on the board of the card that lies there.
    weights: Array
    #: The slots whose card is unseen.
    hidden: Array


def slots_of(position: Position, unseen: list[Card]) -> Slots:
    piles = position.piles
    columns = (position.face_down[column] + piles[column][:1] for column in COLUMNS)
    slots = [(card, depth * _FOOT) for column in columns for depth, card in enumerate(column, 1)]
    slots += [(card, 1 << place) for place, card in enumerate(piles[WASTE] + piles[STOCK][::-1])]
    return Slots(
        np.array([NUMBER[card] for card, _ in slots], np.int64),
        np.array([weight for _, weight in slots], np.int64),
        np.array([slot for slot, (card, _) in enumerate(slots) if card in unseen], np.int64),
    )


@compiled
def deal_again(board: Board, slots: Slots, chance: int) -> int:
    """Shuffle the hidden cards and lay them on the board. Returns the next state of the generator `chance`."""
    cards, hidden = slots.cards, slots.hidden
    for last in range(len(hidden) - 1, 0, -1):
        chance = chance * 6364136223846793005 + 1442695040888963407
        one, other = hidden[last], hidden[(chance >> 32 & 0xFFFFFFFF) * (last + 1) >> 32]
        cards[one], cards[other] = cards[other], cards[one]
    place = 0
    for slot in range(len(cards)):
        card, weight = cards[slot], slots.weights[slot]
        if weight < _FOOT:
            board.talon[place] = 1 << card
            place += 1
        board.under[card] = 1 << cards[slot - 1] if weight > _FOOT else 0
        board.weight[card] = 0 if weight == _FOOT and board.starters >> card & 1 else weight
    return chance
