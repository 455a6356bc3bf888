"""The desk's short lists of who is ready, who leads as they play, and who is still playing."""

from typing import Any, NamedTuple

from django.db.models import QuerySet

from tournaments.desk.admin import namesakes
from tournaments.models import Entry
from tournaments.selectors import SeenTournament
from tournaments.standings import progress
from vegas.accounts.models import User

SHOWN = 30


class ShortList(NamedTuple):
    rows: list[Any]
    total: int

    @property
    def more(self) -> int:
        return max(self.total - len(self.rows), 0)


def starting_line(user: User, tournament: SeenTournament) -> dict[str, Any] | None:
    """Before a race. Those who are not ready come first, since the host is waiting for them."""
    if not tournament.is_race or tournament.status not in ("preparing", "scheduled"):
        return None
    field = tournament.entries.filter(status=Entry.Status.ENTERED).select_related("player")
    return {"entries": _first_of(user, field.order_by("ready", "pk")), "ready": field.filter(ready=True).count()}


def watched_games(user: User, tournament: SeenTournament) -> ShortList | None:
    if tournament.status != "open" or not progress.may_see_progress(user, tournament):
        return None
    return _first_of(user, progress.watched_games(tournament.pk).order_by(*progress.ORDER))


def still_playing(user: User, tournament: SeenTournament) -> ShortList | None:
    if tournament.status != "open":
        return None
    entries, order = progress.still_playing(user, tournament)
    return _first_of(user, entries.order_by(*order))


def _first_of(user: User, rows: QuerySet[Any]) -> ShortList:
    return ShortList(list(rows.prefetch_related(namesakes.listing(user))[:SHOWN]), rows.count())
