"""A deal that wins itself, for tests that need a win but not the solver."""

from games.klondike import DECK

# Column tops come free in the order of the deck, and the stock holds the rest in that order.
_COLUMNS = [list(DECK[n * (n - 1) // 2 : n * (n + 1) // 2])[::-1] for n in range(1, 8)]
EASY = {"layout": {"tableau": _COLUMNS, "stock": list(DECK[28:])}}


def easy_line(cards=52):
    """Moves that play that many cards of EASY home."""
    return " ".join(f"{card}>F" if index < 28 else f"D {card}>F" for index, card in enumerate(DECK[:cards])) or "D"
