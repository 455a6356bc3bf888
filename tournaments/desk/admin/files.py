"""Spreadsheets in and out, and slips to print."""

from contextlib import suppress
from hashlib import sha256
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.urls import reverse

from tournaments.access import SeenTournament, require_running
from tournaments.desk import exporting, importing, links, sheets
from tournaments.desk.admin import invites, wording
from tournaments.desk.admin.fields import Form
from tournaments.desk.admin.pages import event_page, refusals_on, show, show_event, submitted
from tournaments.desk.matching import Action
from vegas.accounts.authentication import user_of
from vegas.problems import NotFound

_ROWS_SHOWN = 500
_SLIPS_A_PAGE = 300
_EXPORTS = {"standings": exporting.standings_file, "players": exporting.entrants_file}


class ImportForm(Form):
    """The file stays in the browser, which sends it for the preview and again for the import."""

    file = forms.FileField(error_messages={"required": "Choose the file again."})
    limit_to_list = forms.BooleanField(required=False)
    #: The digest of the file that was previewed, so that no other is imported.
    previewed = forms.CharField(required=False)


@event_page("change")
def import_players(request: HttpRequest, event: SeenTournament) -> HttpResponse:
    require_running(event)
    user, form = user_of(request), ImportForm(submitted(request), request.FILES or None)
    context: dict[str, Any] = {"form": form}
    if form.is_valid():
        with refusals_on(form):
            given = form.cleaned_data
            data = given["file"].read()
            sheet, digest = sheets.read_entrants(data, given["file"].name), sha256(data).hexdigest()
            if given["previewed"] == digest:
                preview = importing.import_entrants(user, event.pk, sheet, limit_to_list=given["limit_to_list"])
            else:
                preview = importing.preview_import(user, event.pk, sheet)
            if preview.imported:
                messages.success(request, _imported(preview))
                return HttpResponse(headers={"HX-Redirect": reverse("admin:desk-players", args=[event.pk])})
            context |= _previewed(preview) | {"digest": digest}
    return show_event(request, "import", event, "players", **context)


def _previewed(preview: importing.Preview) -> dict[str, Any]:
    rows = preview.errors or preview.rows
    return {
        "preview": preview,
        "counts": [(action, preview.counts[action]) for action in Action if preview.counts[action]],
        "rows": rows[:_ROWS_SHOWN],
        "more": max(0, len(rows) - _ROWS_SHOWN),
    }


def _imported(preview: importing.Preview) -> str:
    guests = preview.counts[Action.GUEST]
    advice = f" Print QR slips to give the {wording.counted(guests, 'new guest')} a way in." if guests else ""
    return f"Imported {wording.counted(preview.added, 'player')}.{advice}"


@event_page("change")
def slips(request: HttpRequest, event: SeenTournament) -> HttpResponse:
    unspent = links.unspent_links(user_of(request), event.pk).order_by("pk")
    with suppress(ValueError):
        unspent = unspent.filter(player=UUID(request.GET.get("player", "")))
    page = Paginator(unspent, _SLIPS_A_PAGE).get_page(request.GET.get("page"))
    shown = [(slip, invites.qr_code(slip.url)) for slip in map(links.slip_of, page)]
    return show(request, "slips", event.name, event=event, slips=shown, page=page, unreachable=invites.reach_warning())


@event_page()
def export(request: HttpRequest, event: SeenTournament, what: str, format: str) -> HttpResponseBase:
    if what not in _EXPORTS or format not in exporting.MEDIA_TYPES:
        raise NotFound("file")
    return _EXPORTS[what](user_of(request), event.pk, format)
