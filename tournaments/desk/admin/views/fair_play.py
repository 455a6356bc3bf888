"""Fair-play flags, and re-verifying the stored games."""

from typing import Any
from uuid import UUID

from django import forms
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from tournaments.desk.admin import namesakes
from tournaments.desk.admin.forms.fields import Cards, Reason
from tournaments.desk.admin.views.base import PAGE_SIZE, event_page, show_event
from tournaments.desk.admin.views.confirmation import Act, confirm_in_event
from tournaments.desk.verification import jobs
from tournaments.models import Flag, Tournament
from tournaments.permissions import require_closed
from tournaments.selectors import SeenTournament
from tournaments.services import fair_play as fairplay
from vegas.accounts.authentication import user_of
from vegas.exceptions import NotFound

_VERDICTS = {
    "dismissed": ("Dismiss", "There is nothing in it."),
    "upheld": ("Uphold", "It was not fair play."),
}


@event_page()
def fair_play(request: HttpRequest, event: SeenTournament) -> HttpResponse:
    flags = event.flags.all() if event.is_closed else event.flags.none()
    unreviewed_first = flags.alias(reviewed=~Q(verdict=Flag.Verdict.OPEN)).order_by("reviewed", "entry", "pk")
    page = Paginator(
        unreviewed_first.prefetch_related(namesakes.listing(user_of(request), "entry__player")), PAGE_SIZE
    ).get_page(request.GET.get("page"))
    check = jobs.latest(event)
    context: dict[str, Any] = {"page": page, "check": check, "refresh_seconds": 2}
    context["differences"] = check.differences.order_by("pk")[:PAGE_SIZE] if check else []
    context["waiting"] = (check and check.finished_at is None) or (event.is_closed and not event.flags_checked)
    return show_event(request, "fair_play", event, "fair-play", **context)


@event_page("change")
def review(request: HttpRequest, event: SeenTournament, flag_id: UUID) -> HttpResponse:
    require_closed(event)
    flag = event.flags.select_related("entry__player").filter(pk=flag_id).first()
    if flag is None:
        raise NotFound("flag")
    effects = [f"{flag}. {flag.detail}", "Your verdict changes no result. To disqualify them, go to their page."]
    act = Act("Record a verdict", effects, "Your verdict is recorded.", fairplay.review_flag, _verdict, tab="fair-play")
    back = reverse("admin:desk-fair-play", args=[event.pk])
    return confirm_in_event(request, event, act, back, flag.entry.player, flag_id=flag_id)


def _verdict(event: Tournament) -> dict[str, forms.Field]:
    return {"verdict": Cards(_VERDICTS), "reason": Reason()}
