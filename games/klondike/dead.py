"""Whether a game can still get anywhere, judged from seen cards alone.

Cards of one rank and colour are twins. Which twin a run sits on never matters, because it can slide
across whenever the other is bare. So a state says only which cards are in the columns and which of them
are built on another, and the many positions that differ by slides are one state.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from games.klondike.cards import DECK, RANK, Card
from games.klondike.moves import COLUMNS, FOUNDATIONS, STOCK, WASTE
from games.klondike.position import Position

#: The most states that one search looks at before it answers "not dead".
BUDGET = 5_000

# A set of cards is an integer: four bits a rank, with twins side by side.
_BIT = {card: 1 << 4 * (RANK[card] - 1) + "CSDH".index(card[1]) for card in DECK}
_ALL = (1 << 52) - 1
_ACES, _KINGS = 0b1111, 0b1111 << 48
_BLACK, _FIRST_TWINS = _ALL // _ACES * 0b0011, _ALL // _ACES * 0b0101


class _State(NamedTuple):
    up: int
    #: The face-up cards that lie on another face-up card.
    built: int
    home: int
    #: The waste from the bottom, then the stock as it will be drawn. The first `drawn` are the waste.
    talon: tuple[int, ...]
    drawn: int
    redeals_left: int | None


def is_dead(position: Position) -> bool:
    """True when the stock has all been seen and no line of moves, undo aside, turns a card or gets more home.

    Never true wrongly. It misses a dead position only if the proof needs more than `BUDGET` states.
    """
    if position.won or (position.piles[STOCK] and not position.redeals):
        return False
    search = _Search(position)
    return not search.has_hope() or search.runs_dry()


class _Search:
    def __init__(self, position: Position) -> None:
        piles, rules = position.piles, position.rules
        self.cards, self.draw = position.cards, rules.draw
        self.starters = _KINGS if rules.spaces == "kings" else _ALL
        #: Moving any of these turns a card, and so ends the search.
        self.covers = _bits(piles[column][0] for column in COLUMNS if position.face_down[column])
        # Up to one rank above the lowest foundation, a card taken back could carry only others taken back.
        self.worth_taking_back = _ALL << 4 * (min(len(piles[pile]) for pile in FOUNDATIONS) + 1)
        self.start = _State(
            up=_bits(card for column in COLUMNS for card in piles[column]),
            built=_bits(card for column in COLUMNS for card in piles[column][1:]),
            home=_bits(card for pile in FOUNDATIONS for card in piles[pile]),
            talon=tuple(_BIT[card] for card in piles[WASTE] + piles[STOCK][::-1]),
            drawn=len(piles[WASTE]),
            redeals_left=position.redeals_left,
        )
        self.seen = {self.start}

    def has_hope(self) -> bool:
        """Whether progress is possible in a kinder game, where a card put in a column uses up no place.

        That game only ever adds cards, so a few rounds settle it, however many ways they could shuttle.
        """
        up, built, home, talon, _, redeals_left = self.start
        wanted, bases = _next_home(home), up & ~built
        offered = sum(talon[drawn - 1] for drawn, _ in self._waste_tops(self.start))
        while True:
            bare = _bare(up, built)
            fitting = _children(bare)
            if bases.bit_count() < len(COLUMNS) or bases & fitting:
                if self.starters == _ALL:
                    return True
                fitting |= _KINGS
            if self.covers & fitting or wanted & (offered | up & bare):
                return True
            added = (offered | _tops(home & ~up)) & fitting & ~up
            if not added:
                return False
            up |= added
            if added & offered:
                offered |= sum(talon) if redeals_left != 0 else self._uncovered(up)

    def _uncovered(self, played: int) -> int:
        """In the last pass: the stock, and the waste down to its first card that has not been played."""
        talon, drawn = self.start.talon, self.start.drawn
        while drawn > 1 and talon[drawn - 1] & played:
            drawn -= 1
        return sum(talon[max(drawn - 1, 0) :])

    def runs_dry(self) -> bool:
        """Whether every state within reach was visited, inside the budget, and none made progress."""
        queue = deque([self.start])
        while queue:
            for state in self._successors(queue.popleft()):
                if state not in self.seen:
                    turned = self.covers & (state.built | state.home)
                    if turned or state.home.bit_count() > self.cards or len(self.seen) >= BUDGET:
                        return False
                    self.seen.add(state)
                    queue.append(state)
        return True

    def _successors(self, state: _State) -> Iterator[_State]:
        up, built, home, talon, drawn, redeals_left = state
        unmoved = talon, drawn, redeals_left
        wanted, bare = _next_home(home), _bare(up, built)
        fitting = _children(bare)
        starting = self.starters if (up & ~built).bit_count() < len(COLUMNS) else 0

        for card in _each(up & bare & wanted):
            yield _State(up ^ card, built & ~card, home | card, *unmoved)
        # A cover that moves to a space is marked as built too, which is how a turned card is noticed.
        for card in _each(up & ~built & fitting | self.covers & starting | built & starting):
            yield _State(up, built ^ card, home, *unmoved)
        for top, left in self._waste_tops(state):
            card = talon[top - 1]
            if card & (wanted | fitting | starting):
                # With single draws and no limit, every card is on offer wherever the pass stands.
                rest = talon[: top - 1] + talon[top:], 0 if left is None and self.draw == 1 else top - 1, left
                if card & wanted:
                    yield _State(up, built, home | card, *rest)
                if card & fitting:
                    yield _State(up | card, built | card, home, *rest)
                if card & starting:
                    yield _State(up | card, built, home, *rest)
        for card in _each(_tops(home) & self.worth_taking_back):
            if card & fitting:
                yield _State(up | card, built | card, home ^ card, *unmoved)
            if card & starting:
                yield _State(up | card, built, home ^ card, *unmoved)

    def _waste_tops(self, state: _State) -> Iterator[tuple[int, int | None]]:
        """Each size that draws and a redeal can give the waste, once, with the redeals then left."""
        size, left = len(state.talon), state.redeals_left
        this_pass = [*range(state.drawn, size, self.draw), size]
        yield from ((top, left) for top in this_pass if top)
        if left != 0:
            left = None if left is None else left - 1
            yield from ((top, left) for top in range(self.draw, size, self.draw) if top not in this_pass)


def _bits(cards: Iterable[Card]) -> int:
    return sum(map(_BIT.__getitem__, cards))


def _each(cards: int) -> Iterator[int]:
    while cards:
        yield cards & -cards
        cards &= cards - 1


def _next_home(home: int) -> int:
    return (home << 4 | _ACES) & ~home


def _tops(home: int) -> int:
    return home & ~(home >> 4)


def _other_colour(cards: int) -> int:
    return (cards & _BLACK) << 2 | cards >> 2 & _BLACK


def _children(pairs: int) -> int:
    """The cards that may be built on these pairs of twins."""
    return _other_colour(pairs) >> 4


def _bare(up: int, built: int) -> int:
    """The pairs of twins that have more cards in the columns than are covered. Either can be made the bare one."""
    covered = _other_colour(built) << 4
    one_more = (up | up >> 1) & ~(covered | covered >> 1) | (up & up >> 1) & ~(covered & covered >> 1)
    return (one_more & _FIRST_TWINS) * 0b11
