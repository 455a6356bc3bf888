"""`vegas expert`: each deal in a file, played from seen cards alone, with no server."""

from functools import partial
from typing import BinaryIO

import click

from games.commands.batches import answer_deals, jobs_option
from games.klondike import Position


@click.command()
@click.argument("file", type=click.File("rb"), default="-")
@jobs_option
@click.option("--samples", type=click.IntRange(1, 100_000), help="The most deals to sample for one choice.")
def expert(file: BinaryIO, jobs: int, samples: int | None) -> None:
    """Play deals as well as seen cards allow, without undo.

    Reads FILE, or standard input. Each line is a JSON object with a deal and optional rules:

    \b
      {"deal": {"pysol": "2"}, "rules": "vegas"}

    Writes a line for each, in order: cards and moves, or why it failed. Exits 1 if any failed.
    """
    answer_deals(file, jobs, "Playing", partial(_play, samples=samples))


def _play(position: Position, samples: int | None) -> dict[str, object]:
    from games.expert import DEFAULT_SAMPLES, play  # Loading numba would slow every other command.

    moves = " ".join(move.text for move in play(position, samples=samples or DEFAULT_SAMPLES))
    return {"cards": position.cards, "moves": moves}
