"""The schema, and the page that shows it."""

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import path
from django.views.decorators.http import require_safe
from rest_framework.request import Request
from rest_framework.response import Response

from vegas.api.caching import conditional_response
from vegas.api.schema.document import document
from vegas.api.views import ApiView, operation

POLICY = "; ".join(
    [
        "default-src 'none'",
        *(f"{kind}-src 'self'" for kind in ("script", "style", "connect")),
        "img-src 'self' data:",
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors 'none'",
    ]
)


class OpenApi(ApiView):
    authentication_classes = ()

    @operation("get_schema", {200: "application/json", 304: None}, public=True)
    def get(self, request: Request) -> Response:
        """Read this API's OpenAPI description."""
        return conditional_response(request, document().digest, lambda: Response(document().content))


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    return HttpResponse(render_to_string("api/docs.html"), headers={"Content-Security-Policy": POLICY})


urlpatterns = [path("", page)]
