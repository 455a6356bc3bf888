"""Making a backup while the server runs."""

import gzip
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO, Any

from django.db import connection, transaction
from django.utils import timezone

from vegas.db import disk
from vegas.db.backups.tables import END, FORMAT, BackupError, applied_migrations, tables_after


def save(path: Path) -> int:
    """Write a new file that only its owner can read. It gets its name once it is whole and on disk."""
    if path.exists():
        raise BackupError(f"{path} exists already. Choose another name.")
    with NamedTemporaryFile(dir=path.parent, prefix=f"{path.name}.", suffix=".partial", delete=False) as draft:
        try:
            rows = write(draft)
            draft.flush()
            disk.sync(draft.fileno())
            Path(draft.name).rename(path)
        finally:
            Path(draft.name).unlink(missing_ok=True)
    return rows


def write(stream: IO[bytes]) -> int:
    """Returns the number of rows."""
    rows = 0
    with _snapshot():
        if not (migrations := applied_migrations()):
            raise BackupError("There is no data here. Check VEGAS_DATA_DIR and DATABASE_URL.")
        with gzip.open(stream, "wt", compresslevel=3, encoding="ascii") as file:
            for line in _lines(migrations):
                file.write(json.dumps(line, separators=(",", ":")) + "\n")
                if isinstance(line, list):
                    rows += 1
    return rows


def _lines(migrations: list[tuple[str, str]]) -> Iterator[dict[str, Any] | list[Any]]:
    yield {"format": FORMAT, "made_at": timezone.now().isoformat(), "migrations": migrations}
    for table in tables_after(migrations):
        yield table.heading
        rows = table.model._base_manager.order_by("pk").values_list(*(column.attribute for column in table.columns))
        for row in rows.iterator(chunk_size=500):
            yield [column.to_json(value) for column, value in zip(table.columns, row, strict=True)]
    yield END


@contextmanager
def _snapshot() -> Iterator[None]:
    """Every read sees the same instant, and no writer waits."""
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            with transaction.atomic():
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
                yield
        else:
            # Django's own transaction would take SQLite's write lock.
            cursor.execute("BEGIN DEFERRED")
            try:
                yield
            finally:
                cursor.execute("ROLLBACK")
