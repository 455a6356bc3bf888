"""Filling a new database from a backup: all of it or nothing."""

import gzip
import json
import zlib
from collections.abc import Iterator
from typing import IO, Any

from django.contrib.auth import get_user_model
from django.core.management.color import no_style
from django.db import connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor

from vegas.db.backups import MAX_ROW_MIB
from vegas.db.backups.tables import END, FORMAT, BackupError, BackupTable, Migration, applied_migrations, tables_after

_MIB = 1024 * 1024
_BATCH_ROWS, _BATCH_BYTES = 500, 4 * _MIB
_FOREIGN = "This is not a file from vegas backup. Give it as it was made, still gzipped."
_USE_ANOTHER = "Restore into a new VEGAS_DATA_DIR, or a new database in DATABASE_URL."
_DAMAGED = "The backup is damaged or cut short, so nothing was restored."


def restore(stream: IO[bytes], max_row_mib: int = MAX_ROW_MIB) -> int:
    """Leaves the database at the backup's version, and returns the number of rows."""
    reader = _Reader(stream, max_row_mib)
    migrations = reader.migrations
    tables = tables_after(migrations)
    _make_tables(migrations)
    with transaction.atomic(), connection.cursor() as cursor:
        # Migrating leaves rows of its own, such as permissions. Foreign keys are checked at the commit.
        for statement in connection.ops.sql_flush(no_style(), [table.name for table in tables]):
            cursor.execute(statement)
        try:
            rows = sum(_fill(table, reader.batches_under(table.heading)) for table in tables)
        except (TypeError, ValueError):
            raise BackupError(_DAMAGED) from None
        reader.expect_end()
        for statement in connection.ops.sequence_reset_sql(no_style(), [table.model for table in tables]):
            cursor.execute(statement)
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("ANALYZE")
    return rows


def _make_tables(migrations: list[Migration]) -> None:
    users = get_user_model()
    if users._meta.db_table in connection.introspection.table_names() and users.objects.exists():
        raise BackupError(f"This database has accounts already, and nothing is overwritten. {_USE_ANOTHER}")
    done = set(applied_migrations())
    if done - set(migrations):
        raise BackupError(f"This database was migrated past the backup's version. {_USE_ANOTHER}")
    executor, wanted = MigrationExecutor(connection), set(migrations) - done
    everything = executor.migration_plan(executor.loader.graph.leaf_nodes())
    executor.migrate(migrations, plan=[step for step in everything if (step[0].app_label, step[0].name) in wanted])


def _fill(table: BackupTable, batches: Iterator[list[list[Any]]]) -> int:
    database, count = connections["default"], 0
    names = ", ".join(database.ops.quote_name(column.name) for column in table.columns)
    places = ", ".join(["%s"] * len(table.columns))
    with database.cursor() as cursor:
        for batch in batches:
            cursor.executemany(
                f"INSERT INTO {database.ops.quote_name(table.name)} ({names}) VALUES ({places})",
                [
                    [column.to_database(value, database) for column, value in zip(table.columns, row, strict=True)]
                    for row in batch
                ],
            )
            count += len(batch)
    return count


class _Reader:
    """A backup's lines, with the next one in hand."""

    def __init__(self, stream: IO[bytes], max_row_mib: int) -> None:
        self.file, self.max_row_mib = gzip.GzipFile(fileobj=stream, mode="rb"), max_row_mib
        self.bytes_read = 0
        heading = self._read(_FOREIGN, _MIB, too_long=_FOREIGN)
        if not isinstance(heading, dict) or not str(heading.get("format")).startswith("vegas-backup/"):
            raise BackupError(_FOREIGN)
        if heading["format"] != FORMAT:
            raise BackupError("The backup is from a later version of Vegas. Upgrade first.")
        try:
            self.migrations = [(str(app), str(name)) for app, name in heading["migrations"]]
        except (KeyError, TypeError, ValueError):
            raise BackupError(_DAMAGED) from None
        self.line = self._next()

    def batches_under(self, heading: dict[str, Any]) -> Iterator[list[list[Any]]]:
        """A table's rows, few enough at a time that long ones do not pile up in memory."""
        if self.line != heading:
            raise BackupError(_DAMAGED)
        self.line = self._next()
        while isinstance(self.line, list):
            batch: list[list[Any]] = []
            full_at = self.bytes_read + _BATCH_BYTES
            while isinstance(self.line, list) and len(batch) < _BATCH_ROWS and self.bytes_read < full_at:
                batch.append(self.line)
                self.line = self._next()
            yield batch

    def expect_end(self) -> None:
        # Reading past the last line has gzip check its sum.
        if self.line != END or self._next() is not None:
            raise BackupError(_DAMAGED)

    def _next(self) -> Any:
        too_long = (
            f"The backup has a row of over {self.max_row_mib} MiB, so nothing was restored. "
            "If you trust the file, raise --max-row-size."
        )
        return self._read(_DAMAGED, self.max_row_mib * _MIB, too_long)

    def _read(self, unreadable: str, limit: int, too_long: str) -> Any:
        try:
            line = self.file.readline(limit + 1)
            if len(line) > limit:
                raise BackupError(too_long)
            self.bytes_read += len(line)
            return json.loads(line or "null")
        except (gzip.BadGzipFile, EOFError, RecursionError, ValueError, zlib.error):
            raise BackupError(unreadable) from None
