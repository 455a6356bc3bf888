"""From the search's steps to real moves, each one played by the rules engine."""

from collections.abc import Iterator

from games.klondike import Card, Move, Position
from games.klondike.cards import PARENTS
from games.klondike.moves import CARD_MOVES, COLUMNS, DRAW, HOME, REDEAL, STOCK, WASTE
from games.solver.cardsets import CARDS
from games.solver.states import HOMEWARD, Board, state_of
from games.solver.tidy import tidied


def line_of(position: Position, board: Board, steps: list[int], cards: int) -> str:
    """A tidy line of real moves that does what the steps do, checked by playing it to the end."""
    steps = tidied(board, state_of(board, position), steps, cards)
    end = position.copy()
    end.move_count = 0  # The limit on a game's length is no part of par.
    moves = [end.play(move).text for step in steps for move in _moves_for(end, step)]
    if end.cards != cards:
        raise RuntimeError(f"The solver's line gets {end.cards} cards home, not {cards}.")
    return " ".join(moves)


def _moves_for(position: Position, step: int) -> Iterator[Move]:
    """Each move must be played before the next is asked for."""
    card, piles = CARDS[step % HOMEWARD], position.piles
    if card in piles[STOCK] or card in piles[WASTE]:
        while piles[WASTE][-1:] != [card]:
            yield DRAW if piles[STOCK] else REDEAL
    if step < HOMEWARD:
        yield from _build(position, card)
        return
    for column in COLUMNS:
        if card in piles[column][:-1]:
            yield from _build(position, piles[column][piles[column].index(card) + 1])
    yield CARD_MOVES[card][HOME]


def _build(position: Position, card: Card) -> Iterator[Move]:
    """Put a card on a parent or else in an empty column, clearing one if need be."""
    target = _bare_parent(position, card)
    if target is None:
        target = next((column for column in COLUMNS if not position.piles[column]), None)
    if target is None:
        target, clearing = next(_ways_to_clear(position))
        yield clearing
    yield CARD_MOVES[card][target]


def _bare_parent(position: Position, card: Card) -> int | None:
    piles = position.piles
    return next((column for column in COLUMNS if piles[column] and piles[column][-1] in PARENTS[card]), None)


def _ways_to_clear(position: Position) -> Iterator[tuple[int, Move]]:
    for column in COLUMNS:
        foot = position.piles[column][0]
        if not position.face_down[column] and (target := _bare_parent(position, foot)) is not None:
            yield column, CARD_MOVES[foot][target]
