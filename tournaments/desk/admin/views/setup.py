"""Creating, cloning and editing a tournament, and choosing its co-organizers."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from tournaments.desk.admin.forms.fields import Form, Usernames
from tournaments.desk.admin.forms.tournaments import FIELD_OF_TERM, EditForm, TournamentForm, usual_terms
from tournaments.desk.admin.permissions import require
from tournaments.desk.admin.views.base import back_to, event_page, refusals_on, show, show_event, submitted
from tournaments.desk.admin.views.confirmation import Act, confirm_in_event
from tournaments.models import Tournament
from tournaments.permissions import require_running
from tournaments.selectors import SeenTournament
from tournaments.services import tournaments as tournament_services
from tournaments.services.validation import terms_of
from vegas.accounts.authentication import user_of
from vegas.forms import ChangesForm
from vegas.http import rate_limits


def create(request: HttpRequest) -> HttpResponse:
    require(request, "tournaments.add_tournament")
    return _new(request, "New tournament", usual_terms(), guess_zone=True)


@event_page("add")
def clone(request: HttpRequest, event: SeenTournament) -> HttpResponse:
    note = "The same settings on fresh deals. Players are not copied: download their list and import it."
    return _new(request, f"Copy of {event.name}", terms_of(event), clone_of=event, note=note)


def _new(
    request: HttpRequest, title: str, start_from: Mapping[str, Any], clone_of: Tournament | None = None, **context: Any
) -> HttpResponse:
    user, form = user_of(request), TournamentForm(submitted(request))
    form.fill(start_from)
    if form.is_valid():
        with refusals_on(form, FIELD_OF_TERM):
            rate_limits.NEW_TOURNAMENTS.spend(str(user.pk))
            event = tournament_services.create_tournament(user, form.terms(), clone_of=clone_of)
            messages.success(request, "Your tournament is set up. Now share its link, or import your players.")
            return back_to(event)
    return show(request, "new", title, form=form, button="Create tournament", **context)


@event_page("change")
def edit(request: HttpRequest, event: SeenTournament) -> HttpResponse:
    require_running(event)
    form = EditForm(submitted(request), event, started=tournament_services.has_started(event))
    if form.is_valid():
        with refusals_on(form, FIELD_OF_TERM):
            tournament_services.edit_tournament(user_of(request), event.pk, form.changed_terms())
            messages.success(request, "The settings are saved.")
            return back_to(event)
    return show_event(request, "edit", event, "event", form=form)


class _CoOrganizersForm(ChangesForm, Form):
    def clean(self) -> dict[str, Any]:
        return self.cleaned_data | {"shown": self.shown("co_organizers").split()}


def _co_organizers(event: Tournament) -> dict[str, forms.Field]:
    present = "\n".join(event.co_organizers.order_by("username_key").values_list("username", flat=True))
    return {"co_organizers": Usernames(label="Usernames", required=False, initial=present)}


_CO_ORGANIZERS = Act(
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


@event_page("change")
def co_organizers(request: HttpRequest, event: SeenTournament) -> HttpResponse:
    return confirm_in_event(request, event, _CO_ORGANIZERS, reverse("admin:desk-event", args=[event.pk]))
