"""The lock under which a tournament changes."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from tournaments.models import Tournament
from tournaments.permissions import organized_tournament
from tournaments.selectors import tournament_with_id
from vegas.accounts.models import User
from vegas.db.locks import locked
from vegas.exceptions import Problem


@contextmanager
def lock_tournament(tournament_id: UUID, *, shared: bool = False) -> Iterator[Tournament]:
    """A transaction, and the tournament as it is now. Joins, starts and links share the lock; others hold it alone."""
    with locked(f"tournament:{tournament_id}", shared=shared):
        if not (found := tournament_with_id(tournament_id)):
            raise Tournament.DoesNotExist
        yield found[0]


@contextmanager
def lock_as_organizer(actor: User, tournament_id: UUID) -> Iterator[Tournament]:
    organized_tournament(actor, tournament_id)
    with lock_tournament(tournament_id) as tournament:
        # A superuser may organize anything, yet should be able to play the daily deal.
        if tournament.rated and tournament.entries.filter(player=actor).exists():
            raise Problem("forbidden", "You have entered this rated tournament, so you cannot also manage it.")
        yield tournament
