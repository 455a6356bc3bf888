"""Reading a body, within stated limits."""

import json
import math
import re
from collections.abc import Iterable, Mapping
from typing import IO, Any

from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from vegas.exceptions import Invalid, Problem

MAX_BODY_BYTES = 1024 * 1024
MAX_DEPTH = 16
MAX_ITEMS = 25_000
MAX_DIGITS = 200

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_TOO_DEEP = f"JSON may nest {MAX_DEPTH} levels deep at most."


class BoundedJSONParser(BaseParser):
    media_type = "application/json"

    def parse(
        self, stream: IO[bytes], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Any:
        body = stream.read(MAX_BODY_BYTES + 1)
        if len(body) > MAX_BODY_BYTES:
            raise Problem("too_large", f"A body may hold {MAX_BODY_BYTES} bytes at most.")
        try:
            value = _DECODER.decode(body.decode("utf-8-sig").strip() or "{}")
        except UnicodeDecodeError as error:
            raise _bad(f"It is not UTF-8: see byte {error.start}.") from None
        except json.JSONDecodeError as error:
            raise _bad(f"It is not JSON: {error}.") from None
        except RecursionError:
            raise _bad(_TOO_DEEP) from None
        if not isinstance(value, dict):
            raise _bad("Send a JSON object.")
        for field, inner in value.items():
            _check(field, "body", 1)
            _check(inner, field[:40], 2)
        return value


class AlwaysJSON(DefaultContentNegotiation):
    """Answer in JSON whatever Accept says: there is nothing else to offer."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type


def _check(value: object, field: str, depth: int) -> None:
    if isinstance(value, str):
        if _UNSTORABLE.search(value):
            raise Invalid.field(field, "Text cannot hold a NUL character or half of a surrogate pair.")
    elif isinstance(value, dict | list):
        if depth > MAX_DEPTH:
            raise Invalid.field(field, _TOO_DEEP)
        if len(value) > MAX_ITEMS:
            raise Invalid.field(field, f"A list or object may hold {MAX_ITEMS} items at most.")
        for inner in (*value, *value.values()) if isinstance(value, dict) else value:
            _check(inner, field, depth + 1)


def _bad(message: str) -> Invalid:
    return Invalid.field("body", message)


def _integer(text: str) -> int:
    if len(text) > MAX_DIGITS:
        raise _bad(f"A number may have {MAX_DIGITS} digits at most.")
    return int(text)


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise _bad(f"{text[:40]} is not a finite number.")
    return number


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    value: dict[str, Any] = {}
    for key, inner in pairs:
        if key in value:
            raise _bad(f"The field {key[:40]!a} is given twice.")
        value[key] = inner
    return value


_DECODER = json.JSONDecoder(parse_int=_integer, parse_float=_finite, parse_constant=_finite, object_pairs_hook=_object)
