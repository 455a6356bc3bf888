"""Following a tournament: its overview, standings, deals and audit log."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse

from games.analysis.jobs import known_pars
from games.analysis.models import Par
from games.klondike import Rules
from tournaments import selectors
from tournaments.desk import projector
from tournaments.desk.admin import formatting, live, namesakes, progress, qr_codes
from tournaments.desk.admin.permissions import series_of
from tournaments.desk.admin.views import competitions
from tournaments.desk.admin.views.base import PAGE_SIZE, render_page, render_tournament, tournament_page
from tournaments.models import Standing, Table
from tournaments.permissions import is_entered
from tournaments.selectors import SeenTournament
from tournaments.standings import tables, visibility
from vegas.accounts.authentication import user_of
from vegas.accounts.models import User

_LEADERS = 10


@tournament_page()
def overview(request: HttpRequest, tournament: SeenTournament) -> HttpResponse:
    if tournament.is_competition:
        return competitions.overview(request, tournament)
    user = user_of(request)
    counts = progress.FieldProgress(tournament).counts() if visibility.may_follow(user, tournament) else {}
    table = _table(user, tournament)
    return render_tournament(
        request,
        "overview",
        tournament,
        "tournament",
        stages=[(stage, progress.STAGES[stage], count) for stage, count in counts.items()],
        starting_line=live.starting_line(user, tournament),
        watched=live.watched_games(user, tournament),
        table=table,
        rows=_rows(user, tournament, table, 1, _LEADERS) if table else [],
        hidden=None if table else _why_hidden(tournament),
        screen=projector.screen_path(tournament),
        terms=formatting.terms(tournament) | formatting.entering(tournament),
        series=series_of(user).filter(occurrences__tournament=tournament).first(),
        co_organizers=tournament.co_organizers.order_by("username_key"),
        qr=qr_codes.qr_code(tournament.invite_url),
        unreachable=qr_codes.reach_warning(),
    )


@tournament_page()
def poster(request: HttpRequest, tournament: SeenTournament) -> HttpResponse:
    qr, unreachable = qr_codes.qr_code(tournament.invite_url), qr_codes.reach_warning()
    return render_page(request, "poster", tournament.name, tournament=tournament, qr=qr, unreachable=unreachable)


@tournament_page()
def standings(request: HttpRequest, tournament: SeenTournament) -> HttpResponse:
    table = _table(user_of(request), tournament)
    if table is None:
        return render_tournament(request, "standings", tournament, "standings", hidden=_why_hidden(tournament))
    page = Paginator(range(table.size), PAGE_SIZE).get_page(request.GET.get("page"))
    rows = _rows(user_of(request), tournament, table, page.start_index(), page.end_index())
    teams = [(team, _points(tournament, team.points)) for team in tables.teams_of(tournament, table)]
    shown = {"table": table, "page": page, "rows": rows, "teams": teams, "deals": tournament.deals.all()}
    return render_tournament(request, "standings", tournament, "standings", **shown)


@tournament_page()
def deals(request: HttpRequest, tournament: SeenTournament) -> HttpResponse:
    table, numbered = _table(user_of(request), tournament), selectors.deals_of(tournament)
    pars = known_pars([n.deal for n in numbered], tournament.rules) if tournament.is_closed else [None] * len(numbered)
    shown = [
        {
            "number": n.number,
            "void": n.void,
            "known": n.deal.as_json() if tournament.is_closed else {"commitment": n.deal.commitment},
            "par": par,
            "par_score": par and tournament.rules.scoring == "vegas" and formatting.score(tournament.rules, par.cards),
            "chart": _chart(tournament.rules, table.spreads.get(str(n.number), []) if table else [], par),
        }
        for n, par in zip(numbered, pars, strict=True)
    ]
    return render_tournament(
        request, "deals", tournament, "deals", deals=shown, hidden=None if table else _why_hidden(tournament)
    )


def _table(user: User, tournament: SeenTournament) -> Table | None:
    return visibility.table_for(user, tournament) if visibility.may_see_standings(user, tournament) else None


def _why_hidden(tournament: SeenTournament) -> dict[str, Any]:
    if tournament.status == "cancelled":
        return {"why": "It was cancelled, so there are no results."}
    if tournament.ranking == "par":
        return {"why": "Scores would give par away, so nobody sees them before the close."}
    if is_entered(tournament):
        return {"why": "You are playing in this tournament, so you see scores when any player would."}
    return {"why": "Scores are hidden for now. You can look, if you will not be playing.", "unlockable": True}


def _rows(user: User, tournament: SeenTournament, table: Table, first: int, last: int) -> list[dict[str, Any]]:
    def row(standing: Standing) -> dict[str, Any]:
        scores = [None if cards is None else formatting.score(tournament.rules, cards) for cards in standing.cards]
        return {
            "rank": standing.rank,
            "player": standing.entry.player,
            "labels": [name for name in (standing.entry.team, standing.entry.division) if name],
            "points": _points(tournament, standing.points),
            "scores": [
                (score, game if table.final else None) for score, game in zip(scores, standing.games, strict=True)
            ],
        }

    found = table.rows.filter(position__range=(first, last)).select_related("entry__player")
    return list(map(row, found.prefetch_related(namesakes.listing(user, "entry__player")).order_by("position")))


def _points(tournament: SeenTournament, points: float) -> str:
    return formatting.points("wins" if tournament.is_competition else tournament.ranking, points)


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
