"""Queries that Django builds once, and not at every request. Building one costs ten times as much as running it.

    @compiled
    def entry_of(tournament_id: UUID, player_id: UUID) -> QuerySet[Entry]:
        return Entry.objects.filter(tournament=tournament_id, player=player_id)

    entries = entry_of(tournament.pk, player.pk)  # a list

The function is called once with stand-ins, and the places where they end up in the SQL are then filled from each
call. So it must only pass its positional arguments on, and must not read the clock. Keyword arguments, and any
that is None or a truth value, may shape the query: it is built once for each of their values.
"""

from collections.abc import Callable, Hashable, Sequence
from copy import copy
from datetime import UTC, datetime, timedelta
from functools import lru_cache, wraps
from inspect import signature
from itertools import count
from typing import Any, ParamSpec, TypeVar, cast
from uuid import UUID

from django.db import connections, models
from django.db.models import QuerySet

P = ParamSpec("P")
Row = TypeVar("Row")

#: For each type of argument: its stand-ins, and a field that writes it for the database.
_TYPES: dict[type, tuple[Callable[[int], object], models.Field[Any, Any]]] = {
    UUID: (lambda n: UUID(int=0x5EED << 100 | n), models.UUIDField()),
    datetime: (lambda n: datetime(1971, 2, 3, tzinfo=UTC) + timedelta(microseconds=n), models.DateTimeField()),
    int: (lambda n: 31_000 + n, models.Field()),  # which fits a smallint
    str: (lambda n: f"stand-in {n}", models.Field()),
}


def compiled(build: Callable[P, QuerySet[Any, Row]]) -> Callable[P, list[Row]]:
    """Positional arguments may be ids, times, whole numbers, text, or lists of those. An id may come as text."""

    hints = [parameter.annotation for parameter in signature(build).parameters.values()]
    ids = {at for at, hint in enumerate(hints) if hint in (UUID, UUID | None)}

    @lru_cache(maxsize=256)
    def plan_for(shapes: tuple[Hashable, ...], options: tuple[tuple[str, Any], ...]) -> _Plan:
        return _Plan(build, shapes, dict(options))

    @wraps(build)
    def run(*args: Any, **options: Any) -> list[Row]:
        if [] in args:  # Django then leaves the condition out
            return list(build(*args, **options))
        typed = (UUID(arg) if at in ids and isinstance(arg, str) else arg for at, arg in enumerate(args))
        padded = [_padded(arg) if isinstance(arg, list) else arg for arg in typed]
        return plan_for(tuple(map(_shape, padded)), tuple(options.items())).run(padded)

    return cast(Callable[P, list[Row]], run)


def _padded(values: list[Any]) -> list[Any]:
    """To a power of two, so that lists of any length share a few plans."""
    return values + values[-1:] * ((1 << (len(values) - 1).bit_length()) - len(values))


def _shape(arg: object) -> Hashable:
    if isinstance(arg, list):
        return tuple(map(_shape, arg))
    return arg if arg is None or isinstance(arg, bool) else next(kind for kind in _TYPES if isinstance(arg, kind))


def _for_database(args: Sequence[Any], connection: Any) -> list[Any]:
    values = (value for arg in args for value in (arg if isinstance(arg, list) else [arg]))
    shaped = ((_shape(value), value) for value in values)
    return [_TYPES[kind][1].get_db_prep_value(value, connection) for kind, value in shaped if isinstance(kind, type)]


class _Plan:
    def __init__(self, build: Callable[..., QuerySet[Any, Any]], shapes: tuple[Hashable, ...], options: Any) -> None:
        numbers = {kind: count(1) for kind in _TYPES}

        def stand_in(shape: Any) -> Any:
            if isinstance(shape, tuple):
                return list(map(stand_in, shape))
            return _TYPES[shape][0](next(numbers[shape])) if shape in _TYPES else shape

        args = list(map(stand_in, shapes))
        self.queryset = build(*args, **options)
        self.compiler = self.queryset.query.get_compiler("default")
        self.sql, self.params = self.compiler.as_sql()
        sent = _for_database(args, connections["default"])
        self.places = [(at, sent.index(param)) for at, param in enumerate(self.params) if param in sent]
        assert {index for _, index in self.places} == set(range(len(sent))), f"{build} changes or drops an argument"
        columns = [column for column, *_ in self.compiler.select[: self.compiler.col_count]]
        self.converters = self.compiler.get_converters(columns)

    def run(self, args: Sequence[Any]) -> list[Any]:
        """Django makes the rows, from copies that are told the answers which it would otherwise work out again."""
        connection, params = connections["default"], list(self.params)
        values = _for_database(args, connection)
        for at, index in self.places:
            params[at] = values[index]
        compiler, query = copy(self.compiler), copy(self.queryset.query)
        vars(compiler).update(
            connection=connection, as_sql=lambda: (self.sql, params), get_converters=lambda _: self.converters
        )
        vars(query).update(get_compiler=lambda *args, **kwargs: compiler)
        queryset: Any = QuerySet(self.queryset.model, query, "default")
        vars(queryset).update(_fields=self.queryset._fields)  # type: ignore[attr-defined]
        return list(cast(Any, self.queryset)._iterable_class(queryset))
