"""A closed tournament as an archive, in constant memory and with no lock or connection held while it is sent."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from tempfile import SpooledTemporaryFile
from typing import Any
from uuid import UUID

from django.db import connection
from django.db.models import Exists, OuterRef, Q, QuerySet

from games.analysis.jobs import known_pars
from tournaments.archive.columns import IdText, TimeText
from tournaments.archive.format import FORMAT, VERSION, Line, digest_of, write_time
from tournaments.competitions.models import Seat
from tournaments.models import Attempt, Entry, Ruling, Standing, Tournament
from tournaments.models.standings import cards_in, games_in
from tournaments.selectors import deals_of
from tournaments.services.labels import LISTS
from tournaments.standings.ranking import plain_points
from tournaments.standings.results import format_of
from tournaments.standings.tables import current_table, teams_of
from vegas.accounts.models import HOUSE_ID
from vegas.db.batches import batches
from vegas.db.compiled import compiled

_GAMES_AT_ONCE = 200
_SET_ASIDE_AT_ONCE = 100
_CHUNK_BYTES = 64 * 1024
_SPOOLED_IN_MEMORY = 256 * 1024
_compact = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode

#: Those that bear on the result. The rest of the audit log, such as reviews of flags, is the organizers' own.
_PUBLISHED_RULINGS = (
    *(Ruling.Action.EDIT, Ruling.Action.EXTEND, Ruling.Action.START, Ruling.Action.CLOSE, Ruling.Action.VOID_DEAL),
    *(Ruling.Action.GRANT_ATTEMPT, Ruling.Action.GRANT_TIME),
    *(Ruling.Action.SET_TEAM, Ruling.Action.SET_SEEDS, Ruling.Action.HOLD, Ruling.Action.WITHDRAW, Ruling.Action.AWARD),
    *(Ruling.Action.DISQUALIFY, Ruling.Action.REINSTATE, Ruling.Action.REMOVE),
)


def archive_of(tournament_id: UUID) -> Iterator[bytes]:
    """The caller has checked that it is closed."""
    return chunks_of(chained_lines(tournament_id))


def chained_lines(tournament_id: UUID) -> Iterator[Line]:
    digest = ""
    for line in _lines(tournament_id):
        line["digest"] = digest = digest_of(line, digest)
        yield line


def chunks_of(lines: Iterable[Line]) -> Iterator[bytes]:
    chunk = bytearray()
    for line in lines:
        chunk += _encoded(line)
        if len(chunk) >= _CHUNK_BYTES:
            yield bytes(chunk)
            chunk.clear()
    yield bytes(chunk)


def _lines(tournament_id: UUID) -> Iterator[Line]:
    """What a revision can change is set aside first, since a download may be slow. Games can no longer change."""
    while True:
        tournament = Tournament.objects.get(pk=tournament_id)
        attempts = Attempt.objects.filter(tournament=tournament).order_by("pk").values_list("pk", flat=True)
        with (
            set_aside(
                [_heading(tournament)], ruling_lines(tournament), _deals(tournament), entrant_lines(tournament)
            ) as head,
            set_aside((ids[0], ids[-1]) for ids in batches(attempts.iterator(), _GAMES_AT_ONCE)) as id_ranges,
            set_aside(standing_lines(tournament), [end_line(tournament)]) as tail,
        ):
            if Tournament.objects.filter(pk=tournament_id, revision=tournament.revision).exists():
                give_back_connection()
                yield from head
                for first, last in id_ranges:
                    yield from _games(tournament, first, last)
                yield from tail
                return


@contextmanager
def set_aside(*sections: Iterable[Any]) -> Iterator[Iterator[Any]]:
    with SpooledTemporaryFile(_SPOOLED_IN_MEMORY) as file:
        for items in batches(chain(*sections), _SET_ASIDE_AT_ONCE):
            file.write(_encoded(items))
        file.seek(0)
        yield chain.from_iterable(map(json.loads, file))


def give_back_connection() -> None:
    """To the pool, so that slow downloads cannot keep it from moves."""
    if not connection.in_atomic_block:
        connection.close_if_unusable_or_obsolete()


def _encoded(line: object) -> bytes:
    return _compact(line).encode() + b"\n"


def _id(id: UUID | None) -> str | None:
    return str(id) if id else None


def _heading(tournament: Tournament) -> Line:
    terms = ("ranking", "tiebreak", "deal_count", "secret_deals", "play", "attempts", "time_limit", "rated")
    times = ("opens_at", "closes_at", "planned_close", "closed_at")
    heading = {
        "type": "tournament",
        "format": FORMAT,
        "version": VERSION,
        "id": str(tournament.pk),
        "name": tournament.name,
        "revision": tournament.revision,
        "organizer": _id(tournament.organizer_id),
        "rules": tournament.rules.as_json(),
        **{name: getattr(tournament, name) for name in terms},
        **{name: write_time(getattr(tournament, name)) for name in times},
        "source_game": _id(tournament.source_game_id),
        "games": Attempt.objects.filter(tournament=tournament).count(),
    }
    # Each is left out where it does not apply, so that the archive of a tournament played without it keeps its digest.
    if format_of(tournament).cards_break_ties:
        heading["cards_break_ties"] = True
    if tournament.is_race:
        heading["start"] = tournament.start
    return heading | lists_of(tournament)


def lists_of(tournament: Tournament) -> Line:
    teams = {"teams": tournament.teams, "team_size": tournament.team_size} if tournament.teams else {}
    return teams | ({"divisions": tournament.divisions} if tournament.divisions else {})


def end_line(tournament: Tournament) -> Line:
    if not tournament.teams:
        return {"type": "end"}
    teams = teams_of(tournament, current_table(tournament))
    return {"type": "end", "teams": [{"rank": team.rank, "team": team.name, "points": team.points} for team in teams]}


def _listed_entries(tournament: Tournament) -> QuerySet[Entry]:
    """Someone removed before playing is no part of the result, and only organizers know of them."""
    taking_part = (Seat if tournament.is_competition else Attempt).objects.filter(entry=OuterRef("pk"))
    return tournament.entries.filter(~Q(status=Entry.Status.REMOVED) | Exists(taking_part))


def ruling_lines(tournament: Tournament) -> Iterator[Line]:
    of_the_listed = Q(player=None) | Exists(_listed_entries(tournament).filter(player=OuterRef("player")))
    for ruling in tournament.rulings.filter(of_the_listed, action__in=_PUBLISHED_RULINGS).order_by("pk").iterator():
        yield {
            "type": "ruling",
            "at": write_time(ruling.created_at),
            "action": ruling.action,
            "actor": _id(ruling.actor_id),
            "player": _id(ruling.player_id),
            "deal": ruling.deal_number,
            "detail": ruling.detail,
            "reason": ruling.reason,
        }


def _deals(tournament: Tournament) -> Iterator[Line]:
    deals, by_par = deals_of(tournament), tournament.ranking == "par"
    # Under other rankings a par may be solved after the close, which would change the file.
    pars = known_pars([numbered.deal for numbered in deals], tournament.rules) if by_par else [None] * len(deals)
    for numbered, par in zip(deals, pars, strict=True):
        yield {
            "type": "deal",
            "number": numbered.number,
            **numbered.deal.as_json(),
            "void": numbered.void,
            "par": numbered.par if by_par else None,
            "par_moves": par.moves if par else None,
        }


def entrant_lines(tournament: Tournament) -> Iterator[Line]:
    fields = (IdText("player"), "player__username", "player__name", "status", "extra_seconds", TimeText("created_at"))
    entries = _listed_entries(tournament).order_by("pk").values_list(*fields, *LISTS)
    house = str(HOUSE_ID)
    for player, username, name, status, extra_seconds, joined_at, *labels in entries.iterator(chunk_size=500):
        line = {
            "type": "entrant",
            "player": player,
            "username": username,
            "name": name or username,
            "status": status,
            "extra_seconds": extra_seconds,
            "joined_at": joined_at,
            **{label: name for label, name in zip(LISTS, labels, strict=True) if name},
        }
        # Left out for people, so that the archives that they hold keep their digests.
        yield line | {"bot": True} if player == house else line


@compiled
def _game_rows(tournament_id: UUID, first: int, last: int) -> QuerySet[Attempt, tuple[Any, ...]]:
    attempts = Attempt.objects.filter(tournament=tournament_id, pk__range=(first, last)).order_by("pk")
    times = (TimeText(f"game__{name}") for name in ("started_at", "deadline", "finished_at"))
    played = ("game__cards", "game__move_count", "game__log")
    return attempts.values_list(IdText("game"), IdText("game__player"), "deal_number", "number", *times, *played)


def _games(tournament: Tournament, first: int, last: int) -> Iterator[Line]:
    """Those of the attempts with ids from `first` to `last`."""
    rows, score = _game_rows(tournament.pk, first, last), tournament.rules.score
    give_back_connection()
    for id, player, deal, attempt, start, deadline, finish, cards, move_count, log in rows:
        yield {
            "type": "game",
            "id": id,
            "player": player,
            "deal": deal,
            "attempt": attempt,
            "started_at": start,
            "deadline": deadline,
            "finished_at": finish,
            "cards": cards,
            "score": score(cards),
            "move_count": move_count,
            "moves": log.rstrip(),
        }


def standing_lines(tournament: Tournament) -> Iterator[Line]:
    rows = Standing.objects.final().filter(table__tournament=tournament).order_by("position")
    columns = ("rank", IdText("entry__player"), "points", "results")
    for rank, player, points, results in rows.values_list(*columns).iterator(100):
        yield {
            "type": "standing",
            "rank": rank,
            "player": player,
            "points": plain_points(points),
            "cards": cards_in(results),
            "games": [_id(game) for game in games_in(results)],
        }
