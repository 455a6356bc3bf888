"""Spreadsheets in and out, and slips to print."""

from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.urls import reverse

from tournaments.desk import personal_links
from tournaments.desk.admin import formatting, qr_codes
from tournaments.desk.admin.forms.fields import Form
from tournaments.desk.admin.views.base import (
    form_errors_from_problems,
    posted_data,
    render_page,
    render_tournament,
    tournament_page,
)
from tournaments.desk.spreadsheets import entrant_lists, exporting, importing
from tournaments.desk.spreadsheets.charsets import ENCODINGS
from tournaments.desk.spreadsheets.headings import Meaning
from tournaments.desk.spreadsheets.layouts import Choices, lay_out
from tournaments.desk.spreadsheets.matching import Action, are_accounts
from tournaments.permissions import require_running
from tournaments.selectors import SeenTournament
from tournaments.services import labels
from vegas.accounts.authentication import user_of
from vegas.exceptions import NotFound

_ROWS_SHOWN = 500
_SLIPS_A_PAGE = 300
_EXPORTS = {"standings": exporting.standings_file, "players": exporting.entrants_file}


class ImportForm(Form):
    """The file stays in the browser, which sends it for the preview and again for the import."""

    file = forms.FileField(error_messages={"required": "Choose the file again."})
    limit_to_list = forms.BooleanField(required=False)
    encoding = forms.ChoiceField(required=False, choices={"": "Automatic", **ENCODINGS})
    header_row = forms.IntegerField(required=False, min_value=0)
    #: The digest of the file that was previewed and of how it was read, so that nothing else is imported.
    previewed = forms.CharField(required=False)

    def choices(self) -> Choices:
        """Each column has a list, `column-A` and so on, which sends nothing while it shows the guess."""
        sent = {name: value for name, value in self.data.items() if name.startswith("column-") and value}
        columns = {name.removeprefix("column-"): str(value) for name, value in sent.items()}
        return Choices(columns, self.cleaned_data["encoding"], self.cleaned_data["header_row"])


@tournament_page("change")
def import_players(request: HttpRequest, tournament: SeenTournament) -> HttpResponse:
    require_running(tournament)
    user, form = user_of(request), ImportForm(posted_data(request), request.FILES or None)
    context: dict[str, Any] = {"form": form, "meanings": Meaning.choices}
    if form.is_valid():
        with form_errors_from_problems(form):
            given = form.cleaned_data
            data, choices = given["file"].read(), replace(form.choices(), labels=labels.offered_by(tournament))
            # Shown even if the rows cannot be read, so that the organizer can put it right.
            context["layout"] = layout = lay_out(data, given["file"].name, choices, are_accounts)
            sheet, digest = entrant_lists.read_rows(layout), sha256(data + repr(choices).encode()).hexdigest()
            if given["previewed"] == digest:
                preview = importing.import_entrants(user, tournament.pk, sheet, limit_to_list=given["limit_to_list"])
            else:
                preview = importing.preview_import(user, tournament.pk, sheet)
            if preview.imported:
                messages.success(request, _imported(preview))
                return HttpResponse(headers={"HX-Redirect": reverse("admin:desk-players", args=[tournament.pk])})
            context |= _previewed(preview) | {"digest": digest}
    return render_tournament(request, "import", tournament, "players", **context)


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
    advice = f" Print QR slips to give the {formatting.counted(guests, 'new guest')} a way in." if guests else ""
    return f"Imported {formatting.counted(preview.added, 'player')}.{advice}"


@tournament_page("change")
def slips(request: HttpRequest, tournament: SeenTournament) -> HttpResponse:
    unspent = personal_links.unspent_links(user_of(request), tournament.pk).order_by("pk")
    with suppress(ValueError):
        unspent = unspent.filter(player=UUID(request.GET.get("player", "")))
    page = Paginator(unspent, _SLIPS_A_PAGE).get_page(request.GET.get("page"))
    shown = [(slip, qr_codes.qr_code(slip.url)) for slip in map(personal_links.slip_of, page)]
    return render_page(
        request,
        "slips",
        tournament.name,
        tournament=tournament,
        slips=shown,
        page=page,
        unreachable=qr_codes.reach_warning(),
    )


@tournament_page()
def export(request: HttpRequest, tournament: SeenTournament, what: str, format: str) -> HttpResponseBase:
    if what not in _EXPORTS or format not in exporting.MEDIA_TYPES:
        raise NotFound("file")
    return _EXPORTS[what](user_of(request), tournament.pk, format)
