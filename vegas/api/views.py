"""The base of every API view."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, wraps
from typing import TYPE_CHECKING, Any, TypeVar, cast

from django.http import HttpResponseBase
from django.utils.functional import cached_property
from rest_framework.permissions import SAFE_METHODS
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer, ListField
from rest_framework.views import APIView

from vegas.api.fields import refuse_unknown
from vegas.api.idempotency import idempotent
from vegas.exceptions import Problem
from vegas.http import pacing, rate_limits

if TYPE_CHECKING:
    from vegas.accounts.models import User

_JSON = JSONRenderer()

SerializerClass = type[BaseSerializer[Any]]
Handler = TypeVar("Handler", bound=Callable[..., HttpResponseBase])


@dataclass(frozen=True)
class Operation:
    """What one method of one route takes and gives. The view obeys it and the schema is made from it."""

    id: str
    #: For each status of success: a serializer, the media type of a file, or None for no body.
    replies: Mapping[int, SerializerClass | str | None]
    body: SerializerClass | None = None
    query: SerializerClass | None = None
    #: The codes it can answer with, beyond those that any request can.
    errors: Sequence[str] = ()
    #: Works without a token.
    public: bool = False
    #: Honours Idempotency-Key.
    creates: bool = False
    #: Counted for each player, or each address without a token. By default READS or CHANGES.
    rate: rate_limits.Rate | None = None

    def rate_for(self, method: str | None) -> rate_limits.Rate:
        return self.rate or (rate_limits.READS if method in SAFE_METHODS else rate_limits.CHANGES)


def operation(
    id: str,
    replies: Mapping[int, SerializerClass | str | None],
    *,
    body: SerializerClass | None = None,
    query: SerializerClass | None = None,
    errors: Sequence[str] = (),
    public: bool = False,
    creates: bool = False,
    rate: rate_limits.Rate | None = None,
) -> Callable[[Handler], Handler]:
    """Declare a handler's `Operation`. Its docstring describes it in the schema."""
    declared = Operation(id, replies, body, query, errors, public, creates, rate)

    def decorate(handler: Handler) -> Handler:
        @wraps(handler)
        def serve(view: ApiView, request: Request, **ids: Any) -> Any:
            view.admit(declared)
            # A public handler calls `idempotent` itself, to keep its token out of the stored reply.
            if declared.creates and not declared.public:
                return idempotent(request, lambda: cast(Response, handler(view, request, **ids)))
            return handler(view, request, **ids)

        serve.operation = declared  # type: ignore[attr-defined]
        return cast(Handler, serve)

    return decorate


class ApiView(APIView):
    """Each handler is an `@operation`, and runs once the caller is known and within the rate."""

    http_method_names = ["get", "head", "post", "put", "patch", "delete"]

    operation: Operation
    allowance: rate_limits.Allowance | None = None

    @cached_property
    def caller(self) -> "User | None":
        return self.request.user if self.request.user.is_authenticated else None

    @property
    def player(self) -> "User":
        if self.caller is None:
            raise Problem("unauthenticated", "Send a token in the header Authorization: Bearer <token>.")
        return self.caller

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        """There are no formats, versions, permission classes or throttles for DRF to go through."""
        request.accepted_renderer, request.accepted_media_type = _JSON, _JSON.media_type
        self.perform_authentication(request)

    def admit(self, operation: Operation) -> None:
        self.operation = operation
        caller = self.caller if operation.public else self.player
        if caller:
            self.request.META[pacing.CALLER] = caller.pk
        self.charge(1)
        if self.request.method not in SAFE_METHODS and operation.body is None:
            refuse_unknown(self.request.data, ())

    def charge(self, amount: int) -> None:
        """Against the operation's rate. Every request costs one, and a handler charges more for a large one."""
        rate, caller = self.operation.rate_for(self.request.method), self.caller
        # Play loads only the id of its caller, who is never an app.
        rate = rate.times(rate_limits.APP_FACTOR) if caller and vars(caller).get("is_app") else rate
        if amount:
            self.allowance = rate.spend(str(caller.pk) if caller else rate_limits.address_of(self.request), amount)

    def body(self) -> dict[str, Any]:
        """The validated body. Ask for it after finding the object, so that a stranger gets 404 first."""
        assert self.operation.body
        # A plain dict, or DRF would take an empty body labelled as a form for one with every box unticked.
        return _validated(self.operation.body, dict(self.request.data), partial=self.request.method == "PATCH")

    def query(self) -> dict[str, Any]:
        assert self.operation.query
        given, fields = self.request.query_params, getattr(self.operation.query, "_declared_fields", {})
        values = {
            name: given.getlist(name) if isinstance(fields.get(name), ListField) else given[name] for name in given
        }
        return _validated(self.operation.query, values, partial=False)

    def handle_exception(self, exc: Exception) -> Response:
        if isinstance(exc, rate_limits.Throttled):
            self.allowance = exc.allowance
        return super().handle_exception(exc)

    def finalize_response(self, request: Request, response: Response, *args: Any, **kwargs: Any) -> Response:
        response = super().finalize_response(request, response, *args, **kwargs)
        response.setdefault("Cache-Control", "no-store")
        if self.allowance:
            response["RateLimit-Limit"], response["RateLimit-Remaining"], response["RateLimit-Reset"] = self.allowance
        return response


def _validated(serializer: SerializerClass, data: Mapping[str, Any], *, partial: bool) -> dict[str, Any]:
    return dict(_reader(cast(Hashable, serializer), partial).run_validation(data))


@cache
def _reader(serializer: SerializerClass, partial: bool) -> BaseSerializer[Any]:
    """One for all requests: validating keeps no state, and building its fields costs more than using them."""
    return serializer(partial=partial)
