"""The words of a preview. It has results only from after a close, when no score is hidden any more."""

from typing import NamedTuple

from django.db.models import QuerySet

from tournaments.desk.admin import formatting
from tournaments.models import Standing, Tournament
from tournaments.series import season
from tournaments.series.models import Series

PODIUM = 3


class Card(NamedTuple):
    title: str
    summary: str
    places: list[str]


def of_tournament(tournament: Tournament) -> Card:
    players = f"{tournament.entrant_count} player{'' if tournament.entrant_count == 1 else 's'}"
    if tournament.status == "cancelled":
        return Card(tournament.name, "It was cancelled.", [])
    if not tournament.is_closed:
        return Card(tournament.name, f"The same cards for everyone, with {players} so far.", [])
    rows = Standing.objects.final().filter(table__tournament=tournament, position__lte=PODIUM)
    return Card(tournament.name, f"It is over, and had {players}.", _places(tournament, rows))


def _places(tournament: Tournament, rows: QuerySet[Standing]) -> list[str]:
    def points(row: Standing) -> str:
        return "" if tournament.is_competition else f"  {formatting.points(tournament.ranking, row.points)}"

    in_order = rows.select_related("entry__player").order_by("position")
    return [f"{row.rank}. {row.entry.player.display_name}{points(row)}" for row in in_order]


def of_series(series: Series) -> Card:
    rows = season.current_table(series).rows.filter(position__lte=PODIUM, played__gt=0).select_related("player")
    places = [f"{row.rank}. {row.player.display_name}" for row in rows.order_by("position")]
    return Card(series.name, "The same cards for everyone, round after round.", places)
