"""Why a service refuses. The API sends these as RFC 9457 problems; the admin shows their `detail`."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

#: Every code that a client can meet, with its status and meaning. Codes are stable once released.
CODES: dict[str, tuple[int, str]] = {
    "invalid": (400, "The request is malformed. `errors` names the fields."),
    "unauthenticated": (401, "No token, a bad token or a wrong password."),
    "forbidden": (403, "The caller may not do this."),
    "suspended": (403, "The account is suspended. `detail` says why, and until when."),
    "not_entered": (403, "The caller has not joined the tournament."),
    "not_invited": (403, "The tournament is limited to its list of players."),
    "guests_refused": (403, "This needs a full account."),
    "removed": (403, "An organizer removed the caller from the tournament."),
    "disqualified": (403, "The caller is disqualified."),
    "standings_hidden": (403, "The caller may not see the standings yet."),
    "not_found": (404, "Absent, or not the caller's to see."),
    "method_not_allowed": (405, "The route does not take this method."),
    "conflict": (409, "The present state does not allow this."),
    "out_of_step": (409, "`at` and the moves disagree with the log. Resume from `game`."),
    "game_finished": (409, "The game has ended."),
    "not_finished": (409, "The game has not ended."),
    "not_open": (409, "The tournament is not open for this."),
    "not_closed": (409, "This waits until the tournament closes."),
    "already_started": (409, "This would be unfair now that a game has started."),
    "no_attempts_left": (409, "Every attempt at the deal is spent."),
    "deal_void": (409, "An organizer voided the deal."),
    "full": (409, "The tournament has `max_players` entrants."),
    "preparing": (409, "Deals are still being chosen. Try again after `Retry-After`."),
    "key_reused": (409, "The `Idempotency-Key` was used for a different request."),
    "too_large": (413, "The body is over the size limit."),
    "unsupported_media_type": (415, "The body is not `application/json`."),
    "illegal_move": (422, "A move breaks the rules. Those before it stay played."),
    "throttled": (429, "Over a rate limit. Try again after `Retry-After`."),
    "server_error": (500, "A fault of the server. Quote the `X-Request-ID`."),
    "unavailable": (503, "The database is out of reach. Try again after `Retry-After`."),
}


class Problem(Exception):
    """A refusal with a stable `code`, a `detail` a person can act on, and any `extra` members."""

    def __init__(self, code: str, detail: str, *, retry_after: int | None = None, **extra: Any) -> None:
        super().__init__(detail)
        self.status = CODES[code][0]
        self.code = code
        self.detail = detail
        self.retry_after = retry_after
        self.extra = extra


class Invalid(Problem):
    """Bad fields, as `{field: [messages]}`."""

    def __init__(self, errors: Mapping[str, Sequence[str]]) -> None:
        self.errors = {field: list(messages) for field, messages in errors.items()}
        detail = " ".join(f"{field}: {' '.join(messages)}" for field, messages in self.errors.items())
        super().__init__("invalid", detail, errors=self.errors)

    @classmethod
    def field(cls, name: str, message: str) -> Self:
        return cls({name: [message]})


class Unavailable(Problem):
    def __init__(self, detail: str = "The database is out of reach. Send the request again.") -> None:
        super().__init__("unavailable", detail, retry_after=2)


class NotFound(Problem):
    """The same reply for what is absent and for what is not the caller's to see."""

    def __init__(self, thing: str) -> None:
        super().__init__("not_found", f"There is no such {thing}, or it is not yours to see.")
