"""Simulated players, who see only what a person would."""

from games.klondike import hint
from games.klondike.moves import UNDO

_MOST_MOVES = 500


def slipping(position, slips, chance):
    """Follow the hints, but make that share of the moves at random. Returns the log."""
    log = []
    while len(log) < _MOST_MOVES and (move := hint(position).move):
        if chance.random() < slips:
            move = chance.choice([other for other in position.legal_moves() if other not in (UNDO, move)] or [move])
        log.append(position.play(move).text)
    return " ".join(log)
