"""The lock under which a series changes."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from tournaments.series.models import Series
from tournaments.series.permissions import organized_series
from vegas.accounts.models import User
from vegas.db.locks import locked


@contextmanager
def lock_series(series_id: UUID) -> Iterator[Series]:
    """A transaction, and the series as it is now. Take it before the lock of any tournament."""
    with locked(f"series:{series_id}"):
        yield Series.objects.get(pk=series_id)


@contextmanager
def lock_series_as_organizer(actor: User, series_id: UUID) -> Iterator[Series]:
    organized_series(actor, series_id)
    with lock_series(series_id) as series:
        yield series
