"""Django's middleware for sessions. The API has none, so its requests pass them by."""

from typing import Any

from django.contrib.auth import middleware as auth
from django.contrib.messages import middleware as messages
from django.contrib.sessions import middleware as sessions
from django.http import HttpRequest
from django.utils.deprecation import MiddlewareMixin


class _PagesOnly(MiddlewareMixin):
    def __call__(self, request: HttpRequest) -> Any:
        return self.get_response(request) if request.path_info.startswith("/api/v1/") else super().__call__(request)


class SessionMiddleware(_PagesOnly, sessions.SessionMiddleware): ...


class AuthenticationMiddleware(_PagesOnly, auth.AuthenticationMiddleware): ...


class MessageMiddleware(_PagesOnly, messages.MessageMiddleware): ...
