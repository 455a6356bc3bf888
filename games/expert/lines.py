"""From an option to real moves."""

from games.expert.plays import FINISH, PASS, TAKE_BACK
from games.expert.values import Option, Table
from games.klondike.moves import DRAW, WASTE
from games.solver.lines import moves_for


def line_of(table: Table, option: Option) -> str:
    """Only its last move can turn up an unseen card, so the line holds wherever those cards lie."""
    position, moves = table.position.copy(), []
    if option.play == PASS:
        while set(table.unseen).isdisjoint(position.piles[WASTE]):
            moves.append(position.play(DRAW))
    elif option.play != FINISH:
        taken_back, step = divmod(option.play, TAKE_BACK)
        for each in (taken_back, step) if taken_back else (step,):
            moves += map(position.play, moves_for(position, [each]))
    return " ".join(move.text for move in moves)
