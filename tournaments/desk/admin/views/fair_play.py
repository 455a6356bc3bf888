"""Fair-play flags, and re-verifying the stored games."""

from typing import Any
from uuid import UUID

from django import forms
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from tournaments.desk.admin import namesakes
from tournaments.desk.admin.forms.fields import RadioCardsField, ReasonField
from tournaments.desk.admin.views.base import PAGE_SIZE, render_tournament, tournament_page
from tournaments.desk.admin.views.confirmation import Action, confirm_in_tournament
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


@tournament_page()
def fair_play(request: HttpRequest, tournament: SeenTournament) -> HttpResponse:
    flags = tournament.flags.all() if tournament.is_closed else tournament.flags.none()
    unreviewed_first = flags.alias(reviewed=~Q(verdict=Flag.Verdict.OPEN)).order_by("reviewed", "entry", "pk")
    page = Paginator(
        unreviewed_first.prefetch_related(namesakes.listing(user_of(request), "entry__player")), PAGE_SIZE
    ).get_page(request.GET.get("page"))
    check = jobs.latest(tournament)
    context: dict[str, Any] = {"page": page, "check": check, "refresh_seconds": 2}
    context["differences"] = check.differences.order_by("pk")[:PAGE_SIZE] if check else []
    context["waiting"] = (check and check.finished_at is None) or (
        tournament.is_closed and not tournament.flags_checked
    )
    return render_tournament(request, "fair_play", tournament, "fair-play", **context)


@tournament_page("change")
def review(request: HttpRequest, tournament: SeenTournament, flag_id: UUID) -> HttpResponse:
    require_closed(tournament)
    flag = tournament.flags.select_related("entry__player").filter(pk=flag_id).first()
    if flag is None:
        raise NotFound("flag")
    effects = [f"{flag}. {flag.detail}", "Your verdict changes no result. To disqualify them, go to their page."]
    act = Action(
        "Record a verdict", effects, "Your verdict is recorded.", fairplay.review_flag, _verdict, tab="fair-play"
    )
    back = reverse("admin:desk-fair-play", args=[tournament.pk])
    return confirm_in_tournament(request, tournament, act, back, flag.entry.player, flag_id=flag_id)


def _verdict(tournament: Tournament) -> dict[str, forms.Field]:
    return {"verdict": RadioCardsField(_VERDICTS), "reason": ReasonField()}
