"""A position as bytes, so that a game resumes without replaying its log.

Format 1 is a line of ASCII, `1/<redeals>/<move count>/<13 piles>/<7 face-down piles>`, then the undo
trail as little-endian 16-bit steps. It holds the unseen cards, so it must stay on the server.
"""

import struct

from games.klondike.errors import Malformed
from games.klondike.position import Position
from games.klondike.rules import Rules

_FORMAT = "1"


def snapshot(position: Position) -> bytes:
    piles = map(" ".join, position.piles + position.face_down)
    line = "/".join((_FORMAT, str(position.redeals), str(position.move_count), *piles))
    return line.encode() + b"\n" + struct.pack(f"<{len(position.trail)}H", *position.trail)


def restore(data: bytes, rules: Rules) -> Position:
    """The position that `snapshot` was given, undo included."""
    line, _, steps = data.partition(b"\n")
    version, *fields = line.decode().split("/")
    if version != _FORMAT:
        raise Malformed("This snapshot was written by a newer version.")
    redeals, move_count, *texts = fields
    piles = [text.split() for text in texts]
    trail = list(struct.unpack(f"<{len(steps) // 2}H", steps))
    return Position.from_piles(rules, piles[:13], piles[13:], int(redeals), int(move_count), trail)
