"""A tournament's players, and each one's games."""

from typing import Any
from uuid import UUID

from django.conf import settings
from django.core.paginator import Paginator
from django.db.models import prefetch_related_objects
from django.http import HttpRequest, HttpResponse

from tournaments.desk import recovery
from tournaments.desk.admin import formatting, namesakes, progress, qr_codes
from tournaments.desk.admin.views.base import PAGE_SIZE, render_tournament, tournament_page
from tournaments.models import Entry
from tournaments.selectors import SeenTournament, entry_of
from tournaments.standings import visibility
from vegas.accounts.authentication import user_of
from vegas.accounts.models import User
from vegas.text import one_line


@tournament_page()
def players(request: HttpRequest, tournament: SeenTournament) -> HttpResponse:
    field, follows = progress.FieldProgress(tournament), visibility.may_follow(user_of(request), tournament)
    follows = follows and not tournament.is_competition
    stages = (progress.STAGES if follows else {}) | progress.OUT
    stage, search = request.GET.get("stage", ""), one_line(request.GET.get("q", ""))[: namesakes.MAX_SEARCH_LENGTH]
    entries = field.at(stage) if stage in stages else tournament.entries.all()
    # Ids first, so that a late page does not join every player before it.
    ids = entries.order_by("pk").values_list("pk", flat=True)
    matches = (
        namesakes.search(entries, user_of(request), search).order_by("player__name", "pk").values_list("pk", flat=True)
    )
    # A search reads every name, so it runs once, and not again to be counted.
    page = Paginator(list(matches) if search else ids, PAGE_SIZE).get_page(request.GET.get("page"))
    found = (
        Entry.objects.select_related("player").prefetch_related(namesakes.listing(user_of(request))).in_bulk(list(page))
    )
    return render_tournament(
        request,
        "players",
        tournament,
        "players",
        page=page,
        steps=field.steps(found[id] for id in page if id in found),
        follows=follows,
        stages={"": "Everyone"} | stages,
        stage=stage if stage in stages else "",
        search=search,
        waiting=tournament.invitations.exclude(waiting_since=None)
        .select_related("player")
        .order_by("waiting_since")[:PAGE_SIZE],
        mails=settings.MAIL_ENABLED,
        invited=tournament.invitations.filter(pending=True).count(),
    )


@tournament_page()
def player(request: HttpRequest, tournament: SeenTournament, player_id: UUID) -> HttpResponse:
    entry = entry_of(tournament, player_id)
    prefetch_related_objects([entry], namesakes.listing(user_of(request)))
    link = tournament.links.filter(player=player_id, player__is_guest=True).first()
    follows = visibility.may_follow(user_of(request), tournament) and not tournament.is_competition
    has_signed_in = not link or link.spent_at
    attempts = (
        entry.attempts.select_related("game")
        .defer("game__log", "game__log_times", "game__snapshot")
        .order_by("deal_number", "number")
    )
    games = [(a, formatting.score(tournament.rules, a.game.cards) if tournament.is_closed else None) for a in attempts]
    standing = entry.standings.final().first() if tournament.is_closed else None
    rulings = tournament.rulings.filter(player=player_id).select_related("actor", "player").order_by("-pk")[:PAGE_SIZE]
    return render_tournament(
        request,
        "player",
        tournament,
        "players",
        entry=entry,
        follows=follows,
        games=games,
        link=link,
        has_played=follows and bool(games),
        recoverable=entry.player.is_guest and has_signed_in and entry.status != Entry.Status.REMOVED,
        way_back=_way_back(user_of(request), entry),
        standing=standing,
        points=standing and not tournament.is_competition and formatting.points(tournament.ranking, standing.points),
        extra_time=entry.extra_seconds and formatting.minutes(entry.extra_seconds),
        lines=[
            (ruling, formatting.act(ruling), formatting.particulars(ruling, tournament.time_zone)) for ruling in rulings
        ],
    )


def _way_back(issuer: User, entry: Entry) -> dict[str, Any] | None:
    """Only for whoever issued it, since the audit log names nobody else."""
    issued = recovery.usable().filter(player=entry.player, issuer=issuer).first()
    if issued is None:
        return None
    url = recovery.url_of(issued)
    return {
        "url": url,
        "qr": qr_codes.qr_code(url),
        "expires_at": issued.expires_at,
        "unreachable": qr_codes.reach_warning(),
    }
