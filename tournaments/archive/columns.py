"""Ids and times that the database spells as an archive does. Making objects of them would take most of a download."""

from typing import Any

from django.db.models import Func, TextField


class _Text(Func):
    arity = 1
    output_field = TextField()
    on_sqlite: str

    def as_sqlite(self, compiler: Any, connection: Any, **context: Any) -> Any:
        return self.as_sql(compiler, connection, template=self.on_sqlite, **context)


class IdText(_Text):
    """As `str` writes a UUID."""

    template = "%(expressions)s::text"
    on_sqlite = " || '-' || ".join(
        f"substr(%(expressions)s, {start}, {length})" for start, length in ((1, 8), (9, 4), (13, 4), (17, 4), (21, 12))
    )


class TimeText(_Text):
    """As `write_time` writes a time. On SQLite, Django stores a whole second without its fraction."""

    template = """to_char(%(expressions)s AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.US"Z"')"""
    on_sqlite = "substr(replace(%(expressions)s, ' ', 'T') || '.000000', 1, 26) || 'Z'"
