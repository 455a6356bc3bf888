"""Playing many moves: the position reached, and the first refusal."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from games.klondike.deals import Deal
from games.klondike.errors import IllegalMove, Reason, explain
from games.klondike.moves import Move, read_moves
from games.klondike.position import Position
from games.klondike.rules import VEGAS, Rules


class Refusal(NamedTuple):
    move_index: int
    move: str
    reason: Reason

    def __str__(self) -> str:
        return explain(self.move, self.reason)


class Replay(NamedTuple):
    position: Position
    #: The moves that were played, as the log writes them.
    log: list[str]
    refusal: Refusal | None


def play_moves(position: Position, moves: Iterable[Move]) -> Replay:
    """Play on `position` up to the first illegal move. The legal moves before it stay played."""
    log: list[str] = []
    try:
        for move in moves:
            log.append(position.play(move).text)
    except IllegalMove as illegal:
        return Replay(position, log, Refusal(len(log), illegal.move, illegal.reason))
    return Replay(position, log, None)


def replay(deal: Deal, moves: str | Sequence[str], rules: Rules = VEGAS) -> Replay:
    """Play a game from its start. Text that is not a move raises `Malformed` before anything is played."""
    return play_moves(Position(deal.layout, rules), read_moves(moves))
