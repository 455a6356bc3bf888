"""From the search's steps to real moves, each one played by the rules engine."""

from collections.abc import Iterator

from games.klondike import Card, Move, Position
from games.klondike.cards import PARENTS
from games.klondike.moves import CARD_MOVES, COLUMNS, DRAW, HOME, REDEAL, STOCK, WASTE
from games.solver.cardsets import CARDS, NUMBER
from games.solver.states import HOMEWARD, Board, state_of
from games.solver.tidy import tidied


def line_of(position: Position, board: Board, steps: list[int], cards: int) -> str:
    """A tidy line of real moves that does what the steps do, checked by playing it to the end."""
    steps = tidied(board, state_of(board, position), steps, cards)
    end = position.copy()
    end.move_count = 0  # The limit on a game's length is no part of par.
    moves = [end.play(move).text for done in range(len(steps)) for move in moves_for(end, steps[done:])]
    if end.cards != cards:
        raise RuntimeError(f"The solver's line gets {end.cards} cards home, not {cards}.")
    return " ".join(moves)


def moves_for(position: Position, steps: list[int]) -> Iterator[Move]:
    """The moves of the first step. Each must be played before the next is asked for."""
    step = steps[0]
    card, piles = CARDS[step % HOMEWARD], position.piles
    if card in piles[STOCK] or card in piles[WASTE]:
        while piles[WASTE][-1:] != [card]:
            yield DRAW if piles[STOCK] else REDEAL
    if step < HOMEWARD:
        yield from _build(position, card, steps)
        return
    for column in COLUMNS:
        if card in piles[column][:-1]:
            yield from _build(position, piles[column][piles[column].index(card) + 1], steps)
    yield CARD_MOVES[card][HOME]


def _build(position: Position, card: Card, steps: list[int]) -> Iterator[Move]:
    """Put a card on a parent or else in an empty column, clearing one if need be."""
    piles = position.piles

    def stays(column: int) -> int:
        leaving = NUMBER[piles[column][-1]] + HOMEWARD
        return steps.index(leaving) if leaving in steps else len(steps)

    if parents := _bare_parents(position, card):
        # Choosing the twin that stays longer saves a slide later.
        yield CARD_MOVES[card][max(parents, key=stays)]
        return
    if all(piles[column] for column in COLUMNS):
        feet = (piles[column][0] for column in COLUMNS if not position.face_down[column])
        yield from _build(position, next(foot for foot in feet if _bare_parents(position, foot)), steps)
    yield CARD_MOVES[card][piles.index([])]


def _bare_parents(position: Position, card: Card) -> list[int]:
    piles = position.piles
    return [column for column in COLUMNS if piles[column] and piles[column][-1] in PARENTS[card]]
