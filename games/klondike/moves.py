"""Move notation: lenient to read, canonical to write."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.klondike.cards import DECK, Card, respell
from games.klondike.errors import Malformed, quote

MAX_MOVES = 20_000

# Piles are numbered so that a move's source and target are plain indexes.
COLUMNS = range(7)
FOUNDATIONS = range(7, 11)
WASTE = 11
STOCK = 12
#: The target of `AS>F`: whichever foundation takes the card.
HOME = 13


@dataclass(frozen=True, slots=True, eq=False)
class Move:
    """One of the fixed set in `MOVES`, so moves compare by identity. `D`, `R` and `U` have no card."""

    text: str
    card: Card = ""
    target: int = -1

    def __str__(self) -> str:
        return self.text

    def __reduce__(self) -> tuple[object, ...]:
        return _move_named, (self.text,)


_TARGETS = {
    **{str(number): pile for number, pile in enumerate(COLUMNS, 1)},
    **{f"F{number}": pile for number, pile in enumerate(FOUNDATIONS, 1)},
    "F": HOME,
}

DRAW, REDEAL, UNDO = Move("D"), Move("R"), Move("U")
#: Every card's move to every target, as `CARD_MOVES[card][target]`.
CARD_MOVES: dict[Card, dict[int, Move]] = {
    card: {pile: Move(f"{card}>{name}", card, pile) for name, pile in _TARGETS.items()} for card in DECK
}
#: Every move, by its canonical text.
MOVES: dict[str, Move] = {
    move.text: move for move in (DRAW, REDEAL, UNDO, *(m for moves in CARD_MOVES.values() for m in moves.values()))
}

_SEPARATORS = str.maketrans(",;\ufeff\u200b", "    ")


def read_moves(moves: str | Sequence[str]) -> list[Move]:
    """Read one string or a list of strings. Raises `Malformed` naming the first thing that is not a move."""
    text = moves if isinstance(moves, str) else _join(moves)
    try:
        return list(map(MOVES.__getitem__, text.split()))
    except KeyError:
        return [_read_typed(word, index) for index, word in enumerate(_typed_words(text))]


def _join(moves: object) -> str:
    if not isinstance(moves, list | tuple):
        raise Malformed(f"Moves are one string or a list of strings, not {quote(moves)}.")
    for index, item in enumerate(moves):
        if not isinstance(item, str):
            raise Malformed(f"Item {index} of the moves is {quote(item)}, not a string.")
    return " ".join(moves)


def _typed_words(text: str) -> list[str]:
    text = text.replace("→\ufe0f", ">").replace("→", ">").replace("->", ">")
    text = " ".join(text.split()).replace(" >", ">").replace("> ", ">")
    return text.translate(_SEPARATORS).split()


def _read_typed(word: str, index: int) -> Move:
    if move := MOVES.get(word) or MOVES.get(respell(word)):
        return move
    raise Malformed(
        f"{quote(word)} (at index {index}) is not a move. Write D, R, U, a card to a column "
        "from 1 to 7 (9H>3), or a card to a foundation (AS>F, or AS>F1 to AS>F4)."
    )


def _move_named(text: str) -> Move:
    return MOVES[text]
