"""Named locks that work across processes, and that a crash lets go of."""

import fcntl
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from hashlib import blake2b
from os import fstat
from pathlib import Path
from typing import TextIO

from django.conf import settings
from django.db import Error, OperationalError, connection, transaction


@contextmanager
def locked(name: str, *, shared: bool = False) -> Iterator[None]:
    """A transaction that holds the lock until it ends. Read what you decide on after taking it.

    SQLite needs no lock, since its transactions here are IMMEDIATE and so run one at a time.
    """
    with transaction.atomic():
        if connection.vendor == "postgresql":
            _ask("pg_advisory_xact_lock_shared" if shared else "pg_advisory_xact_lock", name)
        yield


def exclusive(name: str, *, wait: bool = False) -> AbstractContextManager[bool]:
    """Claim a job without opening a transaction. Yields False if another thread or process has it."""
    return (_session_lock if connection.vendor == "postgresql" else _file_lock)(name, wait)


@contextmanager
def _session_lock(name: str, wait: bool) -> Iterator[bool]:
    held = _ask("pg_advisory_lock" if wait else "pg_try_advisory_lock", name) is not False
    try:
        yield held
    finally:
        if held:
            # This fails only with the connection, which takes the lock with it.
            with suppress(Error):
                _ask("pg_advisory_unlock", name)


@contextmanager
def _file_lock(name: str, wait: bool) -> Iterator[bool]:
    path = Path(settings.DATA_DIR, "locks", f"{_key(name):x}")
    while True:
        with _open(path) as file:
            try:
                fcntl.flock(file, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
            except BlockingIOError:
                break
            # The last holder removes the file, so a lock on a removed one guards nothing.
            if fstat(file.fileno()).st_nlink:
                try:
                    yield True
                finally:
                    path.unlink()
                return
    yield False


def _open(path: Path) -> TextIO:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        return path.open("a")
    except OSError as error:
        # These files are the embedded database's locks, so a disk too full for one is an outage of that database.
        raise OperationalError("Cannot make a lock file.") from error


def _ask(function: str, name: str) -> object:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {function}(%s)", [_key(name)])
        return cursor.fetchone()[0]


def _key(name: str) -> int:
    return int.from_bytes(blake2b(name.encode(), digest_size=8).digest()) >> 1
