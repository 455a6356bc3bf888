"""A number of cards that no line from a state can beat.

It comes from an easier game, in which no move can hurt: a card that leaves its place takes up no room, and
serves as a parent for ever. Only cards that are built already stay in the way, until they can go home.
Playing everything at once is then perfect play, and takes no search.
"""

from games.solver.cardsets import DECK, bare, next_home, orphans
from games.solver.compiler import compiled, count, highest, lowest
from games.solver.states import Board, State, talon_cards


@compiled
def ceiling(board: Board, state: State, enough: int) -> int:
    """The cards that the easier game gets home, counted no further than `enough`."""
    tops, home = state.tops, state.home
    parents = tops | state.built
    seen = parents | home
    waste, stock = state.waste, state.talon & ~state.waste
    if state.redeals:
        # With another pass to come, the easier game lays the whole talon out.
        seen |= talon_cards(board, state.talon)
        waste = stock = 0

    while count(home) < enough:
        in_the_way = state.built & ~home
        uncovered = bare(parents, in_the_way)
        spare = board.starters if count(tops) + orphans(parents, in_the_way) < 7 else 0
        covered = 0 if spare == DECK else (state.tops | state.built) & ~uncovered
        to_home = next_home(home) & ~covered
        to_build = uncovered >> 4 | spare
        playable = to_home | to_build

        leaving = tops & playable
        if not (leaving or seen & (to_home | to_build & ~parents)):
            while not (waste and board.talon[highest(waste)] & playable):
                if not stock:
                    return count(home)
                for _ in range(board.draw):
                    waste |= stock & -stock
                    stock &= stock - 1
            seen |= board.talon[highest(waste)]
            waste ^= 1 << highest(waste)
        home |= seen & to_home
        parents |= seen & to_build
        while leaving:
            turned = board.under[lowest(leaving)]
            tops ^= leaving & -leaving | turned
            parents |= turned
            seen |= turned
            leaving &= leaving - 1
    return enough
