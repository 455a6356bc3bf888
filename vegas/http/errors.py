"""Every error leaves as `application/problem+json`."""

import logging
from collections.abc import Iterator
from http import HTTPStatus
from typing import Any

from django.core.exceptions import DisallowedHost, TooManyFieldsSent
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views import defaults
from rest_framework import exceptions

from vegas.exceptions import Invalid, NotFound, Problem, Unavailable

logger = logging.getLogger(__name__)

MEDIA_TYPE = "application/problem+json"
_MOST_FIELDS_NAMED = 50


def problem_response(problem: Problem) -> JsonResponse:
    body = {
        "status": problem.status,
        "title": HTTPStatus(problem.status).phrase,
        "code": problem.code,
        "detail": problem.detail,
        **problem.extra,
    }
    response = JsonResponse(body, status=problem.status, content_type=MEDIA_TYPE)
    if problem.retry_after is not None:
        response["Retry-After"] = problem.retry_after
    if problem.code == "unauthenticated":
        response["WWW-Authenticate"] = "Bearer"
    return response


def handle_exception(error: Exception, context: dict[str, Any]) -> JsonResponse | None:
    problem = _as_problem(error)
    return problem_response(problem) if problem else None


def _as_problem(error: Exception) -> Problem | None:
    match error:
        case Problem():
            return error
        case exceptions.ValidationError():
            errors: dict[str, list[str]] = {}
            for field, message in _flatten(error.detail, ""):
                errors.setdefault(field, []).append(message)
                if len(errors) == _MOST_FIELDS_NAMED:
                    break
            return Invalid(errors)
        case exceptions.MethodNotAllowed():
            return Problem("method_not_allowed", f"{error.detail} The Allow header lists those that are.")
        case exceptions.UnsupportedMediaType():
            return Problem("unsupported_media_type", "Send JSON, with the header Content-Type: application/json.")
        case TooManyFieldsSent():
            return Invalid.field("query", "The query has too many parameters.")
        case OperationalError() | InterfaceError():
            logger.error("The database did not answer: %s", type(error).__name__)
            return Unavailable()
    return None


def _flatten(detail: Any, field: str) -> Iterator[tuple[str, str]]:
    """DRF's nested errors as (top-level field, message), with the inner path leading the message."""
    if isinstance(detail, dict):
        for key, inner in detail.items():
            name = "body" if key == "non_field_errors" else str(key)
            for inner_field, message in _flatten(inner, field or name):
                yield inner_field, f"[{name}] {message}" if field else message
    elif isinstance(detail, list):
        for inner in detail:
            yield from _flatten(inner, field)
    else:
        yield field or "body", str(detail)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        return problem_response(Invalid.field("Host", "This server is not set up for that name. Set VEGAS_PUBLIC_URL."))
    if _for_api(request):
        return problem_response(Invalid.field("request", "The request could not be read."))
    return defaults.bad_request(request, exception)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if _for_api(request):
        return problem_response(NotFound("route or id"))
    return defaults.page_not_found(request, exception)


def server_error(request: HttpRequest) -> HttpResponse:
    if _for_api(request):
        return problem_response(Problem("server_error", "The server failed. Its log has the cause, by X-Request-ID."))
    return defaults.server_error(request)


def _for_api(request: HttpRequest) -> bool:
    return request.path.startswith("/api/")
