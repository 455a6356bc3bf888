"""Reading a competition: who may see it, and its rounds as the pairing functions take them."""

from collections import defaultdict
from collections.abc import Sequence
from uuid import UUID

from django.db.models import Q

from tournaments import permissions
from tournaments.competitions.models import Competition, Match, Round
from tournaments.models import Entry, Standing, Tournament
from tournaments.pairing import facts
from tournaments.people.rating_list import rating_list
from tournaments.people.skill import NEWCOMER
from tournaments.selectors import SeenTournament
from vegas.accounts.models import User
from vegas.exceptions import NotFound

_MATCH_COLUMNS = facts.Match._fields


def visible_roster(viewer: User | None, competition_id: UUID) -> SeenTournament:
    try:
        if (roster := permissions.visible_tournament(viewer, competition_id)).is_competition:
            return roster
    except NotFound:
        pass
    raise NotFound("competition")


def rounds_of(competition: Competition) -> list[Round]:
    return list(competition.rounds.select_related("tournament"))


def matches_in(round: Round) -> list[facts.Match]:
    return [facts.Match(*row) for row in round.matches.order_by("slot").values_list(*_MATCH_COLUMNS)]


def matches_of(entry: int) -> Q:
    return Q(first=entry) | Q(second=entry)


def out_of(roster: Tournament) -> list[int]:
    """The entries that are paired no more."""
    gone = roster.entries.filter(Q(withdrawn=True) | ~Q(status=Entry.Status.ENTERED))
    return list(gone.order_by("pk").values_list("pk", flat=True))


def first_seeds(competition: Competition) -> list[int]:
    """Those whom the organizer has seeded, and then the rest by rating and by order of entry."""
    entries = competition.roster.entries.filter(status=Entry.Status.ENTERED)
    ratings = dict(rating_list().filter(player__in=entries.values("player")).values_list("player", "rating"))
    chosen = {entry: seed for seed, entry in enumerate(competition.seeds)}
    merits = [
        (chosen.get(entry, len(chosen)), -ratings.get(player, NEWCOMER.rating), entry)
        for entry, player in entries.values_list("pk", "player")
    ]
    return [entry for *_, entry in sorted(merits)]


def progress_of(competition: Competition, rounds: Sequence[Round]) -> dict[int, facts.Progress]:
    """By stage, as far as these rounds go."""
    formats = competition.formats
    if not rounds:
        return {1: facts.Progress(formats[0], first_seeds(competition))}
    seeds, matches = defaultdict(list), defaultdict(list)
    for stage, entry in competition.seats.order_by("seed").values_list("stage", "entry"):
        seeds[stage].append(entry)
    for round_id, *row in Match.objects.filter(round__in=rounds).order_by("slot").values_list("round", *_MATCH_COLUMNS):
        matches[round_id].append(facts.Match(*row))
    so_far: dict[int, facts.Progress] = {}
    for round in rounds:
        progress = so_far.setdefault(round.stage, facts.Progress(formats[round.stage - 1], seeds[round.stage]))
        progress.rounds.append(matches[round.pk])
        if progress.stage.format == "field":
            progress.ranks = _ranks_in(competition, round)
    if formats[0].format == "field":
        so_far[1].seeds = _with_newcomers(competition, rounds[0], so_far[1].seeds)
    return so_far


def roster_entries(competition: Competition, tournament: Tournament) -> dict[int, int]:
    """For each entry of a round, that of the same player in the roster."""
    own = dict(competition.roster.entries.values_list("player", "pk"))
    return {entry: own[player] for entry, player in tournament.entries.values_list("pk", "player")}


def _with_newcomers(competition: Competition, qualifier: Round, seeds: Sequence[int]) -> list[int]:
    """A qualifier takes players while it is open. Until it is judged, they are seeded with the rest."""
    everyone = competition.roster.entries.order_by("pk").values_list("pk", flat=True)
    order = seeds if qualifier.judged else first_seeds(competition)
    return list(dict.fromkeys([*order, *everyone]))


def _ranks_in(competition: Competition, round: Round) -> dict[int, int]:
    if not (round.tournament and round.judged):
        return {}
    entries = roster_entries(competition, round.tournament)
    rows = Standing.objects.final().filter(table__tournament=round.tournament)
    return {entries[entry]: rank for entry, rank in rows.values_list("entry", "rank")}
