"""A copy of the site's token in a cookie, since Safari clears a script's storage after seven idle days.

The cookie goes only to this route, and the API never takes it, so no other site can act with it.
"""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from vegas.accounts.api.serializers import SessionSerializer
from vegas.accounts.authentication import live_tokens
from vegas.accounts.tokens import IDLE_LIFETIME, digest_of

COOKIE = "vegas_session"
PATH = "/session/"


# Another site can send neither an Authorization header nor a DELETE here.
@csrf_exempt
@never_cache
@require_http_methods(["GET", "POST", "DELETE"])
def session_cookie(request: HttpRequest) -> HttpResponse:
    """POST keeps the request's token, GET gives it back with its user, and DELETE forgets it."""
    response = HttpResponse(status=204)
    if request.method == "DELETE":
        response.delete_cookie(COOKIE, PATH, samesite="Strict")
        return response
    asking = request.method == "GET"
    token = request.COOKIES.get(COOKIE) if asking else request.headers.get("Authorization", "").removeprefix("Bearer ")
    if token and (live := live_tokens().filter(digest=digest_of(token)).select_related("user").first()):
        if asking:
            response = JsonResponse(SessionSerializer({"token": token, "user": live.user}).data)
        secure = settings.SESSION_COOKIE_SECURE
        response.set_cookie(COOKIE, token, IDLE_LIFETIME, path=PATH, secure=secure, httponly=True, samesite="Strict")
    return response
