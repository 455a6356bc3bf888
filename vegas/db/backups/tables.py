"""The tables that a set of migrations makes, and their values as JSON, with nothing rounded."""

from base64 import b64decode, b64encode
from collections.abc import Callable, Collection
from datetime import date, datetime
from typing import Any
from uuid import UUID

from django.db import connection, models
from django.db.migrations.loader import MigrationLoader

FORMAT = "vegas-backup/1"
END = {"end": True}

Migration = tuple[str, str]
Convert = Callable[[Any], Any]

_AS_IT_IS: tuple[Convert, Convert] = (lambda value: value, lambda value: value)
_CODECS: dict[str, tuple[Convert, Convert]] = {
    "BinaryField": (lambda value: b64encode(value).decode(), b64decode),
    "DateField": (date.isoformat, date.fromisoformat),
    "DateTimeField": (datetime.isoformat, datetime.fromisoformat),
    "UUIDField": (str, UUID),
}


class BackupError(Exception):
    """Why a backup cannot be made or restored, in a sentence."""


class Column:
    def __init__(self, field: "models.Field[Any, Any]") -> None:
        self.name, self.attribute, self.nullable = str(field.column), field.attname, field.null
        while isinstance(field, models.ForeignKey):
            field = field.target_field
        self.field = field
        self.write, self.read = _CODECS.get(field.get_internal_type(), _AS_IT_IS)

    def to_json(self, value: Any) -> Any:
        return None if value is None else self.write(self.field.get_prep_value(value))

    def to_database(self, value: Any, database: Any) -> Any:
        if value is None and self.nullable:
            return None
        return self.field.get_db_prep_value(self.read(value), database, prepared=True)


class BackupTable:
    def __init__(self, model: type[models.Model]) -> None:
        self.model, self.name = model, model._meta.db_table
        fields = model._meta.local_concrete_fields
        self.columns = [Column(field) for field in fields if not field.generated]

    @property
    def heading(self) -> dict[str, Any]:
        return {"table": self.name, "columns": [column.name for column in self.columns]}


def tables_after(migrations: Collection[Migration]) -> list[BackupTable]:
    """From the migrations and not from today's models, so that any later version reads an earlier one's data."""
    loader = MigrationLoader(connection)
    if unknown := sorted(set(migrations) - set(loader.graph.nodes)):
        raise BackupError(f"The data is from a later version of Vegas, with {'.'.join(unknown[0])}. Upgrade first.")
    found = loader.project_state(list(migrations)).apps.get_models(include_auto_created=True)
    stored = (BackupTable(model) for model in found if model._meta.managed and not model._meta.proxy)
    return sorted(stored, key=lambda table: table.name)


def applied_migrations() -> list[Migration]:
    return sorted(MigrationLoader(connection).applied_migrations)
