"""`vegas verify`: check a tournament's archive, with no server."""

import gc
import json
import os
import sys
from typing import BinaryIO

import click
from rich.console import Console
from rich.progress import Progress

from tournaments.archive.verifying import Difference, verify_archive

_SHOWN_EVERY = 100
#: Two keep up with the process that reads.
_HELPERS = 2 if (os.cpu_count() or 1) > 1 else 0


@click.command()
@click.argument("file", type=click.File("rb"))
def verify(file: BinaryIO) -> None:
    """Check the archive of a tournament or a competition.

    FILE is what GET /api/v1/tournaments/ID/archive/ gave, or the same of a competition, or - for standard input. Checks
    the commitments, replays every game, and pairs and ranks again. Exits 1 naming the first line that differs.
    """
    # Reading makes no cycles, and each collection would walk every result that is kept.
    gc.disable()
    try:
        with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as bar:
            task = bar.add_task("Replaying games", total=None)

            def show(done: int, total: int) -> None:
                if done % _SHOWN_EVERY == 1:
                    # The total is the file's own claim, and may be any number.
                    bar.update(task, completed=done, total=min(max(total, done), sys.maxsize))

            heading, commitments, entrants, digest, games = verify_archive(file, show, _HELPERS)
    except Difference as difference:
        raise click.ClickException(_printable(str(difference))) from None
    finally:
        gc.enable()
    click.echo(
        _printable(f"Verified {json.dumps(heading['name'], ensure_ascii=False)}, revision {heading['revision']}.")
    )
    click.echo(f"Deals: {len(commitments)}. Entrants: {entrants}. Games: {games}.")
    for number, commitment in enumerate(commitments, 1):
        click.echo(f"Commitment {number}: {commitment}")
    click.echo(f"Digest: {digest}")


def _printable(text: str) -> str:
    """The file's text must not steer the terminal."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)
