"""The pages of a series."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone

from tournaments.desk.admin import formatting, namesakes, qr_codes
from tournaments.desk.admin.forms.series import SeriesForm
from tournaments.desk.admin.forms.tournaments import FIELD_OF_TERM
from tournaments.desk.admin.permissions import require, series_of
from tournaments.desk.admin.views import audit_log
from tournaments.desk.admin.views.base import PAGE_SIZE, View, form_errors_from_problems, posted_data, render_page
from tournaments.desk.admin.views.confirmation import Action, confirm, get_action
from tournaments.models import Tournament
from tournaments.series import membership, permissions, season, selectors, services
from tournaments.series.selectors import SeenSeries
from vegas.accounts.authentication import user_of
from vegas.exceptions import NotFound
from vegas.http import rate_limits

_TABS = {"series": "Overview", "series-table": "Season table", "series-members": "Members", "series-log": "Audit log"}
_RUNS_OUT = "A round that is open runs to its end, and counts."
_Plain = partial(Action, fields=lambda series: {})
_ACTS = {
    "pause": _Plain("Pause the series", ["No round opens until you resume it.", _RUNS_OUT], "Paused.", services.pause),
    "resume": _Plain(
        "Resume the series", ["The current round opens. Rounds that were missed do not."], "Resumed.", services.resume
    ),
    "end": _Plain(
        "End the series",
        ["No round opens ever again, and the season table stays.", _RUNS_OUT, "It cannot be undone."],
        "The series has ended.",
        services.end,
        grave=True,
    ),
    "new-link": _Plain(
        "Replace the invite link",
        ["The present link and code stop working.", "Members stay in."],
        "There is a new invite link.",
        services.replace_code,
    ),
    "join": _Plain(
        "Play in this series",
        ["You are entered in the open round and in each later one.", "You then see only what any player sees."],
        "You are a member.",
        membership.join,
    ),
    "leave": _Plain(
        "Stop playing",
        ["You are entered in no more rounds, and leave an open one unless you have a game in it.", "You still run it."],
        "You are no longer a member.",
        membership.leave,
    ),
}
_REMOVE = _Plain(
    "Remove",
    ["{player} leaves the series and any open round, and cannot join again.", "Their results in closed rounds stand."],
    "{player} is removed.",
    membership.remove,
    grave=True,
)


def _series_page(permission: str = "view") -> Callable[[View], View]:
    def decorate(view: View) -> View:
        @wraps(view)
        def page(request: HttpRequest, series_id: UUID, **parts: Any) -> HttpResponseBase:
            require(request, f"series.{permission}_series")
            series = series_of(user_of(request)).filter(pk=series_id).first()
            if series is None:
                raise NotFound("series")
            with timezone.override(series.time_zone):
                return view(request, series, **parts)

        return page

    return decorate


def _show(request: HttpRequest, template: str, series: SeenSeries, tab: str, **context: Any) -> HttpResponse:
    tabs = [(f"admin:desk-{name}", label, name == tab) for name, label in _TABS.items()]
    return render_page(
        request, template, series.name, series=series, frame="desk/series/frame.html", tabs=tabs, **context
    )


def create(request: HttpRequest) -> HttpResponse:
    require(request, "series.add_series")
    user, form = user_of(request), SeriesForm(posted_data(request))
    if form.is_valid():
        with form_errors_from_problems(form, FIELD_OF_TERM):
            rate_limits.NEW_TOURNAMENTS.spend(str(user.pk))
            series = services.create_series(user, form.terms(), member=form.cleaned_data["member"])
            messages.success(request, "Your series is set up. Whoever joins by its link is entered in every round.")
            return redirect("admin:desk-series", series.pk)
    note = "A series opens a tournament on a schedule, each time on fresh deals, and keeps a season table."
    return render_page(request, "new", "New series", form=form, note=note, button="Create series", guess_zone=True)


@_series_page("change")
def edit(request: HttpRequest, series: SeenSeries) -> HttpResponse:
    permissions.require_not_ended(series)
    form = SeriesForm(posted_data(request), series)
    if form.is_valid():
        with form_errors_from_problems(form, FIELD_OF_TERM):
            services.edit_series(user_of(request), series.pk, form.changed_terms())
            messages.success(request, "The settings are saved.")
            return redirect("admin:desk-series", series.pk)
    return _show(request, "edit", series, "series", form=form, note="Rounds that have opened keep their settings.")


@_series_page()
def overview(request: HttpRequest, series: SeenSeries) -> HttpResponse:
    rounds = series.occurrences.select_related("tournament").order_by("-number")
    schedule = {
        "Repeats": formatting.REPEATS.get(series.schedule, series.schedule),
        "Each round": f"Open for {formatting.counted(round(series.open_for / 3600, 2), 'hour')}"
        if series.open_for
        else "Open until the next",
        "Season table": f"Each player's best {series.best_of} count" if series.best_of else "Every round counts",
    }
    return _show(
        request,
        "series/overview",
        series,
        "series",
        page=Paginator(rounds, PAGE_SIZE).get_page(request.GET.get("page")),
        terms=schedule | formatting.terms(Tournament(**series.terms)),
        qr=qr_codes.qr_code(series.invite_url),
        unreachable=qr_codes.reach_warning(),
    )


@_series_page()
def table(request: HttpRequest, series: SeenSeries) -> HttpResponse:
    current = season.current_table(series)
    page = Paginator(range(current.size), PAGE_SIZE).get_page(request.GET.get("page"))
    found = current.rows.filter(position__range=(page.start_index(), page.end_index())).select_related("player")
    found = found.prefetch_related(namesakes.listing(user_of(request)))
    ranking, league = series.terms["ranking"], current.ladder
    # A sum of percentages is no percentage.
    rows = [
        (row, formatting.points(ranking, row.points).rstrip("%"), league and league.group_at(row.position))
        for row in found.order_by("position")
    ]
    return _show(request, "series/table", series, "series-table", table=current, page=page, rows=rows)


@_series_page()
def members(request: HttpRequest, series: SeenSeries) -> HttpResponse:
    found = selectors.members().filter(series=series).select_related("player").order_by("pk")
    found = found.prefetch_related(namesakes.listing(user_of(request)))
    page = Paginator(found, PAGE_SIZE).get_page(request.GET.get("page"))
    return _show(request, "series/members", series, "series-members", page=page)


@_series_page()
def log(request: HttpRequest, series: SeenSeries) -> HttpResponse:
    return _show(request, "log", series, "series-log", **audit_log.context(request, series))


@_series_page("change")
def do(request: HttpRequest, series: SeenSeries, name: str) -> HttpResponse:
    page = partial(_show, request, "confirm", series, "series")
    return confirm(request, page, series, get_action(_ACTS, name), reverse("admin:desk-series", args=[series.pk]))


@_series_page("change")
def remove(request: HttpRequest, series: SeenSeries, player_id: UUID) -> HttpResponse:
    member = series.members.select_related("player").filter(player=player_id).first()
    if member is None:
        raise NotFound("member")
    page, back = (
        partial(_show, request, "confirm", series, "series-members"),
        reverse("admin:desk-series-members", args=[series.pk]),
    )
    return confirm(request, page, series, _REMOVE, back, member.player, player_id=player_id)
