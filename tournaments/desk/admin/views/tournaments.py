"""Following a tournament: its overview, standings, deals and audit log."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse

from games.analysis.jobs import known_pars
from games.analysis.models import Par
from games.klondike import Rules
from tournaments import selectors
from tournaments.desk import projector
from tournaments.desk.admin import formatting, namesakes, progress, qr_codes
from tournaments.desk.admin.permissions import series_of
from tournaments.desk.admin.views.base import PAGE_SIZE, event_page, show, show_event
from tournaments.models import Standing, Table
from tournaments.permissions import is_entered
from tournaments.selectors import SeenTournament
from tournaments.standings import visibility
from vegas.accounts.authentication import user_of
from vegas.accounts.models import User

_LEADERS = 10


@event_page()
def overview(request: HttpRequest, event: SeenTournament) -> HttpResponse:
    user = user_of(request)
    counts = progress.Field(event).counts() if progress.may_follow(user, event) else {}
    table = _table(user, event)
    return show_event(
        request,
        "overview",
        event,
        "event",
        stages=[(stage, progress.STAGES[stage], count) for stage, count in counts.items()],
        table=table,
        rows=_rows(user, event, table, 1, _LEADERS) if table else [],
        hidden=None if table else _why_hidden(event),
        screen=projector.screen_path(event),
        terms=formatting.terms(event),
        series=series_of(user).filter(occurrences__tournament=event).first(),
        co_organizers=event.co_organizers.order_by("username_key"),
        qr=qr_codes.qr_code(event.invite_url),
        unreachable=qr_codes.reach_warning(),
    )


@event_page()
def poster(request: HttpRequest, event: SeenTournament) -> HttpResponse:
    qr, unreachable = qr_codes.qr_code(event.invite_url), qr_codes.reach_warning()
    return show(request, "poster", event.name, event=event, qr=qr, unreachable=unreachable)


@event_page()
def standings(request: HttpRequest, event: SeenTournament) -> HttpResponse:
    table = _table(user_of(request), event)
    if table is None:
        return show_event(request, "standings", event, "standings", hidden=_why_hidden(event))
    page = Paginator(range(table.size), PAGE_SIZE).get_page(request.GET.get("page"))
    rows = _rows(user_of(request), event, table, page.start_index(), page.end_index())
    return show_event(
        request, "standings", event, "standings", table=table, page=page, rows=rows, deals=event.deals.all()
    )


@event_page()
def deals(request: HttpRequest, event: SeenTournament) -> HttpResponse:
    table, numbered = _table(user_of(request), event), selectors.deals_of(event)
    pars = known_pars([n.deal for n in numbered], event.rules) if event.is_closed else [None] * len(numbered)
    shown = [
        {
            "number": n.number,
            "void": n.void,
            "known": n.deal.as_json() if event.is_closed else {"commitment": n.deal.commitment},
            "par": par,
            "par_score": par and event.rules.scoring == "vegas" and formatting.score(event.rules, par.cards),
            "chart": _chart(event.rules, table.spreads.get(str(n.number), []) if table else [], par),
        }
        for n, par in zip(numbered, pars, strict=True)
    ]
    return show_event(request, "deals", event, "deals", deals=shown, hidden=None if table else _why_hidden(event))


def _table(user: User, event: SeenTournament) -> Table | None:
    return visibility.table_for(user, event) if visibility.may_see_standings(user, event) else None


def _why_hidden(event: SeenTournament) -> dict[str, Any]:
    if event.status == "cancelled":
        return {"why": "It was cancelled, so there are no results."}
    if event.ranking == "par":
        return {"why": "Scores would give par away, so nobody sees them before the close."}
    if is_entered(event):
        return {"why": "You are playing in this tournament, so you see scores when any player would."}
    return {"why": "Scores are hidden for now. You can look, if you will not be playing.", "unlockable": True}


def _rows(user: User, event: SeenTournament, table: Table, first: int, last: int) -> list[dict[str, Any]]:
    def row(standing: Standing) -> dict[str, Any]:
        scores = [None if cards is None else formatting.score(event.rules, cards) for cards in standing.cards]
        return {
            "rank": standing.rank,
            "player": standing.entry.player,
            "points": formatting.points(event.ranking, standing.points),
            "scores": [
                (score, game if table.final else None) for score, game in zip(scores, standing.games, strict=True)
            ],
        }

    found = table.rows.filter(position__range=(first, last)).select_related("entry__player")
    return list(map(row, found.prefetch_related(namesakes.listing(user, "entry__player")).order_by("position")))


def _chart(rules: Rules, spread: list[int], par: Par | None) -> dict[str, Any] | None:
    """A bar for each number of cards played home."""
    if not any(spread):
        return None
    most, players = max(spread), sum(spread)
    bars = [
        {
            "height": round(100 * count / most),
            "title": count and f"{formatting.score(rules, cards)}: {formatting.counted(count, 'player')}",
            "par": par and cards == par.cards,
        }
        for cards, count in enumerate(spread)
    ]
    return {
        "bars": bars,
        "axis": [formatting.score(rules, cards) for cards in range(0, 53, 13)],
        "most": most,
        "players": players,
        "mean": sum(cards * count for cards, count in enumerate(spread)) / players,
        "best": formatting.score(rules, max(cards for cards, count in enumerate(spread) if count)),
    }
