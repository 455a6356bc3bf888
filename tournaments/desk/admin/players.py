"""A tournament's players, and each one's games."""

from uuid import UUID

from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpRequest, HttpResponse

from tournaments.access import SeenTournament
from tournaments.desk.admin import progress, wording
from tournaments.desk.admin.pages import PAGE_SIZE, event_page, show_event
from tournaments.entries import entry_of
from tournaments.models import Entry
from vegas.accounts.authentication import user_of
from vegas.accounts.usernames import username_key
from vegas.text import one_line


@event_page()
def players(request: HttpRequest, event: SeenTournament) -> HttpResponse:
    field, follows = progress.Field(event), progress.may_follow(user_of(request), event)
    stages = (progress.STAGES if follows else {}) | progress.OUT
    stage, search = request.GET.get("stage", ""), one_line(request.GET.get("q", ""))[:100]
    entries = (field.at(stage) if stage in stages else event.entries.all()).order_by("pk")
    if search:
        named = Q(player__name__icontains=search) | Q(player__username_key__contains=username_key(search))
        entries = entries.filter(named).order_by("player__name", "pk")
    # Ids first, so that a late page does not join every player before it.
    page = Paginator(entries.values_list("pk", flat=True), PAGE_SIZE).get_page(request.GET.get("page"))
    found = Entry.objects.select_related("player").in_bulk(list(page))
    return show_event(
        request,
        "players",
        event,
        "players",
        page=page,
        steps=field.steps(found[id] for id in page if id in found),
        follows=follows,
        stages={"": "Everyone"} | stages,
        stage=stage if stage in stages else "",
        search=search,
        invited=event.invitations.filter(pending=True).count(),
    )


@event_page()
def player(request: HttpRequest, event: SeenTournament, player_id: UUID) -> HttpResponse:
    entry = entry_of(event, player_id)
    attempts = (
        entry.attempts.select_related("game").defer("game__log", "game__snapshot").order_by("deal_number", "number")
    )
    games = [(a, wording.score(event.rules, a.game.cards) if event.is_closed else None) for a in attempts]
    standing = entry.standings.final().first() if event.is_closed else None
    rulings = event.rulings.filter(player=player_id).select_related("actor", "player").order_by("-pk")[:PAGE_SIZE]
    return show_event(
        request,
        "player",
        event,
        "players",
        entry=entry,
        follows=progress.may_follow(user_of(request), event),
        games=games,
        link=event.links.filter(player=player_id, player__is_guest=True).first(),
        standing=standing,
        points=standing and wording.points(event.ranking, standing.points),
        extra_time=entry.extra_seconds and wording.minutes(entry.extra_seconds),
        lines=[(ruling, wording.act(ruling), wording.particulars(ruling, event.time_zone)) for ruling in rulings],
    )
