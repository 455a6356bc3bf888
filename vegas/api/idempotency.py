"""`Idempotency-Key`: a request sent twice creates once."""

import json
import re
from collections.abc import Callable
from datetime import timedelta

from django.utils import timezone
from django.utils.crypto import salted_hmac
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.encoders import JSONEncoder

from vegas.db.locks import locked
from vegas.exceptions import Invalid, Problem
from vegas.http.rate_limits import address_of
from vegas.models import StoredReply

KEPT = timedelta(hours=24)
# Without a token, the key alone tells one caller from the next, and its reply signs them in.
KEPT_FOR_ANONYMOUS = timedelta(minutes=10)
#: Stored keys were made with it, so it never changes.
_SALT = "vegas.api.idempotency"
SHORTEST_ANONYMOUS_KEY, LONGEST_KEY = 16, 255


def idempotent(request: Request, create: Callable[[], Response]) -> Response:
    """Run `create` and store its reply in one transaction, or repeat the stored one. Errors are not stored."""
    offered = request.META.get("HTTP_IDEMPOTENCY_KEY")
    if offered is None:
        return create()
    shortest = 1 if request.user.pk else SHORTEST_ANONYMOUS_KEY
    if not re.fullmatch(f"[ -~]{{{shortest},{LONGEST_KEY}}}", offered):
        raise Invalid.field("Idempotency-Key", f"Use {shortest} to {LONGEST_KEY} ASCII characters, such as a UUID.")
    key = _digest(request.user.pk or address_of(request), offered)
    request_digest = _digest(request.path, request.data)

    with locked(f"idempotency:{key}"):
        now = timezone.now()
        if stored := StoredReply.objects.filter(key=key, expires_at__gt=now).first():
            if stored.request_digest != request_digest:
                raise Problem("key_reused", "This Idempotency-Key was used for a different request. Use a new one.")
            return Response(json.loads(stored.body), stored.status, headers={"Idempotent-Replayed": "true"})
        try:
            response = create()
        except Problem as problem:
            refusal = problem
        else:
            body = json.dumps(response.data, cls=JSONEncoder)
            expires_at = now + (KEPT if request.user.pk else KEPT_FOR_ANONYMOUS)
            StoredReply(key, request_digest, response.status_code, body, expires_at).save()
            return response
    # Raised after the commit: a refusal may have counted a wrong guess, and that must stay counted.
    raise refusal


def _digest(*parts: object) -> str:
    # Keyed, since a body may hold a password.
    return salted_hmac(_SALT, json.dumps(parts, sort_keys=True, default=str), algorithm="sha256").hexdigest()
