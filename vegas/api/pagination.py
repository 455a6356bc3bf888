"""Lists as `{results, next}`, paged by key so that ties never repeat or skip a row."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple

from django.core import signing
from django.db.models import Q, QuerySet
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from vegas.api.fields import PlainSerializer
from vegas.db.compiled import compiled
from vegas.exceptions import Invalid

DEFAULT_LIMIT, MAX_LIMIT = 50, 200
NEWEST_FIRST = ("-created_at", "-pk")


class PageQuery(PlainSerializer):
    """The parameters of every list. Subclass it to add filters."""

    limit = serializers.IntegerField(min_value=1, default=DEFAULT_LIMIT, help_text=f"Clamped to {MAX_LIMIT}.")
    cursor = serializers.CharField(required=False, max_length=1000, help_text="Follow `next` instead of setting this.")

    def validate_limit(self, limit: int) -> int:
        return min(limit, MAX_LIMIT)


class Page(NamedTuple):
    rows: list[Any]
    next: str | None

    def reply(self, serializer: type[serializers.BaseSerializer[Any]]) -> Response:
        return Response({"results": serializer(self.rows, many=True).data, "next": self.next})


@cache
def page_of(serializer: type[serializers.BaseSerializer[Any]]) -> type[PlainSerializer]:
    """The serializer of a list of `serializer`, for the schema."""
    fields = {"results": serializer(many=True), "next": serializers.URLField(allow_null=True)}
    return type(serializer.__name__.removesuffix("Serializer") + "Page", (PlainSerializer,), fields)


def paginate(request: Request, query: dict[str, Any], rows: QuerySet[Any], order: Sequence[str] = NEWEST_FIRST) -> Page:
    """One page of `rows`. `order` names attributes that are never null and that together are unique."""
    limit = query["limit"]
    if "cursor" in query:
        rows = rows.filter(_after(order, read_cursor(request, query["cursor"])))
    return _page(request, list(rows.order_by(*order)[: limit + 1]), limit, order)


def paginate_compiled(
    request: Request, query: dict[str, Any], rows: Callable[..., QuerySet[Any]], *values: Any, order: Sequence[str]
) -> Page:
    """As `paginate` of `rows(*values)`. The query of the first page is `compiled`, so `rows` must keep its rules."""
    if "cursor" in query:
        return paginate(request, query, rows(*values), order)
    found = _first_rows(*values, rows=rows, order=tuple(order), count=query["limit"] + 1)
    return _page(request, found, query["limit"], order)


@compiled
def _first_rows(*values: Any, rows: Callable[..., QuerySet[Any]], order: Sequence[str], count: int) -> QuerySet[Any]:
    return rows(*values).order_by(*order)[:count]


def _page(request: Request, found: list[Any], limit: int, order: Sequence[str]) -> Page:
    """`found` has one row more than the limit if there is a next page."""
    if len(found) <= limit:
        return Page(found, None)
    return Page(found[:limit], link_after(request, [getattr(found[limit - 1], key.lstrip("-")) for key in order]))


def link_after(request: Request, key: Sequence[object]) -> str:
    # Signed, so that only values of our own ever reach a query.
    cursor = signing.Signer(salt=request.path).sign_object([str(value) for value in key])
    return replace_query_param(request.build_absolute_uri(), "cursor", cursor)


def read_cursor(request: Request, cursor: str) -> list[str]:
    try:
        return list(signing.Signer(salt=request.path).unsign_object(cursor))
    except signing.BadSignature:
        raise Invalid.field("cursor", "This is not a cursor of this list. Follow `next` as it is given.") from None


def _after(order: Sequence[str], values: Sequence[str]) -> Q:
    field, beyond = order[0].lstrip("-"), "lt" if order[0].startswith("-") else "gt"
    later = Q(**{f"{field}__{beyond}": values[0]})
    if len(order) == 1:
        return later
    # The first term is implied by the second, but only it can use an index.
    return Q(**{f"{field}__{beyond}e": values[0]}) & (later | _after(order[1:], values[1:]))
