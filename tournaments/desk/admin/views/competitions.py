"""The pages that a competition has in place of a tournament's: set-up, its overview, and acts on its rounds."""

from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from tournaments.competitions import selectors, services, stages
from tournaments.competitions.models import Competition, Match
from tournaments.desk import projector
from tournaments.desk.admin import formatting, namesakes, qr_codes
from tournaments.desk.admin.forms.competitions import CompetitionForm
from tournaments.desk.admin.forms.fields import ZonedTimeField
from tournaments.desk.admin.permissions import require
from tournaments.desk.admin.views.base import (
    PAGE_SIZE,
    back_to,
    form_errors_from_problems,
    posted_data,
    render_page,
    render_tournament,
    tournament_page,
)
from tournaments.desk.admin.views.confirmation import Action, confirm_in_tournament, optional_reason
from tournaments.models import Standing, Tournament
from tournaments.selectors import SeenTournament, entry_of
from vegas.accounts.authentication import user_of
from vegas.accounts.models import User
from vegas.exceptions import NotFound
from vegas.http import rate_limits

_FORMATS = {"field": "All play together", "knockout": "Knockout", "swiss": "Swiss", "round_robin": "Groups"}
_SEEDS_SHOWN = 256


def create(request: HttpRequest) -> HttpResponse:
    require(request, "tournaments.add_tournament")
    user, form = user_of(request), CompetitionForm(posted_data(request))
    if "HX-Request" in request.headers:
        return _estimate(request, form)
    if form.is_valid():
        with form_errors_from_problems(form):
            rate_limits.NEW_TOURNAMENTS.spend(str(user.pk))
            competition = services.create_competition(user, form.competition_fields())
            messages.success(request, "Your competition is set up. Now share its link, or import your players.")
            return back_to(competition.roster)
    note = "Once it has started, it runs to its champion by itself."
    return render_page(
        request,
        "new",
        "New competition",
        form=form,
        note=note,
        button="Create competition",
        guess_zone=True,
        estimate=True,
    )


def _estimate(request: HttpRequest, form: CompetitionForm) -> HttpResponse:
    form.fields["name"].required = False
    plan = None
    if form.is_valid():
        with form_errors_from_problems(form):
            plan = _plan(stages.check_stages(user_of(request), form.stages()), form.cleaned_data["expected"] or 2)
    return render(request, "desk/competition/estimate.html", {"plan": plan, "form": form})


def _plan(stored: list[dict[str, Any]], players: int) -> dict[str, Any]:
    rows = stages.outlook(stored, players)
    return {
        "players": players,
        "rounds": formatting.counted(sum(row["round_count"] for row in rows), "round"),
        "length": formatting.duration(sum(row["seconds"] for row in rows)),
        "stages": [row | {"name": _FORMATS[stage["format"]]} for stage, row in zip(stored, rows, strict=True)],
    }


def edit(request: HttpRequest, roster: SeenTournament) -> HttpResponse:
    form = CompetitionForm(posted_data(request), _competition_of(roster))
    if form.is_valid():
        with form_errors_from_problems(form):
            services.edit_competition(user_of(request), roster.pk, form.competition_fields(only_changed=True))
            messages.success(request, "The settings are saved.")
            return back_to(roster)
    return render_tournament(request, "edit", roster, "tournament", form=form)


def overview(request: HttpRequest, roster: SeenTournament) -> HttpResponse:
    competition = _competition_of(roster)
    rounds = selectors.rounds_of(competition)
    named = [
        (round, stages.round_name(competition.formats, round.stage, round.number, _size(competition, round.stage)))
        for round in rounds
    ]
    shown = next((pair for pair in named if str(pair[0].pk) == request.GET.get("round")), named[-1] if named else None)
    matches = Match.objects.filter(round=shown[0] if shown else None).select_related("first__player", "second__player")
    last = Tournament(**competition.terms_of_play(len(competition.stages)), visibility=roster.visibility)
    return render_tournament(
        request,
        "competition/overview",
        roster,
        "tournament",
        competition=competition,
        rounds=named,
        shown=shown,
        is_paused=competition.held or not rounds or rounds[-1].status == "scheduled",
        page=Paginator(matches.order_by("slot"), PAGE_SIZE).get_page(request.GET.get("page")),
        plan=_plan(competition.stages, max(roster.entrant_count, 2)),
        champions=Standing.objects.final().filter(table__tournament=roster, rank=1).select_related("entry__player")[:3],
        screen=projector.screen_path(roster),
        terms={name: formatting.terms(last)[name] for name in ("Rules", "Deals", "Ties")} | formatting.entering(roster),
        co_organizers=roster.co_organizers.order_by("username_key"),
        qr=qr_codes.qr_code(roster.invite_url),
        unreachable=qr_codes.reach_warning(),
    )


def _size(competition: Competition, stage: int) -> int:
    return competition.seats.filter(stage=stage).count()


def _competition_of(roster: Tournament) -> Competition:
    if not roster.is_competition:
        raise NotFound("competition")
    return roster.as_competition


def _time_and_reason(roster: Tournament) -> dict[str, forms.Field]:
    time = ZonedTimeField(roster.time_zone, label="Opens", required=False, help_text="Empty: now.")
    return {"opens_at": time, **optional_reason(roster)}


def _seed_fields(roster: Tournament) -> dict[str, forms.Field]:
    order = selectors.first_seeds(_competition_of(roster))[:_SEEDS_SHOWN]
    entries = roster.entries.select_related("player").in_bulk(order)
    fields = {
        str(entries[id].player_id): forms.FloatField(
            label=namesakes.in_full(entries[id].player), initial=seed, required=False
        )
        for seed, id in enumerate(order, 1)
    }
    return {**fields, **optional_reason(roster)}


def _set_seeds(actor: User, competition_id: UUID, reason: str, **seeds: float | None) -> None:
    numbered = {UUID(player): seed for player, seed in seeds.items() if seed is not None}
    services.set_seeds(actor, competition_id, sorted(numbered, key=numbered.__getitem__), reason)


ACTIONS = {
    "start-round": Action(
        "Start the next round",
        ["It opens now, or at the time that you give.", "Later rounds then follow by themselves."],
        "The next round is on its way.",
        services.start,
        _time_and_reason,
    ),
    "hold": Action(
        "Hold the next round",
        ["It is paired as usual, but does not open until you start it.", "A round that is open runs on."],
        "The next round waits for you.",
        services.hold,
        optional_reason,
    ),
    "seeds": Action(
        "Set the seeds",
        [
            "Give the best player the lowest number. To put someone between 2 and 3, type 2.5.",
            "This works until a game starts.",
        ],
        "The seeds are saved.",
        _set_seeds,
        _seed_fields,
    ),
}
WITHDRAW = Action(
    "Withdraw",
    ["{player} is paired no more, and keeps what they have won so far.", "You can reinstate them."],
    "{player} is withdrawn.",
    services.withdraw,
    optional_reason,
    grave=True,
)
_AWARD = Action(
    "Award the match",
    [
        "{player} wins this match, whatever its games say.",
        "The next round is paired again, unless a game has started in it. After that, only the places change.",
    ],
    "{player} has the match.",
    services.award,
    grave=True,
)


@tournament_page("change")
def award(request: HttpRequest, roster: SeenTournament, stage: int, number: int, player_id: UUID) -> HttpResponse:
    _competition_of(roster)
    back, player = reverse("admin:desk-tournament", args=[roster.pk]), entry_of(roster, player_id).player
    return confirm_in_tournament(request, roster, _AWARD, back, player, stage=stage, number=number, player_id=player_id)
