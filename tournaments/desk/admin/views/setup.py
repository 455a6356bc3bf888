"""Creating, cloning and editing a tournament, and choosing its co-organizers."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from tournaments.desk.admin.forms.fields import Form, UsernamesField
from tournaments.desk.admin.forms.tournaments import FIELD_OF_TERM, EditForm, TournamentForm, usual_terms
from tournaments.desk.admin.permissions import require
from tournaments.desk.admin.views import competitions
from tournaments.desk.admin.views.base import (
    back_to,
    form_errors_from_problems,
    posted_data,
    render_page,
    render_tournament,
    tournament_page,
)
from tournaments.desk.admin.views.confirmation import Action, confirm_in_tournament
from tournaments.models import Tournament
from tournaments.permissions import require_games, require_running
from tournaments.selectors import SeenTournament
from tournaments.services import tournaments as tournament_services
from tournaments.services.validation import terms_of
from vegas.accounts.authentication import user_of
from vegas.forms import ChangesForm
from vegas.http import rate_limits


def create(request: HttpRequest) -> HttpResponse:
    require(request, "tournaments.add_tournament")
    return _new(request, "New tournament", usual_terms(), guess_zone=True)


@tournament_page("add")
def clone(request: HttpRequest, tournament: SeenTournament) -> HttpResponse:
    require_games(tournament)
    note = "The same settings on fresh deals. Players are not copied: download their list and import it."
    return _new(request, f"Copy of {tournament.name}", terms_of(tournament), clone_of=tournament, note=note)


def _new(
    request: HttpRequest, title: str, start_from: Mapping[str, Any], clone_of: Tournament | None = None, **context: Any
) -> HttpResponse:
    user, form = user_of(request), TournamentForm(posted_data(request))
    form.fill(start_from)
    if form.is_valid():
        with form_errors_from_problems(form, FIELD_OF_TERM):
            rate_limits.NEW_TOURNAMENTS.spend(str(user.pk))
            tournament = tournament_services.create_tournament(user, form.terms(), clone_of=clone_of)
            messages.success(request, "Your tournament is set up. Now share its link, or import your players.")
            return back_to(tournament)
    return render_page(request, "new", title, form=form, button="Create tournament", **context)


@tournament_page("change")
def edit(request: HttpRequest, tournament: SeenTournament) -> HttpResponse:
    require_running(tournament)
    if tournament.is_competition:
        return competitions.edit(request, tournament)
    form = EditForm(posted_data(request), tournament, started=tournament_services.has_started(tournament))
    if form.is_valid():
        with form_errors_from_problems(form, FIELD_OF_TERM):
            tournament_services.edit_tournament(user_of(request), tournament.pk, form.changed_terms())
            messages.success(request, "The settings are saved.")
            return back_to(tournament)
    return render_tournament(request, "edit", tournament, "tournament", form=form)


class _CoOrganizersForm(ChangesForm, Form):
    def clean(self) -> dict[str, Any]:
        return self.cleaned_data | {"shown": self.shown("co_organizers").split()}


def _co_organizers(tournament: Tournament) -> dict[str, forms.Field]:
    present = "\n".join(tournament.co_organizers.order_by("username_key").values_list("username", flat=True))
    return {"co_organizers": UsernamesField(label="Usernames", required=False, initial=present)}


_CO_ORGANIZERS = Action(
    "Set the co-organizers",
    [
        "Co-organizers can do all that you can in this tournament, except change this list.",
        "To sign in to this desk, each must also be made an organizer by an admin.",
    ],
    "The co-organizers are saved.",
    tournament_services.set_co_organizers,
    _co_organizers,
    form=_CoOrganizersForm,
)


@tournament_page("change")
def co_organizers(request: HttpRequest, tournament: SeenTournament) -> HttpResponse:
    return confirm_in_tournament(
        request, tournament, _CO_ORGANIZERS, reverse("admin:desk-tournament", args=[tournament.pk])
    )
