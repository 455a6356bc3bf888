"""Which steps are worth trying from a state, and in what order."""

from games.solver.cardsets import bare, never_needed
from games.solver.compiler import compiled, highest, lowest
from games.solver.states import HOMEWARD, Array, Board, State, foundation_tops, welcome, within_reach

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
def choose(board: Board, state: State, steps: Array, shortcuts: bool) -> int:
    """Write the steps to try into `steps`, most promising first, and return how many there are."""
    to_home, to_build = welcome(board, state)
    face_up = state.tops | state.built
    unwanted = never_needed(state.home) if shortcuts else 0
    safe = to_home & unwanted & face_up & bare(face_up, state.built)
    if shortcuts and board.draw == 1 and state.waste:
        safe |= to_home & unwanted & board.talon[highest(state.waste)]
    if safe:
        return _add_cards(steps, 0, safe & -safe, HOMEWARD)

    now, later = within_reach(board, state)
    size = _add_cards(steps, 0, to_build & state.tops, 0)
    size = _add_cards(steps, size, to_home & face_up, HOMEWARD)
    size = _add_talon(steps, size, board, now, to_home, to_build & ~(to_home & unwanted))
    size = _add_talon(steps, size, board, later, to_home, to_build & ~(to_home & unwanted))
    return _add_cards(steps, size, to_build & foundation_tops(state.home) & ~unwanted, 0)
