"""Advice in words. Cards are named by their codes, as in the game's other hints."""

from games.klondike import Move, Position, read_moves
from games.klondike.moves import COLUMNS, DRAW, HOME, WASTE

#: In cards. A smaller lead is not worth a player's notice.
_CLOSE = 0.1


def reason_for(position: Position, moves: str, cards: float, runner_up: tuple[str, float] | None) -> str:
    """What the moves do, and how they compare with the next best, which is given with how far it trails."""
    if not moves:
        return "The game is won." if position.won else "Nothing more is likely to go home: finish."
    instruction = _instruction(moves)
    said = f"{instruction[0].upper()}{instruction[1:]}. {_purpose(position, moves)}"
    outlook = f"{said} Expect about {cards:.0f} of the 52 cards home by the end"
    if runner_up is None:
        return f"{outlook}."
    other, lead = _instruction(runner_up[0]), runner_up[1]
    if lead < _CLOSE:
        return f"{outlook}. It is about as good to {other}."
    return f"{outlook}, or {lead:.1f} fewer on average if you {other}."


def _instruction(moves: str) -> str:
    line = read_moves(moves)
    if not line:
        return "finish"
    if not line[-1].card:
        return "draw"
    parts: list[str] = []
    for move in line:
        part = _card_move(move) if move.card else f"draw until {line[-1].card} comes up"
        if part not in parts:
            parts.append(part)
    return ", then ".join(parts)


def _card_move(move: Move) -> str:
    return f"play {move.card} home" if move.target == HOME else f"move {move.card} to column {move.target + 1}"


def _purpose(position: Position, moves: str) -> str:
    *preparation, last = read_moves(moves)
    if last is DRAW:
        return "The moves on the table can wait, or would block a card." if _can_move(position) else "Nothing fits."
    position = position.copy()
    for move in preparation:
        position.play(move)
    for column in COLUMNS:
        if position.piles[column][:1] == [last.card]:
            covered = len(position.face_down[column])
            return f"It turns a card in column {column + 1}." if covered else "It opens a column."
    waste = position.piles[WASTE]
    if waste[-1:] == [last.card] and len(waste) > 1:
        return f"It uncovers {waste[-2]} in the waste."
    return "It scores a card." if last.target == HOME else "It gives other cards a place to go."


def _can_move(position: Position) -> bool:
    return any(move.card for move in position.legal_moves())
