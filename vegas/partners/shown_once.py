from collections.abc import Sequence

from django.contrib import admin
from django.db.models import Model
from django.http import HttpRequest
from django.template.response import TemplateResponse


def shown_once(request: HttpRequest, advice: str, secrets: Sequence[tuple[Model, str]]) -> TemplateResponse:
    """An admin page of new secrets. Not a message after a redirect, which would put them in a cookie."""
    context = {"title": "Copy it now", "opts": secrets[0][0]._meta, "advice": advice, "secrets": secrets}
    return TemplateResponse(request, "admin/shown_once.html", {**admin.site.each_context(request), **context})
