"""The rules of Las Vegas Solitaire and Klondike, with no Django, clock or I/O.

>>> position, log, refusal = replay(Deal.from_pysol(1), "as>f, ah>f, d, ks>f")
>>> position.score, log, refusal.reason
(-42, ['AS>F', 'AH>F', 'D'], 'not_available')
"""

from games.klondike.cards import DECK, Card, read_card
from games.klondike.dead import is_dead
from games.klondike.deals import Deal, Layout, read_deal
from games.klondike.errors import IllegalMove, Malformed
from games.klondike.hints import Hint, hint
from games.klondike.moves import MAX_MOVES, Move, read_moves
from games.klondike.position import Position
from games.klondike.replays import Refusal, Replay, play_moves, replay
from games.klondike.rules import PRESETS, VEGAS, Rules, read_rules
from games.klondike.snapshots import restore, snapshot
from games.klondike.views import view

__all__ = [
    "DECK",
    "MAX_MOVES",
    "PRESETS",
    "VEGAS",
    "Card",
    "Deal",
    "Hint",
    "IllegalMove",
    "Layout",
    "Malformed",
    "Move",
    "Position",
    "Refusal",
    "Replay",
    "Rules",
    "hint",
    "is_dead",
    "play_moves",
    "read_card",
    "read_deal",
    "read_moves",
    "read_rules",
    "replay",
    "restore",
    "snapshot",
    "view",
]
