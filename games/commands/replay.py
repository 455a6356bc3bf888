"""`vegas replay`: referee games from a file, with no server."""

from collections.abc import Mapping
from typing import Any, BinaryIO

import click

from games import klondike
from games.commands.lines import read_deal_and_rules, read_lines, write_failure, write_line


@click.command()
@click.argument("file", type=click.File("rb"), default="-")
def replay(file: BinaryIO) -> None:
    """Check and score games, one JSON object a line.

    Reads FILE, or standard input. A line holds a deal, moves and optional rules:

    \b
      {"deal": {"pysol": "1"}, "rules": "vegas", "moves": "AS>F AH>F D"}

    Writes a line for each: cards, score, won and dead, or why it failed. Exits 1 if any failed.
    """
    passed = True
    for number, line in read_lines(file):
        passed &= _answer(number, line)
    if not passed:
        raise SystemExit(1)


def _answer(number: int, line: Mapping[str, Any] | klondike.Malformed) -> bool:
    try:
        position, _, refusal = _play(line)
    except klondike.Malformed as error:
        write_failure(number, error)
        return False
    if refusal:
        write_failure(number, refusal, "illegal_move", **refusal._asdict())
        return False
    dead = klondike.is_dead(position)
    write_line({"cards": position.cards, "score": position.score, "won": position.won, "dead": dead})
    return True


def _play(line: Mapping[str, Any] | klondike.Malformed) -> klondike.Replay:
    if isinstance(line, klondike.Malformed):
        raise line
    deal, rules = read_deal_and_rules(line)
    if "moves" not in line:
        raise klondike.Malformed('The line needs moves, like "moves": "AS>F D 9H>3".')
    return klondike.replay(deal, line["moves"], rules)
