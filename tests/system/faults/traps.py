"""Holding a server's process just after a chosen statement, so that a fault strikes there and not by luck.

A trap is a file that holds a pattern. The first process to run a statement that matches renames the file to its own
id, and waits for as long as it is there. `trapped_settings` puts this into a server.
"""

import os
import re
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from traceback import walk_stack

import psutil

#: Committed, and not yet answered.
MOVE_STORED = r"^UPDATE games_game SET log"
#: The last write of a close, whose ranks and closed state are written and not committed.
CLOSE_WRITTEN = r'^INSERT INTO "events_event".*tournament\.closed'
#: Inserted, and neither marked as current nor committed.
RATINGS_WRITTEN = r"^INSERT INTO people_rating .* \[\("

VARIABLE = "FAULT_TRAPS"
_MARKS = ("is_duel", "is_competition", "competition_id")


@contextmanager
def caught(folder, pattern, wait_for):
    """The process that sprang the trap, held until the block ends."""
    (folder / "draft").write_text(pattern)
    (folder / "draft").rename(folder / "set")
    try:
        sprung = wait_for(lambda: next(folder.glob("[0-9]*"), None), f"a statement like {pattern}")
        yield psutil.Process(int(sprung.name))
    finally:
        for file in folder.iterdir():
            file.unlink(missing_ok=True)


def watch(connection, **_):
    if _spring not in connection.execute_wrappers:
        connection.execute_wrappers.insert(0, _spring)


def _spring(execute, sql, params, many, context):
    result = execute(sql, params, many, context)
    trap = Path(os.environ[VARIABLE], "set")
    with suppress(FileNotFoundError):
        # SQLite counts the rows of an INSERT that returns ids only once they are fetched.
        wrote = context["cursor"].rowcount or " RETURNING " in sql
        if wrote and re.search(trap.read_text(), f"{sql} {params}") and not _is_beside_the_crowd():
            sprung = trap.rename(trap.with_name(str(os.getpid())))
            while sprung.exists():
                time.sleep(0.02)
    return result


def _is_beside_the_crowd():
    """The house's moves, and the closes of duels and competitions, look the same as those that a fault expects."""
    return any(
        frame.f_globals.get("__name__") == "tournaments.duels.house"
        or any(getattr(frame.f_locals.get("tournament"), mark, None) for mark in _MARKS)
        for frame, _ in walk_stack(None)
    )
