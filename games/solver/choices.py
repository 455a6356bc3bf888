"""Which steps are worth trying from a state, and in what order."""

from games.solver.cardsets import DECK, bare, foundation_tops, never_needed, next_home, parents_of, twins
from games.solver.compiler import compiled, highest, lowest
from games.solver.states import (
    HOMEWARD,
    UNLIMITED,
    Array,
    Board,
    State,
    talon_cards,
    welcome,
    within_reach,
)

#: Each card could be built, and one of each suit could go home.
MOST_STEPS = 52 + 4


@compiled
def _add_cards(steps: Array, size: int, cards: int, direction: int) -> int:
    while cards:
        steps[size] = lowest(cards) + direction
        size += 1
        cards &= cards - 1
    return size


@compiled
def _add_talon(steps: Array, size: int, board: Board, places: int, to_home: int, to_build: int) -> int:
    while places:
        card = board.talon[lowest(places)]
        if card & (to_home | to_build):
            size = _add_cards(steps, size, card & to_home, HOMEWARD)
            size = _add_cards(steps, size, card & to_build, 0)
        places &= places - 1
    return size


@compiled
def _talon_is_at_hand(board: Board, state: State) -> bool:
    """Drawing one card at a time with no limit on passes, any talon card can be had at any time."""
    return board.draw == 1 and state.redeals == UNLIMITED


@compiled
def _safe(board: Board, state: State) -> int:
    """The cards that lose nothing by going home as soon as they can, so that no other step need be tried.

    Under draw 3 no talon card is among them: taking one changes which others the next pass turns up.
    """
    face_up = state.tops | state.built
    free = face_up & bare(face_up, state.built)
    if _talon_is_at_hand(board, state):
        free |= talon_cards(board, state.talon)
    elif board.draw == 1 and state.waste:
        free |= board.talon[highest(state.waste)]
    return free & never_needed(state.home)


@compiled
def _worth_building(board: Board, state: State) -> int:
    """The cards of the talon and foundations that may be of use in a column.

    A talon card that is always at hand can wait until a card needs it as a parent: one that is free to move,
    one that keeps its twin from going home, or another card at hand that is needed in turn.
    """
    take_backs = foundation_tops(state.home) & ~never_needed(state.home)
    talon = DECK & ~state.home & ~(next_home(state.home) & never_needed(state.home))
    if not _talon_is_at_hand(board, state):
        return take_backs | talon
    face_up = state.tops | state.built
    lacking = talon & talon_cards(board, state.talon) & ~bare(face_up, state.built)
    waiting = state.tops | take_backs | state.built & board.starters
    needed = 0
    more = lacking & (parents_of(waiting) | twins(face_up & next_home(state.home)))
    while more:
        needed |= more
        more = lacking & parents_of(more) & ~needed
    return take_backs | needed


@compiled
def choose(board: Board, state: State, steps: Array, shortcuts: bool) -> int:
    """Write the steps to try into `steps`, most promising first, and return how many there are."""
    to_home, to_build = welcome(board, state)
    if shortcuts:
        safe = to_home & _safe(board, state)
        if safe:
            return _add_cards(steps, 0, safe & -safe, HOMEWARD)
        to_build &= state.tops | _worth_building(board, state)

    now, later = within_reach(board, state)
    size = _add_cards(steps, 0, to_build & state.tops, 0)
    size = _add_cards(steps, size, to_home & (state.tops | state.built), HOMEWARD)
    size = _add_talon(steps, size, board, now, to_home, to_build)
    size = _add_talon(steps, size, board, later, to_home, to_build)
    return _add_cards(steps, size, to_build & foundation_tops(state.home), 0)
