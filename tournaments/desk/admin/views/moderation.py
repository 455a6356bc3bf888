"""Finding a player or a public event, and acting on it."""

import re
from collections.abc import Callable
from datetime import timedelta
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone

from tournaments.desk.admin.forms.fields import Form, LineField
from tournaments.desk.admin.views.base import form_errors_from_problems, posted_data, render_page
from tournaments.models import Tournament
from tournaments.moderation import permissions, services
from tournaments.moderation.models import Report
from tournaments.series.models import Series
from vegas.accounts.authentication import user_of
from vegas.accounts.models import Suspension, User
from vegas.accounts.search import loose_pattern
from vegas.accounts.usernames import ID, MAX_USERNAME_LENGTH

_MOST_FOUND = 30


def players_matching(players: QuerySet[User], typed: str) -> QuerySet[User]:
    """By id, an app's `user_id`, or every word in a name, username or address. Suspension hides nobody here."""
    by_words = Q()
    for word in typed[:200].split():
        names = ("name", "username", "suspension__name", "suspension__username", "email")
        by_words &= Q(*((f"{name}__regex", loose_pattern(word)) for name in names), _connector=Q.OR)
    return players.filter(by_words | Q(pk__in=_ids_in(typed)) | Q(app_link__user_id=typed)) if by_words else players


def _ids_in(typed: str) -> list[str]:
    return [found[0] for found in re.finditer(ID, typed)]


def find(request: HttpRequest) -> HttpResponse:
    typed, found = request.GET.get("q", "").replace("\0", "").strip(), {}
    if typed:
        named = Q(name__icontains=typed) | Q(pk__in=_ids_in(typed))
        public = Q(named, visibility=Tournament.Visibility.PUBLIC)
        events: list[Series | Tournament] = [*Series.objects.filter(public)[:_MOST_FOUND]]
        events += Tournament.objects.filter(public).order_by("-created_at")[:_MOST_FOUND]
        players = players_matching(permissions.players_of(user_of(request)), typed).select_related("suspension")
        found = {"players": players.order_by("-created_at")[:_MOST_FOUND], "events": events}
    return render_page(request, "moderation/find", "Find a player or a public event", typed=typed, **found)


class PlayerForm(Form):
    act = forms.ChoiceField(label="What to do")
    name = LineField(label="New name", max_length=60, required=False)
    username = LineField(
        label="New username", max_length=MAX_USERNAME_LENGTH, required=False, help_text="Empty: keep it."
    )
    locked = forms.BooleanField(label="They cannot change the name back", required=False, initial=True)
    days = forms.IntegerField(min_value=1, max_value=3650, required=False, help_text="Empty: for good.")
    reason = LineField(max_length=500, help_text="For the audit log. A suspended player is told it.")

    SHOWN_WHEN = {**dict.fromkeys(("name", "username", "locked"), "act=rename"), "days": "act=suspend"}

    def clean_name(self) -> str:
        if self.cleaned_data.get("act") == "rename" and not self.cleaned_data["name"]:
            raise forms.ValidationError("Give the new name.")
        return str(self.cleaned_data["name"])


class EventForm(Form):
    act = forms.ChoiceField(label="What to do")
    reason = LineField(max_length=500, required=False, help_text="For the audit log, which its organizer can read.")


def player(request: HttpRequest, player_id: UUID) -> HttpResponse:
    actor = user_of(request)
    subject = permissions.player_for(actor, player_id)

    def run(act: str, reason: str, days: int | None, **names: Any) -> None:
        if act == "rename":
            services.rename(actor, player_id, reason=reason, **names)
        elif act == "suspend":
            services.suspend(actor, player_id, reason, timezone.now() + timedelta(days=days) if days else None)
        else:
            services.unsuspend(actor, player_id, reason)

    acts = {"rename": "Rename", "suspend": "Suspend"}
    if not subject.is_active:
        acts = {"lift": "Lift the suspension", "suspend": "Change the suspension"}
    about = {"player": subject, "suspension": Suspension.objects.filter(player=subject).first()}
    return _page(request, str(subject), PlayerForm, acts, run, Q(player=subject), **about)


def event(request: HttpRequest, event_id: UUID) -> HttpResponse:
    actor, about = user_of(request), Q(tournament=event_id)
    model: Any = Series if Series.objects.filter(pk=event_id).exists() else Tournament
    # A private one shows only through a report, and has no listing to change.
    reported = permissions.reports_for(actor).filter(about).first()
    subject = reported.tournament if reported else permissions.event_for(actor, model, event_id)
    assert subject

    def run(act: str, reason: str) -> None:
        services.set_listing(actor, model, event_id, act, reason)

    is_public = subject.visibility == Tournament.Visibility.PUBLIC
    acts = {
        value: str(label) for value, label in Tournament.Listing.choices[::-1] if is_public and value != subject.listing
    }
    return _page(request, subject.name, EventForm, acts, run, about, event=subject)


def _page(
    request: HttpRequest,
    title: str,
    kind: type[Form],
    acts: dict[str, str],
    run: Callable[..., None],
    about: Q,
    **more: Any,
) -> HttpResponse:
    actor, form = user_of(request), kind(posted_data(request))
    reports = list(permissions.reports_for(actor).filter(about, status=Report.Status.OPEN).order_by("created_at"))
    acts |= {"dismiss": "Dismiss the reports"} if reports else {}
    form.fields["act"].choices = acts  # type: ignore[attr-defined]
    if form.is_valid():
        with form_errors_from_problems(form), transaction.atomic():
            if form.cleaned_data["act"] == "dismiss":
                for report in reports:
                    services.dismiss(actor, report.pk, form.cleaned_data["reason"])
            else:
                run(**form.cleaned_data)
            messages.success(request, "That is done, and is in the audit log.")
            return redirect("admin:moderation_report_changelist")
    return render_page(request, "moderation/subject", title, form=form, reports=reports, acts=acts, **more)
