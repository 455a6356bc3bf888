"""Answering 503 quickly while the database is out of reach."""

import time

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponseBase

from vegas.exceptions import Unavailable
from vegas.http.errors import handle_exception, problem_response
from vegas.http.middleware import Handler

_SLOW_SECONDS = 1.5
_REST_SECONDS = 1


class LoadSheddingMiddleware:
    """Once a request has waited for the database in vain, those queued behind it do not each wait in turn."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response
        self.rests_until = 0.0

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        began = time.monotonic()
        if began < self.rests_until:
            return problem_response(Unavailable())
        response = self.get_response(request)
        if response.status_code == 503 and time.monotonic() - began > _SLOW_SECONDS:
            self.rests_until = time.monotonic() + _REST_SECONDS
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponseBase | None:
        """Pages outside the API answer as it does."""
        return handle_exception(error, {}) if isinstance(error, OperationalError | InterfaceError) else None
