"""Paging a stored ranking, a tournament's or a season's, whose rows have positions from 1 with no gaps."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from rest_framework import serializers
from rest_framework.response import Response

from tournaments.models.standings import StoredTable
from vegas.accounts.friends import friend_ids
from vegas.accounts.models import User
from vegas.api.caching import conditional_response
from vegas.api.fields import name_choices
from vegas.api.pagination import Page, PageQuery, link_after, read_cursor
from vegas.api.views import ApiView

#: The first position and the last.
Span = tuple[int, int]

name_choices(StandingsAround=["me"])


class StandingsQuery(PageQuery):
    around = serializers.ChoiceField(["me"], required=False, help_text="Centre the page on my row.")
    friends = serializers.BooleanField(default=False, help_text="Only my friends and me, with our ranks in the field.")
    metadata = serializers.BooleanField(default=False, help_text="Give each row its player's `metadata`.")


class RankingPaginator:
    """What a request asks of a ranking."""

    #: The table that the first page came from. Stay on it while it is kept, so that no row repeats.
    table_id: int | None = None
    _after: int | None = None

    def __init__(self, view: ApiView, query: dict[str, Any]) -> None:
        self._request, self._limit, self._around_me = view.request, query["limit"], "around" in query
        if "cursor" in query:
            self.table_id, self._after = map(int, read_cursor(view.request, query["cursor"]))
        self._with_metadata = query["metadata"]
        self.is_filtered = query["friends"] or "division" in query
        #: The only players wanted, if not all are.
        self.circle: list[UUID] | None = None
        if query["friends"]:
            self.circle = sorted([view.player.pk, *friend_ids(view.player)])

    def reply(self, version: object, page: Callable[[], Response]) -> Response:
        if not self._with_metadata:
            return conditional_response(self._request, (version, self.circle), page)
        response = page()
        rows = [row for row in (*response.data["results"], response.data["me"]) if row]
        players = User.objects.filter(pk__in=[row["player"]["id"] for row in rows], is_active=True)
        found = {str(id): metadata for id, metadata in players.values_list("pk", "metadata")}
        for row in rows:
            row["metadata"] = found.get(str(row["player"]["id"]), {})
        return conditional_response(self._request, response.data, lambda: response)

    def page(self, table_id: int, rows: QuerySet[Any, Any], my_position: int | None) -> Page:
        """`rows` are those of the table that were asked for."""
        rows, after = rows.order_by("position"), self._after
        if after is None:
            after = self._start_around(my_position, rows) if my_position and self._around_me else 0
        return self._page_of(table_id, list(rows.filter(position__gt=after)[: self._limit + 1]))

    def whole_page(
        self, table: StoredTable, between: Callable[[int, int], list[Any]], mine: int | None, span: Span | None = None
    ) -> Page:
        """Of every row, or every row in `span`. The page's positions are known, so `between` reads one range."""
        first, last = span or (1, table.size)
        after = self._after or 0
        if self._after is None and mine and self._around_me:
            after = min(mine + (self._limit - 1) // 2, last, table.size) - self._limit
        after = max(after, first - 1)
        return self._page_of(table.pk, between(after + 1, min(after + self._limit + 1, last)))

    def _page_of(self, table_id: int, found: list[Any]) -> Page:
        limit = self._limit
        next = link_after(self._request, [table_id, found[limit - 1].position]) if len(found) > limit else None
        return Page(found[:limit], next)

    def _start_around(self, position: int, rows: QuerySet[Any, Any]) -> int:
        """The position after which a full page has this one as near its middle as it can."""
        positions = rows.values_list("position", flat=True)
        below = len(positions.filter(position__gt=position)[: (self._limit - 1) // 2])
        return int(min(positions.filter(position__lte=position).reverse()[: self._limit - below])) - 1
