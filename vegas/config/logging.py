"""Logs as text or JSON lines, without secrets.

Any exception's message may quote a row, and any path may hold a code. So neither is searched for secrets: an
exception is logged by its type and stack, and a request by the pattern of its route.
"""

import json
import logging
import re
import traceback
from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime
from typing import Any

from django.http import HttpRequest

from vegas.http.middleware import request_id

# Their messages name only code.
_SAFE_TO_QUOTE = (AttributeError, ImportError, NameError, RecursionError, ZeroDivisionError)
_CREDENTIALS = re.compile(r"(?<=://)[^/\s]*(?=@)|(?<=Bearer )\S+")


def configuration(style: str, level: str, own_packages: Sequence[str]) -> dict[str, Any]:
    """For `dictConfig`. Libraries log only what goes wrong."""
    threshold = logging.getLevelNamesMapping()[level.upper()]
    formatter = JsonFormatter if style == "json" else TextFormatter
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"plain": {"()": formatter, "discreet": level != "debug"}},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
        "root": {"handlers": ["stderr"], "level": max(threshold, logging.WARNING)},
        "loggers": {
            **{name: {"level": threshold} for name in own_packages},
            # A refusal is ordinary play, and would bury the rest in a terminal.
            "django": {"handlers": [], "level": max(threshold, logging.WARNING if style == "json" else logging.ERROR)},
            # runserver's line for each request, which quotes the path.
            "django.server": {"level": logging.INFO if level == "debug" else logging.CRITICAL, "propagate": True},
            # It quotes the addresses of webhooks, which often hold a secret.
            "urllib3": {"level": logging.ERROR},
            "_granian": {"handlers": [], "level": logging.ERROR, "propagate": True},
        },
    }


def route_of(request: HttpRequest) -> str:
    return f"/{request.resolver_match.route}" if request.resolver_match else "unrouted"


class _Formatter(logging.Formatter):
    def __init__(self, discreet: bool = True) -> None:
        super().__init__()
        self.discreet = discreet

    def fields(self, record: logging.LogRecord) -> dict[str, Any]:
        error = record.exc_info[1] if record.exc_info else None
        fields = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "pid": record.process,
            "request_id": request_id.get(),
            "message": _CREDENTIALS.sub("***", _message(record) if self.discreet else record.getMessage()),
            "exception": error and "".join(_stack(error) if self.discreet else traceback.format_exception(error)),
        }
        return {name: value for name, value in fields.items() if value not in (None, "")}


class JsonFormatter(_Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return json.dumps(self.fields(record))


class TextFormatter(_Formatter):
    def format(self, record: logging.LogRecord) -> str:
        fields = self.fields(record)
        request = f" [{fields['request_id']}]" if "request_id" in fields else ""
        line = f"{fields['time']} {record.levelname}{request} {fields.get('message', '')}"
        return f"{line}\n{fields.get('exception', '')}".rstrip()


def _message(record: logging.LogRecord) -> str:
    request = getattr(record, "request", None)
    if isinstance(request, HttpRequest):
        return f"{request.method} {route_of(request)} answered {getattr(record, 'status_code', 'an error')}"
    if record.name == "celery.app.trace" and isinstance(record.args, Mapping):
        return f"Task {record.args.get('name')} {record.args.get('description', 'ended')}"
    if isinstance(record.args, tuple) and record.args:
        return str(record.msg) % tuple(map(_without_message, record.args))
    return _name(record.msg) if isinstance(record.msg, BaseException) else record.getMessage()


def _without_message(value: object) -> object:
    return _name(value) if isinstance(value, BaseException) else value


def _stack(error: BaseException) -> Iterator[str]:
    """A traceback, causes first."""
    chain = [error]
    while True:
        cause = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
        if cause is None or cause in chain:
            break
        chain.append(error := cause)
    for link in reversed(chain):
        yield "Traceback (most recent call last):\n"
        yield from traceback.format_tb(link.__traceback__)
        yield f"{_name(link)}\n"


def _name(error: BaseException) -> str:
    """Its type, and what can be said of its cause without quoting data."""
    kind = f"{type(error).__module__}.{type(error).__qualname__}".removeprefix("builtins.")
    if isinstance(error, _SAFE_TO_QUOTE):
        return f"{kind}: {error}"
    constraint = getattr(getattr(error, "diag", None), "constraint_name", None)
    cause = constraint or getattr(error, "sqlite_errorname", None) or getattr(error, "strerror", None)
    return f"{kind}: {cause}" if cause else kind
