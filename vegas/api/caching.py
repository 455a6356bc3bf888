"""ETags, decided before the work is done."""

import time
from collections.abc import Callable
from hashlib import blake2b

from django.utils.http import parse_etags
from rest_framework.request import Request
from rest_framework.response import Response

#: Versions leave out players' names, which can change, so no tag lasts longer than this.
_TAG_SECONDS = 3600


def conditional_response(request: Request, version: object, reply: Callable[[], Response]) -> Response:
    """304 if the caller already has `version` of this URL, whose repr must change whenever the reply would."""
    facts = request.user.pk, request.get_full_path(), version, time.time() // _TAG_SECONDS
    digest = blake2b(repr(facts).encode(), digest_size=12).hexdigest()
    known = {tag.removeprefix("W/") for tag in parse_etags(request.META.get("HTTP_IF_NONE_MATCH", ""))}
    response = Response(status=304) if known & {f'"{digest}"', "*"} else reply()
    response["ETag"] = f'W/"{digest}"'
    response["Cache-Control"] = "private, no-cache"
    return response
