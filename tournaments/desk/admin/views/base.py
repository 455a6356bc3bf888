"""What the pages of one tournament have in common."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import wraps
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils import timezone

from tournaments.desk.admin.permissions import require, tournaments_of
from tournaments.desk.admin.views.home import quiet_warning
from tournaments.models import Tournament
from tournaments.selectors import SeenTournament
from vegas.accounts.authentication import user_of
from vegas.exceptions import NotFound, Problem

View = Callable[..., HttpResponseBase]
PAGE_SIZE = 50
RUNNING = ("preparing", "scheduled", "open")
_TABS = {
    "tournament": "Overview",
    "players": "Players",
    "standings": "Standings",
    "deals": "Deals",
    "fair-play": "Fair play",
    "log": "Audit log",
}
_OF_GAMES = ("deals", "fair-play")


def tournament_page(permission: str = "view") -> Callable[[View], View]:
    """Hands the view the tournament, if it is the user's own, and runs it in the tournament's time zone."""

    def decorate(view: View) -> View:
        @wraps(view)
        def page(request: HttpRequest, tournament_id: UUID, **parts: Any) -> HttpResponseBase:
            require(request, f"tournaments.{permission}_tournament")
            tournament = tournaments_of(user_of(request)).select_related("organizer").filter(pk=tournament_id).first()
            if tournament is None:
                raise NotFound("tournament")
            if request.headers.get("Shown-Status", tournament.status) != tournament.status:
                # A part is being refreshed, but the page around it is out of date too.
                return HttpResponse(headers={"HX-Refresh": "true"})
            with timezone.override(tournament.time_zone):
                return view(request, tournament, **parts)

        return page

    return decorate


def render_page(request: HttpRequest, template: str, title: str, **context: Any) -> HttpResponse:
    return render(request, f"desk/{template}.html", {**admin.site.each_context(request), "title": title, **context})


def render_tournament(
    request: HttpRequest, template: str, tournament: SeenTournament, tab: str, **context: Any
) -> HttpResponse:
    """A page under the tournament's heading and tabs, or for htmx only its `live` block."""
    partial = "HX-Request" in request.headers
    tabs = {name: label for name, label in _TABS.items() if name not in _OF_GAMES or not tournament.is_competition}
    shared = {
        "tournament": tournament,
        "frame": "desk/live.html" if partial else "desk/tournament.html",
        "tabs": [(f"admin:desk-{name}", label, name == tab) for name, label in tabs.items()],
        "subtitle": _TABS[tab],
        "running": tournament.status in RUNNING,
        "over": tournament.status in ("closed", "cancelled"),
        "refresh_seconds": 2
        if tournament.status == "closing"
        else max(4, tournament.entrant_count * tournament.deal_count // 5000),
        "quiet": "" if partial else quiet_warning(),
    }
    return render_page(request, template, tournament.name, **shared | context)


def back_to(tournament: Tournament, page: str = "tournament", *parts: object) -> HttpResponse:
    return redirect(f"admin:desk-{page}", tournament.pk, *parts)


def posted_data(request: HttpRequest) -> Any:
    """The data for a form, which is unbound unless it was posted."""
    return request.POST if request.method == "POST" else None


@contextmanager
def form_errors_from_problems(form: forms.BaseForm, renamed: Mapping[str, str] | None = None) -> Iterator[None]:
    """Put a service's refusal on the form, beside the fields that it names. `renamed` maps its names to the form's."""
    try:
        yield
    except Problem as refusal:
        for name, messages in (refusal.extra.get("errors") or {"": [refusal.detail]}).items():
            name = (renamed or {}).get(name, name)
            form.add_error(name if name in form.fields else None, messages)
