"""The game's usual advice, from seen cards alone.

Following it always ends. A hint turns a card, puts one home, plays one from the waste or draws a new
one. Or else it prepares such a move, which then outranks every move that would undo the preparation.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from games.klondike.cards import DECK, PARENTS, PREDECESSOR, RANK, Card
from games.klondike.dead import is_dead
from games.klondike.moves import CARD_MOVES, COLUMNS, DRAW, FOUNDATIONS, HOME, MAX_MOVES, REDEAL, STOCK, WASTE, Move
from games.klondike.position import Position

_CHILDREN = {card: tuple(child for child in DECK if card in PARENTS[child]) for card in DECK}


class Hint(NamedTuple):
    #: None when the advice is to finish.
    move: Move | None
    reason: str


def hint(position: Position) -> Hint:
    """A legal move and why. It is the same wherever the unseen cards lie, and is never an undo."""
    if position.won:
        return Hint(None, "The game is won.")
    if position.move_count >= MAX_MOVES:
        return Hint(None, "The game holds as many moves as it can: finish.")
    if is_dead(position):
        return Hint(None, "Nothing useful is left: finish.")
    return next(_Adviser(position).advice(), Hint(None, "No simple move helps: finish, or look for a longer line."))


class _Adviser:
    def __init__(self, position: Position) -> None:
        self.position = position
        piles, face_down = position.piles, position.face_down
        deepest_first = sorted((n for n in COLUMNS if piles[n]), key=lambda n: -len(face_down[n]))
        self.covering_runs = [piles[n] for n in deepest_first if face_down[n]]
        self.grounded_runs = [piles[n] for n in deepest_first if not face_down[n]]
        self.column_tops = {piles[n][-1]: n for n in deepest_first}
        self.spaces = [n for n in COLUMNS if not piles[n]]
        self.waste_top = piles[WASTE][-1:]
        self.home = {card for n in FOUNDATIONS for card in piles[n]}
        self.home_tops = [piles[n][-1] for n in FOUNDATIONS if piles[n]]

    def advice(self) -> Iterator[Hint]:
        """Useful moves, best first. A card that others could build on goes up only if none wants it now."""
        yield from self._put_up_spare_cards()
        yield from self._turn_a_card()
        for cover, *_ in self.covering_runs:
            yield from self._make_room(cover, f"{cover}, which covers a face-down card")
        for card in self.waste_top:
            yield from self._play_from_waste(card)
        yield from self._cash_in()
        yield from self._go_through_the_stock()

    def _put_up_spare_cards(self) -> Iterator[Hint]:
        for card in (*self.column_tops, *self.waste_top):
            if self._goes_home(card) and self._is_spare(card):
                why = "Aces and twos always go up." if RANK[card] <= 2 else f"No card needs {card} to build on."
                yield Hint(CARD_MOVES[card][HOME], why)

    def _turn_a_card(self) -> Iterator[Hint]:
        why = "This turns a card, in the deepest column that can."
        for cover, *carried in self.covering_runs:
            if not carried and self._goes_home(cover):
                yield Hint(CARD_MOVES[cover][HOME], why)
            for move in self._placings(cover):
                yield Hint(move, why)

    def _make_room(self, card: Card, described: str) -> Iterator[Hint]:
        if self._may_start_column(card):
            for base, *_ in self.grounded_runs:
                for move in self._buildings(base):
                    yield Hint(move, f"This opens a column for {described}.")
        for parent in PARENTS[card]:
            if parent in self.home_tops and not self._is_spare(parent):
                for move in self._placings(parent):
                    yield Hint(move, f"Back in a column, {parent} can carry {described}.")

    def _play_from_waste(self, card: Card) -> Iterator[Hint]:
        if self._goes_home(card):
            yield Hint(CARD_MOVES[card][HOME], f"{card} scores on its foundation.")
        for move in self._placings(card):
            yield Hint(move, f"This plays {card} before the waste buries it.")
        yield from self._make_room(card, f"{card} from the waste")

    def _cash_in(self) -> Iterator[Hint]:
        for card in self.column_tops:
            if self._goes_home(card):
                yield Hint(CARD_MOVES[card][HOME], f"{card} scores on its foundation.")
        for run in self.covering_runs + self.grounded_runs:
            for card, carried in pairwise(run):
                if self._goes_home(card):
                    for move in self._placings(carried):
                        yield Hint(move, f"This frees {card} for its foundation.")

    def _go_through_the_stock(self) -> Iterator[Hint]:
        position, draw = self.position, self.position.rules.draw
        stock = position.piles[STOCK][::-1]
        if stock and not position.redeals:
            yield Hint(DRAW, "Nothing on the table helps, so draw.")
            return
        coming = stock[draw - 1 :: draw] + stock[-1:]
        if position.redeals_left != 0:
            coming += (position.piles[WASTE] + stock)[draw - 1 :: draw]
        for card in coming:
            if any(self._play_from_waste(card)):
                yield Hint(DRAW if stock else REDEAL, f"{card} will play when it comes up.")

    def _goes_home(self, card: Card) -> bool:
        return RANK[card] == 1 or PREDECESSOR[card] in self.home

    def _is_spare(self, card: Card) -> bool:
        return RANK[card] <= 2 or self.home.issuperset(_CHILDREN[card])

    def _may_start_column(self, card: Card) -> bool:
        return card[0] == "K" or self.position.rules.spaces == "any"

    def _buildings(self, card: Card) -> list[Move]:
        return [CARD_MOVES[card][self.column_tops[parent]] for parent in PARENTS[card] if parent in self.column_tops]

    def _placings(self, card: Card) -> list[Move]:
        spaces = self.spaces[:1] if self._may_start_column(card) else []
        return self._buildings(card) + [CARD_MOVES[card][space] for space in spaces]
