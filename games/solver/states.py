"""The game as the search plays it: fewer positions and fewer moves than the real one, with the same par.

A run can slide between twins, and between a parent and an empty column where the rules allow, and slide
back. So a state records only that a card is *built*, not on what. Drawing is part of playing the card drawn.
That leaves two *steps* for a card: to go home, or to be built.
"""

from itertools import chain
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from games.klondike import Position
from games.klondike.moves import COLUMNS, FOUNDATIONS, STOCK, WASTE
from games.solver.cardsets import (
    CARDS,
    DECK,
    KINGS,
    NUMBER,
    bare,
    card_set,
    foundation_tops,
    next_home,
    orphans,
)
from games.solver.compiler import compiled, count, highest, lowest

#: A numpy array. Compiled code reads its items as plain integers.
Array: TypeAlias = Any

#: A step is a card's number, plus this if the card goes home.
HOMEWARD = 64
UNLIMITED = 99

# A key holds the talon's places, then the columns' heights, then the foundations' heights.
_TALON_BITS = 24
_COLUMN_BITS = 17
KEY_BITS = _TALON_BITS + _COLUMN_BITS + 16
_HOME_WEIGHTS = tuple(14 ** "CDHS".index(card[1]) << _TALON_BITS + _COLUMN_BITS for card in CARDS[:8])


class Board(NamedTuple):
    """What no step changes."""

    draw: int
    #: The cards that may start an empty column.
    starters: int
    #: The card at each place in the talon (the waste from its bottom, then the stock), as a set of one.
    talon: Array
    #: By card: the face-down card under it, as a set of one or none.
    under: Array
    #: By card: what it adds to the key until it first moves. For a talon card this is its place's bit.
    weight: Array


class State(NamedTuple):
    #: Face-up cards that still lie where they were dealt.
    tops: int
    built: int
    home: int
    #: The places in the talon that still hold their card, and those of them that are in the waste.
    talon: int
    waste: int
    redeals: int
    #: Tells this state from any other on its board, `waste` and `redeals` aside.
    key: int


def board_of(position: Position) -> Board:
    """The board for a position and for all that follow from it."""
    starters = KINGS if position.rules.spaces == "kings" else DECK
    talon, under, weight = np.zeros((3, 64), np.int64)
    for place, card in enumerate(position.piles[WASTE] + position.piles[STOCK][::-1]):
        talon[place], weight[NUMBER[card]] = 1 << NUMBER[card], 1 << place
    column_weight = 1 << _TALON_BITS
    for column in COLUMNS:
        beneath, dealt = 0, position.face_down[column] + position.piles[column][:1]
        for number in (NUMBER[card] for card in dealt):
            under[number] = beneath
            # A card that could have been moved to the foot of its column is as good as built there.
            weight[number] = column_weight if beneath or not starters >> number & 1 else 0
            beneath = 1 << number
        column_weight *= len(dealt) + 1
    return Board(position.rules.draw, starters, talon, under, weight)


def state_of(board: Board, position: Position) -> State:
    piles, weight = position.piles, board.weight.tolist()
    tops = [
        card
        for column in COLUMNS
        for card in piles[column][:1]
        if position.face_down[column] or not board.starters >> NUMBER[card] & 1
    ]
    built = card_set(card for column in COLUMNS for card in piles[column]) & ~card_set(tops)
    home = [card for pile in FOUNDATIONS for card in piles[pile]]
    waste, stock = (sum(weight[NUMBER[card]] for card in piles[pile]) for pile in (WASTE, STOCK))
    key = waste + stock + sum(weight[NUMBER[card]] for card in chain(tops, *position.face_down))
    key += sum(_HOME_WEIGHTS[NUMBER[card] % 8] for card in home)
    redeals = UNLIMITED if position.redeals_left is None else position.redeals_left
    return State(card_set(tops), built, card_set(home), waste | stock, waste, redeals, key)


@compiled
def _turned_up(places: int, waste: int, draw: int) -> int:
    """The places whose cards come to the top of the waste, from now to the end of the pass."""
    found = 1 << highest(waste) if waste else 0
    stock = places & ~waste
    if draw == 1:
        return found | stock
    if stock:
        found |= 1 << highest(stock)
    while stock:
        stock &= stock - 1
        stock &= stock - 1
        found |= stock & -stock
        stock &= stock - 1
    return found


@compiled
def within_reach(board: Board, state: State) -> tuple[int, int]:
    """The talon places that drawing can reach in this pass, and those that take a redeal."""
    now = _turned_up(state.talon, state.waste, board.draw)
    return now, _turned_up(state.talon, 0, board.draw) & ~now if state.redeals else 0


@compiled
def welcome(board: Board, state: State) -> tuple[int, int]:
    """The cards that could go home, and those that could be built, if they were free to move."""
    face_up = state.tops | state.built
    uncovered = bare(face_up, state.built)
    spare = board.starters if count(state.tops) + orphans(face_up, state.built) < 7 else 0
    covered = 0 if spare == DECK else face_up & ~uncovered
    return next_home(state.home) & ~covered, (uncovered >> 4 | spare) & ~state.built


@compiled
def talon_cards(board: Board, places: int) -> int:
    cards = 0
    while places:
        cards |= board.talon[lowest(places)]
        places &= places - 1
    return cards


@compiled
def is_legal(board: Board, state: State, step: int) -> bool:
    card = step % HOMEWARD
    to_home, to_build = welcome(board, state)
    if not (to_home if step & HOMEWARD else to_build) >> card & 1:
        return False
    now, later = within_reach(board, state)
    movable = state.tops | state.built | foundation_tops(state.home)
    return bool(movable >> card & 1 or board.weight[card] & (now | later))


@compiled
def after(board: Board, state: State, step: int) -> State:
    """The state that a legal step leads to."""
    tops, built, home, talon, waste, redeals, key = state
    number = step & HOMEWARD - 1
    card = 1 << number
    if card & built:
        built ^= card
    elif card & home:
        home ^= card
        key -= _HOME_WEIGHTS[number & 7]
    elif card & tops:
        turned = board.under[number]
        tops ^= card
        key -= board.weight[number]
        if turned and not board.weight[lowest(turned)]:
            built |= turned
        else:
            tops |= turned
    else:
        place = board.weight[number]
        if 0 < redeals < UNLIMITED and not place & _turned_up(talon, waste, board.draw):
            redeals -= 1
        talon ^= place
        waste = talon & place - 1
        key -= place
    if step & HOMEWARD:
        return State(tops, built, home | card, talon, waste, redeals, key + _HOME_WEIGHTS[number & 7])
    return State(tops, built | card, home, talon, waste, redeals, key)
