"""What a player has seen. It is the expert's only input, and holds no unseen card."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import chain
from typing import TypeAlias

from games.klondike import DECK, Card, Deal, Position, Rules, read_moves
from games.klondike.moves import STOCK

Pile: TypeAlias = tuple[Card | None, ...]


@dataclass(frozen=True, slots=True)
class Sight:
    """The piles of a `Position`, with None for each card that the player has never seen."""

    rules: Rules
    piles: tuple[Pile, ...]
    face_down: tuple[Pile, ...]
    redeals: int

    def unseen(self) -> list[Card]:
        seen = set(chain(*self.piles, *self.face_down))
        return [card for card in DECK if card not in seen]

    def imagined(self) -> Position:
        """One position that looks like this: the unseen cards lie in the order of the deck."""
        spare = iter(self.unseen())

        def filled(piles: Iterable[Pile]) -> list[list[Card]]:
            return [[card or next(spare) for card in pile] for pile in piles]

        return Position.from_piles(self.rules, filled(self.piles), filled(self.face_down), self.redeals)


def shown(position: Position) -> set[Card]:
    """The cards that anyone in this position has seen. After a redeal they include the stock."""
    if position.rules.thoughtful:
        return set(DECK)
    return set(chain(*(position.piles if position.redeals else position.piles[:STOCK])))


def sight_of(position: Position, remembered: Collection[Card] = ()) -> Sight:
    """`remembered` holds cards that the player saw earlier, and that undo has covered again."""
    seen = shown(position).union(remembered)

    def masked(piles: Iterable[list[Card]]) -> tuple[Pile, ...]:
        return tuple(tuple(card if card in seen else None for card in pile) for pile in piles)

    return Sight(position.rules, masked(position.piles), masked(position.face_down), position.redeals)


def sight_after(deal: Deal, rules: Rules, moves: str) -> Sight:
    """At the end of a log, with all that its player saw on the way."""
    position, remembered = Position(deal.layout, rules), set[Card]()
    for move in read_moves(moves):
        remembered |= shown(position)
        position.play(move)
    return sight_of(position, remembered)
