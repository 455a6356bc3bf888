"""The errors that an operation can answer with, and their shapes."""

from collections.abc import Collection
from http import HTTPStatus

from vegas.api.fields import PROBLEM_MEMBERS
from vegas.api.schema.types import Json, Types
from vegas.api.views import Operation
from vegas.exceptions import CODES

_MEMBERS = {
    "status": {"type": "integer"},
    "title": {"type": "string"},
    "code": {"x-name": "ErrorCode", "type": "string", "enum": list(CODES)},
    "detail": {"type": "string", "description": "For a person. Its wording may change."},
}
_GAME = {"game": {"$ref": "#/components/schemas/Game"}}
_ERRORS = {
    "x-name": "FieldErrors",
    "type": "object",
    "description": "Messages, by field.",
    "additionalProperties": {"type": "array", "items": {"type": "string"}},
}

#: The codes that come with Retry-After.
TEMPORARY = {"preparing", "throttled", "unavailable"}


def codes_of(operation: Operation, *, has_body: bool, has_ids: bool, reads_token: bool) -> dict[int, list[str]]:
    """By status: those it declares, and those that follow from what kind of request it is."""
    codes = {*operation.errors, "invalid", "throttled", "server_error", "unavailable"}
    if has_body:
        codes |= {"too_large", "unsupported_media_type"}
    if has_ids:
        codes.add("not_found")
    if reads_token or not operation.public:
        codes.add("unauthenticated")
    if reads_token:
        codes |= {"suspended", "forbidden"}  # the second for an app's key
    if operation.creates:
        codes.add("key_reused")
    by_status: dict[int, list[str]] = {}
    for code in sorted(codes, key=list(CODES).index):
        by_status.setdefault(CODES[code][0], []).append(code)
    return by_status


def problem_schema(codes: Collection[str], types: Types) -> Json:
    if "illegal_move" in codes:
        fields = PROBLEM_MEMBERS["illegal_move"]().fields
        refusal = {name: types.field(field, "response") for name, field in fields.items()}
        return _problem("IllegalMoveProblem", "A replay has no `game`.", required=refusal, optional=_GAME)
    if {"out_of_step", "game_finished"} & {*codes}:
        return _problem("GameProblem", "Resume from `game`. A refused hint has none.", required={}, optional=_GAME)
    return _problem("Problem", "An error, after RFC 9457.", required={}, optional={"errors": _ERRORS})


def problem_example(code: str) -> Json:
    status, meaning = CODES[code]
    extra: dict[str, Json] = {
        "invalid": {"errors": {"limit": ["A valid integer is required."]}},
        "illegal_move": {"move_index": 1, "move": "AS>F", "reason": "not_available"},
    }
    return {
        "status": status,
        "title": HTTPStatus(status).phrase,
        "code": code,
        "detail": meaning,
        **extra.get(code, {}),
    }


def _problem(name: str, description: str, *, required: Json, optional: Json) -> Json:
    return {
        "x-name": name,
        "type": "object",
        "description": description,
        "properties": {**_MEMBERS, **required, **optional},
        "required": [*_MEMBERS, *required],
    }
