"""The rows of a competition's downloads, which cover every stage."""

from collections.abc import Iterator
from typing import Any

from tournaments.competitions.models import Competition, Match, Seat
from tournaments.models import Table, Tournament
from tournaments.services import labels


def results(roster: Tournament, table: Table) -> Iterator[list[Any]]:
    """Everyone's place in the whole, and in each stage that they reached."""
    stages, offered = Competition.objects.get(pk=roster.pk).stages, labels.offered_by(roster)
    headings = [f"Stage {number} ({stage['format'].replace('_', ' ')})" for number, stage in enumerate(stages, 1)]
    yield ["Rank", "Name", "Username", *headings, *map(str.capitalize, offered)]
    seats = Seat.objects.filter(competition=roster.pk).values_list("entry", "stage", "rank")
    ranks = {(entry, stage): rank for entry, stage, rank in seats}
    for row in table.rows.select_related("entry__player").order_by("position").iterator():
        entry, player = row.entry, row.entry.player
        places = [ranks.get((entry.pk, number)) for number in range(1, len(stages) + 1)]
        yield [row.rank, player.display_name, player.username, *places, *(getattr(entry, label) for label in offered)]


def matches(roster: Tournament) -> Iterator[list[Any]]:
    yield ["Stage", "Round", "Match", "Player", "Rival", "Winner", "Decided by", "Player's cards", "Rival's cards"]
    names = {entry.pk: entry.player.display_name for entry in roster.entries.select_related("player")}
    played = Match.objects.filter(round__competition=roster.pk).select_related("round")
    for match in played.order_by("round", "slot").iterator():
        people = [names.get(entry or 0) for entry in (match.first_id, match.second_id, match.winner_id)]
        where = [match.round.stage, match.round.number, match.slot + 1]
        yield [*where, *people, match.decided_by or None, match.first_cards, match.second_cards]
