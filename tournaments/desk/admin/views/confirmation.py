"""The page that says what an act will do, and asks before doing it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from tournaments.desk.admin import live
from tournaments.desk.admin.forms.fields import Form, ReasonField
from tournaments.desk.admin.views.base import form_errors_from_problems, posted_data, render_tournament
from tournaments.models import Tournament
from tournaments.selectors import SeenTournament
from tournaments.series.models import Series
from vegas.accounts.authentication import user_of
from vegas.accounts.models import User
from vegas.exceptions import NotFound

_FIELD_OF_ARGUMENT = {"seconds": "minutes", "players": "usernames"}


def _reason(subject: object) -> dict[str, forms.Field]:
    return {"reason": ReasonField()}


def optional_reason(subject: object) -> dict[str, forms.Field]:
    return {"reason": ReasonField(required=False)}


@dataclass(frozen=True)
class Action:
    """In its words, `{player}` is the player's name. `run` takes the actor, the subject's id and the fields."""

    button: str
    effects: list[str]
    done: str
    run: Callable[..., object]
    fields: Callable[[Any], dict[str, forms.Field]] = _reason
    grave: bool = False
    #: Done after the close, it issues a new revision of the results.
    revises: bool = False
    tab: str = "tournament"
    #: From the subject and what `run` returned, a page that shows the outcome in place of `done`.
    leads_to: Callable[[Any, Any], str] | None = None
    form: type[Form] = Form
    #: Its page first shows who is still playing.
    stops_play: bool = False
    #: What its fields hold at first.
    initial: Mapping[str, Any] = field(default_factory=dict)


def get_action(acts: Mapping[str, Action], name: str) -> Action:
    if name not in acts:
        raise NotFound("page")
    return acts[name]


def confirm(
    request: HttpRequest,
    show: Callable[..., HttpResponse],
    subject: Tournament | Series,
    act: Action,
    back: str,
    player: User | None = None,
    **given: Any,
) -> HttpResponse:
    """`given` goes to the act's service along with its fields."""
    form = act.form(posted_data(request), initial={**act.initial, "deal_number": request.GET.get("deal")})
    form.fields.update(act.fields(subject))
    if form.is_valid():
        with form_errors_from_problems(form, _FIELD_OF_ARGUMENT):
            outcome = act.run(user_of(request), subject.pk, **given, **form.cleaned_data)
            if act.leads_to:
                return redirect(act.leads_to(subject, outcome))
            messages.success(request, act.done.format(player=player))
            return redirect(back)
    effects = [effect.format(player=player) for effect in act.effects]
    return show(act=act, player=player, effects=effects, form=form, back=back)


def confirm_in_tournament(
    request: HttpRequest, tournament: SeenTournament, act: Action, back: str, player: User | None = None, **given: Any
) -> HttpResponse:
    if act.revises and tournament.is_closed:
        revision = f"The results are issued again as revision {tournament.revision + 1}, and the players are told."
        act = replace(act, effects=[*act.effects, revision, "Ranks, season tables and ratings all follow."])
    unfinished = live.still_playing(user_of(request), tournament) if act.stops_play else None
    show = partial(render_tournament, request, "confirm", tournament, act.tab, unfinished=unfinished)
    return confirm(request, show, tournament, act, back, player, **given)
