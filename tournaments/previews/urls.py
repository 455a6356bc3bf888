"""The site's shareable pages, each with its preview. What a stranger may not see gets the site's usual tags."""

from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import Any

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import path
from django.views.decorators.http import require_safe

from tournaments import permissions
from tournaments.previews import cards
from tournaments.previews.cards import Card
from tournaments.series.permissions import series_by_code, visible_series
from vegas.exceptions import Problem
from vegas.http import rate_limits
from vegas.web.views import shell

Find = Callable[..., Card]

_PAGES: dict[str, Find] = {
    "competitions/<uuid:id>/": lambda address, id: cards.of_tournament(permissions.visible_tournament(None, id)),
    "tournaments/<uuid:id>/": lambda address, id: cards.of_tournament(permissions.visible_tournament(None, id)),
    "invite/<str:code>/": lambda address, code: cards.of_tournament(
        permissions.tournament_by_code(None, code, address)
    ),
    "series/<uuid:id>/": lambda address, id: cards.of_series(visible_series(None, id)),
    "series/invite/<str:code>/": lambda address, code: cards.of_series(series_by_code(None, code, address)),
}


def _card(request: HttpRequest, find: Find, names: dict[str, Any]) -> Card | None:
    # The page itself needs no database, and says so if that is out of reach.
    with suppress(Problem, OperationalError, InterfaceError):
        rate_limits.READS.spend(address := rate_limits.address_of(request))
        return find(address, **names)
    return None


@require_safe
def page(request: HttpRequest, find: Find, **names: Any) -> HttpResponse:
    if not (card := _card(request, find, names)):
        return shell(request)
    url = settings.PUBLIC_URL + request.path
    tags = {"title": card.title, "description": " ".join([card.summary, *card.places]), "url": url}
    return shell(request, tags=tags | {"image": f"{url}preview.png"})


@require_safe
def picture(request: HttpRequest, find: Find, **names: Any) -> HttpResponse:
    if not (card := _card(request, find, names)):
        raise Http404
    # Imported here, since most web processes never need the library.
    png = import_module("tournaments.previews.pictures").picture(card.title, card.summary, *card.places)
    return HttpResponse(png, content_type="image/png", headers={"Cache-Control": "max-age=300"})


urlpatterns = [
    path(at + ending, view, {"find": find})
    for at, find in _PAGES.items()
    for ending, view in {"": page, "preview.png": picture}.items()
]
