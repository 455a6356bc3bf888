"""A closed competition as one archive. Each round's own archive stands inside it, line for line."""

from collections.abc import Iterator
from uuid import UUID

from tournaments.archive import writing
from tournaments.archive.format import FORMAT, VERSION, Line, digest_of, seal_of, write_time
from tournaments.competitions import selectors
from tournaments.competitions.models import Competition, Round


def archive_of(competition_id: UUID) -> Iterator[bytes]:
    """The caller has checked that it is closed."""
    return writing.chunks_of(_chained_lines(competition_id))


def _chained_lines(competition_id: UUID) -> Iterator[Line]:
    digest = ""
    while True:
        competition = Competition.objects.select_related("roster").get(pk=competition_id)
        with writing.set_aside(_own_lines(competition)) as lines:
            if not Competition.objects.filter(pk=competition_id, roster__revision=competition.roster.revision).exists():
                continue
            writing.give_back_connection()
            for line in lines:
                if line["type"] == "tournament":
                    for inner in writing.chained_lines(line["id"]):
                        yield inner
                    digest = seal_of(inner["digest"], digest)
                else:
                    line["digest"] = digest = digest_of(line, digest)
                    yield line
            return


def _own_lines(competition: Competition) -> Iterator[Line]:
    """With a line that only names the tournament where each round's archive goes."""
    roster, rounds = competition.roster, selectors.rounds_of(competition)
    yield {
        "type": "competition",
        "format": FORMAT,
        "version": VERSION,
        "id": str(roster.pk),
        "name": roster.name,
        "revision": roster.revision,
        "organizer": str(roster.organizer_id),
        "stages": competition.stages,
        "closed_at": write_time(roster.closed_at),
        **writing.lists_of(roster),
    }
    yield from writing.ruling_lines(roster)
    yield from writing.entrant_lines(roster)
    players = {entry: str(player) for entry, player in roster.entries.values_list("pk", "player")}
    for round in rounds:
        yield from _round_lines(competition, round, players)
    yield from writing.standing_lines(roster)
    yield writing.end_line(roster)


def _round_lines(competition: Competition, round: Round, players: dict[int, str]) -> Iterator[Line]:
    tournament, out = round.tournament_id and str(round.tournament_id), set(round.out)
    yield {
        "type": "round",
        "stage": round.stage,
        "number": round.number,
        "tournament": tournament,
        "stands": round.stands,
    }
    seats = competition.seats.order_by("seed").values_list("entry", flat=True)
    if round.number == 1:
        yield from ({"type": "seed", "player": players[entry]} for entry in seats.filter(stage=round.stage))
    if out:
        yield from ({"type": "out", "player": players[entry]} for entry in seats.filter(stage=1) if entry in out)
    awarded = set(round.matches.filter(awarded=True).values_list("slot", flat=True))
    if tournament:
        yield {"type": "tournament", "id": tournament}
    for match in selectors.matches_in(round):
        yield {
            "type": "match",
            "slot": match.slot,
            "players": [players[match.first], players.get(match.second or 0)],
            "winner": players.get(match.winner or 0),
            "decided_by": match.decided_by,
            "cards": [match.first_cards, match.second_cards],
            "awarded": match.slot in awarded,
        }
