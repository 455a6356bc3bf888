"""The `data` of each event. Fields are listed by name, so that nothing new on a model leaves by accident."""

from typing import Any

from django.conf import settings

from tournaments import access
from tournaments.models import Attempt, Entry, Tournament
from tournaments.ranking import plain_points
from vegas.accounts.models import User

LEADERS = 10

Data = dict[str, Any]


def of_tournament(tournament: Tournament) -> Data:
    fields = {name: getattr(tournament, name) for name in ("id", "name", "status", "opens_at", "closes_at", "revision")}
    return {"tournament": {**fields, "url": f"{settings.PUBLIC_URL}/tournaments/{tournament.pk}"}}


def of_entry(tournament: Tournament, player: User) -> Data:
    return {**of_tournament(tournament), "player": of_player(player)}


def of_game(attempt: Attempt, entry: Entry, *, scores_show: bool) -> Data:
    tournament, game = attempt.tournament, attempt.game
    # Standings leave out whoever was disqualified or removed.
    shown = scores_show and (tournament.is_closed or entry.status == Entry.Status.ENTERED)
    return {
        **of_entry(tournament, entry.player),
        "game": {
            "id": game.pk,
            "deal_number": attempt.deal_number,
            "attempt": attempt.number,
            "score": game.score if shown else None,
            "cards": game.cards if shown else None,
        },
    }


def of_results(tournament: Tournament) -> Data:
    table = tournament.tables.get(final=True, superseded_at=None)
    rows = table.rows.filter(position__lte=LEADERS).select_related("entry__player").order_by("position")
    leaders = [
        {
            "rank": row.rank,
            "player": of_player(row.entry.player),
            "points": plain_points(row.points),
            "scores": tournament.scores(row.cards),
        }
        for row in rows
    ]
    return {**of_tournament(tournament), "field": table.size, "leaders": leaders}


def scores_show_to(owner: User, tournament: Tournament) -> bool:
    # Imported late, since it stands on the services that announce.
    from tournaments.spectating import may_see_standings

    return may_see_standings(owner, access.seen_by(owner).get(pk=tournament.pk))


def of_player(player: User) -> Data:
    return {"id": player.pk, "username": player.username, "name": player.display_name, "guest": player.is_guest}
