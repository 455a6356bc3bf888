"""The panel as a whole: its look, navigation, login and refusals."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse
from unfold.sites import UnfoldAdminSite

from tournaments.desk.admin import formatting
from tournaments.desk.admin.views import auth, home
from vegas.exceptions import NotFound, Problem

#: What organizers work with, in order and with icons. Any other model that the user may see is listed under "Server".
_DESK = {
    "tournaments.Tournament": "trophy",
    "series.Series": "event_repeat",
    "tournaments.Entry": "how_to_reg",
    "games.Game": "playing_cards",
    "moderation.Report": "flag",
    "tournaments.Ruling": "history",
}
_SERVER_ICONS = {"accounts": "person", "auth": "group", "partners": "key", "webhooks": "webhook"}
_FELT = {
    50: "#ecfdf5",
    100: "#d1fae5",
    200: "#a7f3d0",
    300: "#6ee7b7",
    400: "#34d399",
    500: "#10a974",
    600: "#047857",
    700: "#065f46",
    800: "#064e3b",
    900: "#053f30",
    950: "#022c22",
}


class DeskSite(UnfoldAdminSite):  # type: ignore[misc]
    login_form = auth.LoginForm
    index_title = "Home"
    index_template = "desk/home.html"

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        context: dict[str, Any] = super().each_context(request)
        return context | {
            "site_title": "Vegas",
            "site_header": "Vegas",
            "site_subheader": "Organizer's desk",
            "site_symbol": "playing_cards",
            "site_favicons": [{"rel": "icon", "href": static("desk/icon.svg")}],
            "show_history": False,
            "colors": context["colors"] | {"primary": _FELT},
            "styles": [static("desk/desk.css")],
            "scripts": [static("desk/desk.js")],
            "moment": formatting.MOMENT,
        }

    def get_sidebar_list(self, request: HttpRequest) -> list[dict[str, Any]]:
        def item(title: str, icon: str, link: str) -> dict[str, Any]:
            active = self._get_is_active(request, link)
            return {"title": title, "icon": icon, "link": link, "active": active, "has_permission": True}

        apps = self.get_app_list(request)
        lists = {row["model"]._meta.label: row for app in apps for row in app["models"] if row["admin_url"]}
        desk = [item("Home", "home", reverse("admin:index"))]
        for label, icon in _DESK.items():
            if row := lists.pop(label, None):
                desk.append(item("Audit log" if label == "tournaments.Ruling" else row["name"], icon, row["admin_url"]))
        server = [
            item(row["name"], _SERVER_ICONS.get(row["model"]._meta.app_label, "table"), row["admin_url"])
            for row in lists.values()
        ]
        return [{"items": desk}, {"title": "Server", "items": server, "separator": True}]

    def index(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        return super().index(request, home.context(request))

    def password_change(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        return auth.change_own_password(request)

    def admin_view(self, view: Callable[..., Any], cacheable: bool = False) -> Any:
        @wraps(view)
        def explained(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            try:
                return view(request, *args, **kwargs)
            except Problem as refusal:
                return self._refuse(request, refusal)
            except Http404:
                return self._refuse(request, NotFound("page"))
            except PermissionDenied:
                return self._refuse(request, Problem("forbidden", "Your account may not do this. Ask an admin."))

        return super().admin_view(explained, cacheable)

    def _refuse(self, request: HttpRequest, refusal: Problem) -> HttpResponse:
        title = "Not found" if refusal.status == 404 else "Not possible"
        context = {**self.each_context(request), "title": title, "detail": refusal.detail}
        return render(request, "desk/refused.html", context, status=refusal.status)
