"""A position, and the only way to change one."""

from games.klondike.cards import PARENTS, PREDECESSOR, Card
from games.klondike.deals import Layout
from games.klondike.errors import IllegalMove
from games.klondike.moves import (
    CARD_MOVES,
    COLUMNS,
    DRAW,
    FOUNDATIONS,
    HOME,
    MAX_MOVES,
    REDEAL,
    STOCK,
    UNDO,
    WASTE,
    Move,
)
from games.klondike.rules import VEGAS, Rules

# A step of the undo trail packs a source pile, a target pile, a count of cards and a flip into 16 bits.
_TARGET, _COUNT, _FLIP = 16, 256, 8192
_DRAW_STEP = STOCK + WASTE * _TARGET
_REDEAL_STEP = WASTE + STOCK * _TARGET
# Piles below this number are columns. Comparing with it is quicker than asking a range.
_FIRST_FOUNDATION = FOUNDATIONS.start


class Position:
    """Where every card lies, seen or not. Read the attributes freely; change them only through `play`.

    `piles` holds the face-up cards of the columns, then the foundations, the waste and the stock, each
    with its top card last. `face_down` holds what lies under each column.
    """

    __slots__ = ("_pile_of", "cards", "face_down", "move_count", "piles", "redeals", "rules", "trail")

    def __init__(self, layout: Layout, rules: Rules = VEGAS) -> None:
        face_up = [[column[-1]] for column in layout.tableau]
        piles = [*face_up, [], [], [], [], [], list(layout.stock[::-1])]
        self._arrange(rules, piles, [list(column[:-1]) for column in layout.tableau], 0, 0, [])

    @classmethod
    def from_piles(
        cls,
        rules: Rules,
        piles: list[list[Card]],
        face_down: list[list[Card]],
        redeals: int = 0,
        move_count: int = 0,
        trail: list[int] | None = None,
    ) -> "Position":
        """A game in progress. The lists become the position's own, and are taken on trust."""
        position = cls.__new__(cls)
        position._arrange(rules, piles, face_down, redeals, move_count, trail or [])
        return position

    def _arrange(
        self,
        rules: Rules,
        piles: list[list[Card]],
        face_down: list[list[Card]],
        redeals: int,
        move_count: int,
        trail: list[int],
    ) -> None:
        self.rules = rules
        self.piles = piles
        self.face_down = face_down
        self.redeals = redeals
        self.move_count = move_count
        self.trail = trail
        self.cards = sum(map(len, piles[_FIRST_FOUNDATION:WASTE]))
        # Cards face up in a column or on a foundation. Any other can only move from the top of the waste.
        self._pile_of = {card: pile for pile in range(WASTE) for card in piles[pile]}

    def copy(self) -> "Position":
        piles, face_down = [p.copy() for p in self.piles], [p.copy() for p in self.face_down]
        return self.from_piles(self.rules, piles, face_down, self.redeals, self.move_count, self.trail.copy())

    @property
    def won(self) -> bool:
        return self.cards == 52

    @property
    def score(self) -> int:
        return self.rules.score(self.cards)

    @property
    def redeals_left(self) -> int | None:
        """How many more times the waste may be turned over, or None for no limit."""
        return None if self.rules.passes is None else self.rules.passes - 1 - self.redeals

    def play(self, move: Move) -> Move:
        """Make the move and return it as the log writes it, or raise `IllegalMove` and change nothing."""
        if self.cards == 52:
            raise IllegalMove(move.text, "game_over")
        if self.move_count >= MAX_MOVES:
            raise IllegalMove(move.text, "too_many_moves")
        if move is DRAW:
            self._draw()
        elif move.card:
            move = self._move_card(move)
        elif move is UNDO:
            self._undo()
        else:
            self._redeal()
        self.move_count += 1
        return move

    def legal_moves(self) -> list[Move]:
        """Exactly the moves that `play` accepts, leaving out those that name a foundation pile."""
        if self.won or self.move_count >= MAX_MOVES:
            return []
        piles = self.piles
        moves = [DRAW] if piles[STOCK] else []
        if not moves and self._can_redeal():
            moves = [REDEAL]
        spaces = [column for column in COLUMNS if not piles[column]]
        tops = {piles[column][-1]: column for column in COLUMNS if piles[column]}
        for source in (WASTE, *COLUMNS, *FOUNDATIONS):
            pile = piles[source]
            if pile and source not in FOUNDATIONS and self._foundation_for(pile[-1]):
                moves.append(CARD_MOVES[pile[-1]][HOME])
            for card in pile if source in COLUMNS else pile[-1:]:
                for parent in PARENTS[card]:
                    if parent in tops:
                        moves.append(CARD_MOVES[card][tops[parent]])
                if spaces and self._may_start_column(card):
                    moves += [CARD_MOVES[card][space] for space in spaces]
        if self.trail:
            moves.append(UNDO)
        return moves

    def _may_start_column(self, card: Card) -> bool:
        return card[0] == "K" or self.rules.spaces == "any"

    def _can_redeal(self) -> bool:
        return not self.piles[STOCK] and bool(self.piles[WASTE]) and self.redeals_left != 0

    def _foundation_for(self, card: Card) -> int | None:
        """The pile that `card>F` goes to, for a card that is not home yet."""
        if card not in PREDECESSOR:
            return self.piles.index([], _FIRST_FOUNDATION)
        pile = self._pile_of.get(PREDECESSOR[card], WASTE)
        return pile if _FIRST_FOUNDATION <= pile < WASTE else None

    def _move_card(self, move: Move) -> Move:
        card, target = move.card, move.target
        piles, pile_of = self.piles, self._pile_of
        source = pile_of.get(card, WASTE)
        origin = piles[source]
        on_top = origin and origin[-1] == card
        if not on_top and source >= _FIRST_FOUNDATION:
            raise IllegalMove(move.text, "not_available")

        if target < _FIRST_FOUNDATION:
            destination = piles[target]
            if not (destination[-1] in PARENTS[card] if destination else self._may_start_column(card)):
                raise IllegalMove(move.text, "does_not_fit")
            if _FIRST_FOUNDATION <= source < WASTE:
                self.cards -= 1
        else:
            usual = self._foundation_for(card) if on_top and not _FIRST_FOUNDATION <= source < WASTE else None
            if usual and target == HOME:
                target = usual
            elif target == usual:
                move = CARD_MOVES[card][HOME]
            elif not usual or card[0] != "A" or piles[target]:
                raise IllegalMove(move.text, "does_not_fit")
            destination = piles[target]
            self.cards += 1

        if on_top:
            count = 1
            destination.append(origin.pop())
            pile_of[card] = target
        else:
            count = len(origin) - origin.index(card)
            self._carry(source, target, count)

        step = source + target * _TARGET + count * _COUNT
        if not origin and source < _FIRST_FOUNDATION and self.face_down[source]:
            turned = self.face_down[source].pop()
            origin.append(turned)
            pile_of[turned] = source
            self._remember(step + _FLIP, reveals=True)
        elif self.rules.undo != "none":
            self.trail.append(step)
        return move

    def _carry(self, source: int, target: int, count: int) -> None:
        origin = self.piles[source]
        run = origin[-count:]
        del origin[-count:]
        self.piles[target] += run
        for card in run:
            self._pile_of[card] = target

    def _draw(self) -> None:
        stock, waste = self.piles[STOCK], self.piles[WASTE]
        if not stock:
            raise IllegalMove(DRAW.text, "stock_empty")
        waste.append(stock.pop())
        count = 1
        while count < self.rules.draw and stock:
            waste.append(stock.pop())
            count += 1
        self._remember(_DRAW_STEP + count * _COUNT, reveals=not self.redeals)

    def _redeal(self) -> None:
        if not self._can_redeal():
            raise IllegalMove(REDEAL.text, "no_redeal")
        self.piles[STOCK], self.piles[WASTE] = self.piles[WASTE][::-1], []
        self.redeals += 1
        self._remember(_REDEAL_STEP, reveals=False)

    def _remember(self, step: int, reveals: bool) -> None:
        undo = self.rules.undo
        if undo == "unlimited" or (undo == "safe" and not reveals):
            self.trail.append(step)
        else:
            self.trail.clear()

    def _undo(self) -> None:
        if not self.trail:
            raise IllegalMove(UNDO.text, "no_undo")
        step, piles = self.trail.pop(), self.piles
        source, target, count = step % _TARGET, step % _COUNT // _TARGET, step % _FLIP // _COUNT
        if step == _REDEAL_STEP:
            piles[WASTE], piles[STOCK] = piles[STOCK][::-1], []
            self.redeals -= 1
        elif source == STOCK:
            piles[STOCK] += [piles[WASTE].pop() for _ in range(count)]
        else:
            if step >= _FLIP:
                turned = piles[source].pop()
                self.face_down[source].append(turned)
                del self._pile_of[turned]
            self._carry(target, source, count)
            if source in FOUNDATIONS:
                self.cards += 1
            if target in FOUNDATIONS:
                self.cards -= 1
