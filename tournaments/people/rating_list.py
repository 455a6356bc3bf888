"""Reading the rating list."""

from collections.abc import Collection, Sequence
from typing import Any
from uuid import UUID

from django.db.models import Count, Q, QuerySet

from tournaments.people.models import Rating


def rating_list(only: Collection[UUID] | None = None) -> QuerySet[Rating]:
    current = Rating.objects.filter(current=True).select_related("player")
    return current if only is None else current.filter(player__in=only)


def with_ranks(page: Sequence[Rating], listed: QuerySet[Rating]) -> list[dict[str, Any]]:
    """Consecutive rows of `listed`, each with its `rank` there. Equal ratings share a rank."""
    if not page:
        return []
    top = page[0].rating
    counts = listed.filter(rating__gte=top).aggregate(
        above=Count("rating", filter=Q(rating__gt=top)), all=Count("rating")
    )
    ranks = {top: counts["above"] + 1}
    for rank, row in enumerate((row for row in page if row.rating != top), counts["all"] + 1):
        ranks.setdefault(row.rating, rank)
    return [{**vars(row), "player": row.player, "rank": ranks[row.rating]} for row in page]


def row_of(player_id: UUID, listed: QuerySet[Rating]) -> dict[str, Any] | None:
    return next(iter(with_ranks(list(listed.filter(player=player_id)), listed)), None)
