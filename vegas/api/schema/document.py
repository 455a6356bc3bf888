"""The whole schema."""

import json
from functools import cache
from hashlib import sha256
from typing import Any, NamedTuple

from drf_spectacular.generators import SchemaGenerator

from vegas.api.schema.examples import Examples
from vegas.api.schema.links import add_links
from vegas.api.schema.tags import TAGS
from vegas.api.schema.types import Json

_DESCRIPTION = """\
Tournaments of Las Vegas Solitaire on identical deals. The server is the referee, and dollars are only the score.

To start, call `create_guest` and send its token as `Authorization: Bearer <token>`. Then call `start_practice`, and \
`send_moves` with any of the game's `legal_moves`.

- An error is `application/problem+json`. Act on its `code`, and show its `detail`.
- A list is `{results, next}`. Follow `next` until it is null.
- A body with an unknown field is refused. A reply may gain fields, and an enum values.
- Times are ISO 8601 with an offset. Only the server's clock counts.
"""


class Document(NamedTuple):
    content: Json
    digest: str


@cache
def document() -> Document:
    content = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
    return Document(content, sha256(json.dumps(content).encode()).hexdigest())


def complete(result: Json, **_: Any) -> Json:
    """drf-spectacular's hook, for what needs every operation to be known."""
    operations = {one["operationId"]: (path, one) for path, item in result["paths"].items() for one in item.values()}
    examples = Examples(result["components"])
    for _path, operation in operations.values():
        examples.add_to(operation)
    add_links(operations)
    return {
        "openapi": result["openapi"],
        "info": {**result["info"], "description": _DESCRIPTION},
        "tags": [{"name": name, "description": purpose} for name, (_, purpose) in TAGS.items()],
        "paths": result["paths"],
        "components": result["components"],
    }
