"""What every request passes through."""

import re
import secrets
from collections.abc import Callable
from contextvars import ContextVar

from django.http import HttpRequest, HttpResponseBase
from django.urls import is_valid_path
from django.utils import timezone

Handler = Callable[[HttpRequest], HttpResponseBase]

#: The id of the request being served, for logs.
request_id: ContextVar[str] = ContextVar("request_id", default="")

_PLAIN_ID = re.compile(r"[\w-]{1,64}", re.ASCII)


def stamp_replies(get_response: Handler) -> Handler:
    """Add a request id, the caller's own if it is plain, and the server's time for countdowns."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        offered = request.META.get("HTTP_X_REQUEST_ID", "")
        request_id.set(offered if _PLAIN_ID.fullmatch(offered) else secrets.token_hex(8))
        response = get_response(request)
        response["X-Request-ID"] = request_id.get()
        response["X-Server-Time"] = timezone.now().isoformat(timespec="milliseconds").replace("+00:00", "Z")
        return response

    return middleware


def route_requests(get_response: Handler) -> Handler:
    """Refuse a foreign Host, and serve every route with or without a trailing slash."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        request.get_host()
        path = request.path_info
        if not path.endswith("/") and not is_valid_path(path):
            request.path_info += "/"
            request.path += "/"
        elif "." in path and not is_valid_path(path) and is_valid_path(path[:-1]):
            request.path_info, request.path = path[:-1], request.path[:-1]  # a file, such as standings.csv
        return get_response(request)

    return middleware
