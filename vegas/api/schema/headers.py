"""The headers that a client sends and reads."""

from typing import Any

from vegas.api.idempotency import LONGEST_KEY, SHORTEST_ANONYMOUS_KEY


def _header(description: str, *, required: bool = False, **schema: Any) -> dict[str, Any]:
    return {"description": description, "required": required, "schema": {"type": "string", **schema}}


def _key(shortest: int, advice: str) -> dict[str, Any]:
    description = f"Send the same key with a retry, and the request takes effect once. {advice}"
    header = _header(description, minLength=shortest, maxLength=LONGEST_KEY, pattern="^[ -~]+$")
    return {"name": "Idempotency-Key", "in": "header", **header}


SENT = {
    "IdempotencyKey": _key(1, "A UUID will do."),
    "SecretIdempotencyKey": _key(SHORTEST_ANONYMOUS_KEY, "Its reply signs you in, so use a random UUID."),
    "IfNoneMatch": {"name": "If-None-Match", "in": "header", **_header("The `ETag` of the reply that you hold.")},
    "LastEventId": {
        "name": "Last-Event-ID",
        "in": "header",
        **_header("The last `id` received. All later events follow."),
    },
}

READ = {
    "X-Request-ID": _header("Names this request in the server's log. You may send your own."),
    "X-Server-Time": _header("The server's clock, for countdowns.", format="date-time"),
    "RateLimit-Limit": _header("Requests of this kind in each window. Absent if limits are off.", type="integer"),
    "RateLimit-Remaining": _header("Requests left in this window.", type="integer"),
    "RateLimit-Reset": _header("Seconds until the next window.", type="integer"),
    "Retry-After": _header("Seconds to wait before asking again.", type="integer"),
    "ETag": _header("Send it as `If-None-Match` to get 304 while nothing has changed.", required=True),
    "Idempotent-Replayed": _header("`true` on the stored reply to an `Idempotency-Key`."),
    "Content-Disposition": _header("A name for the file.", required=True),
}

ALWAYS = ["X-Request-ID", "X-Server-Time"]
RATE = ["RateLimit-Limit", "RateLimit-Remaining", "RateLimit-Reset"]
