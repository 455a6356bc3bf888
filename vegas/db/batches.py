"""Doing long work in short pieces."""

import time
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, TypeVar

from django.db import transaction
from django.db.models import QuerySet

T = TypeVar("T")

_DELETED_AT_ONCE = 500


def batches(items: Iterable[T], size: int) -> Iterator[list[T]]:
    """Python 3.11 has no `itertools.batched`."""
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch


def time_limited(items: Iterable[T], seconds: float) -> Iterator[T]:
    """The first item, and more until the time is up. A sweep then frees its worker, and the next one carries on."""
    stop = time.monotonic() + seconds
    for item in items:
        yield item
        if time.monotonic() >= stop:
            return


def delete_in_batches(rows: QuerySet[Any]) -> None:
    """In short transactions, since on SQLite every move waits for them."""
    while ids := list(rows.values_list("pk", flat=True)[:_DELETED_AT_ONCE]):
        with transaction.atomic():
            # Locked, then filtered again, so that a row that has just come back into use is kept.
            list(rows.model._base_manager.filter(pk__in=ids).order_by("pk").select_for_update().values_list("pk"))
            rows.filter(pk__in=ids).delete()
