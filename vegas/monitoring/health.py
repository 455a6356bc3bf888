"""Liveness and readiness."""

from collections.abc import Callable

from django.conf import settings
from django.db import Error, connection
from django.db.migrations.executor import MigrationExecutor
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.urls import path
from django.utils.module_loading import import_string

from vegas.exceptions import Unavailable
from vegas.http.errors import problem_response
from vegas.http.middleware import Handler

_migrated = False


def livez(request: HttpRequest) -> HttpResponse:
    """The process answers. If this fails, restart it."""
    return JsonResponse({"status": "ok"})


def healthz(request: HttpRequest) -> HttpResponse:
    """A move would be stored. The broker and the cache are left out, since play goes on without them."""
    try:
        if _database_is_ready():
            warnings = health_warnings()
            return JsonResponse({"status": "ok", "warnings": warnings} if warnings else {"status": "ok"})
        detail = "The database is behind this version. Run vegas migrate."
    except Error:
        detail = "The database is out of reach."
    return problem_response(Unavailable(detail))


def health_warnings() -> list[str]:
    found = (import_string(check)() for check in settings.HEALTH_WARNINGS)
    return [warning for warning in found if warning]


def _database_is_ready() -> bool:
    global _migrated
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    if not _migrated:
        executor = MigrationExecutor(connection)
        _migrated = not executor.migration_plan(executor.loader.graph.leaf_nodes())
    return _migrated


PROBES: dict[str, Callable[[HttpRequest], HttpResponse]] = {"healthz": healthz, "livez": livez}

urlpatterns = [path(f"{name}/", view) for name, view in PROBES.items()]


def answer_probes(get_response: Handler) -> Handler:
    """Probes call a process by its own address and in plain HTTP, so they come before the checks on both."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        return PROBES.get(request.path_info.strip("/"), get_response)(request)

    return middleware
