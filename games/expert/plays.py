"""The sensible things to do. Each makes progress that cannot be taken back, so a game always ends.

A *play* is one of the solver's steps, perhaps after taking a parent back from its foundation, `PASS` or `FINISH`.
"""

from typing import NamedTuple

from games.solver.cardsets import foundation_tops, never_needed, twins
from games.solver.compiler import compiled, highest, lowest
from games.solver.states import HOMEWARD, UNLIMITED, Array, Board, State, after, talon_cards, welcome, within_reach

#: Draw until an unseen card turns up.
PASS = 128
FINISH = 129
#: A play holds this many times the number of the card that it takes back. No ace is, so 0 means none.
TAKE_BACK = 256
MOST_PLAYS = 64


class Spot(NamedTuple):
    """A state, and how much of its talon the player knows."""

    state: State
    #: The places in the talon whose card is unseen.
    unturned: int
    #: The cards that have been seen in the talon.
    turned: int


@compiled
def at_hand(board: Board, state: State, unturned: int) -> int:
    """The talon cards that drawing can reach without turning up an unseen one."""
    now, later = within_reach(board, state)
    return talon_cards(board, now & ~unturned if unturned else now | later)


@compiled
def _add(plays: Array, size: int, cards: int, extra: int) -> int:
    while cards:
        plays[size] = lowest(cards) + extra
        size += 1
        cards &= cards - 1
    return size


@compiled
def list_plays(board: Board, spot: Spot, plays: Array) -> int:
    """Write them into `plays`, and return how many there are. A card that nothing can need goes home unasked."""
    state = spot.state
    to_home, to_build = welcome(board, state)
    hand, spare = at_hand(board, state, spot.unturned), never_needed(state.home)
    free = state.tops | state.built
    if board.draw == 1 and state.waste:
        free |= hand if state.redeals == UNLIMITED else board.talon[highest(state.waste)]
    safe = to_home & spare & free
    if safe:
        return _add(plays, 0, safe & -safe, HOMEWARD)

    movers = state.tops | hand
    size = _add(plays, 0, to_home & (movers | state.built), HOMEWARD)
    size = _add(plays, size, to_build & movers, 0)
    if spot.unturned or not size:
        plays[size] = PASS if spot.unturned else FINISH
        size += 1
    parents = foundation_tops(state.home) & to_build & ~spare
    while parents:
        parent = parents & -parents
        size = _add(plays, size, (parent | twins(parent)) >> 4 & movers & ~to_build, lowest(parent) * TAKE_BACK)
        parents ^= parent
    return size


@compiled
def make(board: Board, spot: Spot, play: int) -> Spot:
    """The spot after any play but `FINISH`."""
    state, unturned, turned = spot
    if play == PASS:
        places = within_reach(board, state)[0] & unturned
        waste = state.talon & (places ^ places - 1)
        state = State(state.tops, state.built, state.home, state.talon, waste, state.redeals, 0)
        return Spot(state, unturned & ~waste, turned | talon_cards(board, unturned & waste))
    if play >= TAKE_BACK:
        state = after(board, state, play // TAKE_BACK)
    return Spot(after(board, state, play % TAKE_BACK), unturned, turned)
