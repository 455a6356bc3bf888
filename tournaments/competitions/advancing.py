"""Bringing a competition up to date with its rounds. It goes only by what is stored, so it is safe to repeat."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from hashlib import sha256
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from tournaments.competitions import rounds, selectors
from tournaments.competitions.models import Competition, Round, Seat
from tournaments.locks import lock_tournament
from tournaments.models import Entry, Tournament
from tournaments.pairing import stages
from tournaments.pairing.facts import Progress
from tournaments.services import closing, deals, event_log
from tournaments.services.event_log import EventType
from tournaments.services.tournaments import has_started
from tournaments.standings import tables
from tournaments.standings.ranking import Ranked, Row
from vegas.events.models import Event
from vegas.events.readers import Reader
from vegas.exceptions import Problem

RETRY_AFTER = timedelta(minutes=1)
_BATCH = 2000
_SEAT_FIELDS = ("seed", "entry_id", "rank", "group", "points", "tiebreak")


@contextmanager
def lock_competition(competition_id: UUID) -> Iterator[Competition]:
    with lock_tournament(competition_id) as roster:
        competition = Competition.objects.get(pk=competition_id)
        competition.roster = roster
        yield competition


def _mark_due(events: list[Event]) -> None:
    touched = Tournament.objects.filter(pk__in={event.topic for event in events})
    ids = {of or id for id, of, whole in touched.values_list("pk", "competition", "is_competition") if of or whole}
    for id in sorted(ids):
        # Under the lock, so that a run that has just missed the event cannot clear the mark.
        with lock_tournament(id, shared=True):
            Competition.objects.filter(pk=id).update(due_at=timezone.now())


reader = Reader(
    "competitions",
    [EventType.CHANGED, EventType.ENTERED, EventType.CLOSED, EventType.REVISED, EventType.CANCELLED],
    _mark_due,
)


def advance_if_due(competition_id: UUID) -> None:
    with lock_competition(competition_id) as competition:
        if competition.due_at and competition.due_at <= timezone.now():
            advance(competition)


def catch_up(competition_id: UUID) -> None:
    """For a reader who must not miss a ruling that the sweep has yet to hear of."""
    with lock_competition(competition_id) as competition:
        advance(competition)


def list_newcomers(roster: Tournament) -> bool:
    """So that whoever has just joined a small competition finds their row. True if it had to be brought up to date."""
    listed = roster.tables.filter(final=False, superseded_at=None, size__lt=roster.entrant_count)
    if roster.state != Tournament.State.READY or roster.entrant_count > tables.SMALL or not listed.exists():
        return False
    with lock_competition(roster.pk) as competition:
        if competition.roster.state == Tournament.State.READY:
            _publish(competition, force=False)
    return True


def advance(competition: Competition, ruled_on: Round | None = None, *, reseeded: bool = False) -> None:
    """The caller holds its lock. `ruled_on` is a round in which a match has just been awarded."""
    competition.due_at = None
    roster, played = competition.roster, selectors.rounds_of(competition)
    if roster.state == Tournament.State.CANCELLED:
        for round in played:
            _cancel(round, "Its competition was cancelled.")
    elif played or _may_open(competition):
        changed = [round for round in played if _judge(competition, round, again=round == ruled_on)]
        try:
            with transaction.atomic():
                moved = _move_on(competition, played, changed, reseeded)
        except Problem as refusal:
            competition.note, competition.due_at, moved = refusal.detail, timezone.now() + RETRY_AFTER, True
        _publish(competition, force=bool(changed) or moved)
    elif roster.state != Tournament.State.CANCELLED:
        _publish(competition, force=False)
    competition.save()


def _may_open(competition: Competition) -> bool:
    if competition.held:
        return False
    if competition.next_at and competition.next_at > timezone.now():
        competition.due_at = competition.next_at
        return False
    if lacks_players(competition):
        closing.mark_cancelled(competition.roster, None, "Fewer than two players had entered when it was to open.")
        return False
    return True


def lacks_players(competition: Competition) -> bool:
    """A field takes newcomers while it is open, so it can do without."""
    entered = competition.roster.entries.filter(status=Entry.Status.ENTERED)
    return competition.formats[0].format != "field" and entered.count() < 2


def _judge(competition: Competition, round: Round, *, again: bool) -> bool:
    tournament = round.tournament
    if tournament is None or not tournament.is_closed or (round.judged == tournament.revision and not again):
        return False
    with lock_tournament(tournament.pk) as round.tournament:
        if (round.stage, round.number, round.judged) == (1, 1, 0):  # which fixes the seeds of a qualifier's latecomers
            _store_table(competition, 1, selectors.progress_of(competition, [round])[1])
        return rounds.judge(competition, round) or again


def _move_on(competition: Competition, played: list[Round], changed: list[Round], reseeded: bool) -> bool:
    """True if any round has been paired."""
    out, moved = selectors.out_of(competition.roster), False
    if played and (last := played[-1]).tournament and not last.judged:
        with lock_tournament(last.tournament.pk) as last.tournament:
            if last.tournament.is_closed:  # just now, and the sweep will hear of it
                _let_stand(played, changed)
                return False
            if last.tournament.state == Tournament.State.CANCELLED:
                rounds.replay(competition, last, selectors.progress_of(competition, played)[last.stage].seeds)
                competition.note, moved = "", True
            # A qualifier has no pairings, and takes its players as they come.
            is_movable = last.tournament.invited_only and last.status != "closing" and not has_started(last.tournament)
            if not (is_movable and (changed or reseeded or out != last.out)):
                _let_stand(played, changed)
                rounds.excuse(last.tournament, competition.roster)
                return moved
            played = played[:-1]
            _let_stand(played, changed)
            if _pair_again(competition, played, last, out):
                return True
    else:
        _let_stand(played, changed)
    return not competition.roster.is_closed and _pair_next(competition, played, out)


def _let_stand(played: list[Round], changed: list[Round]) -> None:
    if changed:
        Round.objects.filter(pk__in=[round.pk for round in played[played.index(changed[0]) + 1 :]]).update(stands=True)


def _pair_again(competition: Competition, played: list[Round], last: Round, out: list[int]) -> bool:
    """False if that round is no longer to be played, and has been removed."""
    step = stages.next_step(competition.formats, selectors.progress_of(competition, played), out)
    if last.number == 1:
        competition.seats.filter(stage=last.stage).delete()
    if step and (step.stage, step.number) == (last.stage, last.number) and rounds.needs_play(step):
        _seat(competition, step)
        rounds.set_pairings(competition, last, step, out)
        return True
    _cancel(last, "It is no longer needed.")
    last.delete()
    return False


def _pair_next(competition: Competition, played: list[Round], out: list[int]) -> bool:
    roster = competition.roster
    if not played:
        roster.opens_at = min(roster.opens_at, timezone.now())
        roster.save()
        deals.announce_if_open(roster)
    competition.note = ""
    while step := stages.next_step(competition.formats, selectors.progress_of(competition, played), out):
        _seat(competition, step)
        played = [*played, rounds.create(competition, step, out)]
        if played[-1].tournament:
            return True
    if not played or played[-1].stage < len(competition.stages):
        competition.note = "It ended early, since fewer than two players were left to go on."
    roster.state, competition.held = Tournament.State.CLOSED, False
    roster.closes_at = roster.closed_at = timezone.now()
    return True


def _seat(competition: Competition, step: stages.Step) -> None:
    if step.number == 1:
        _store_table(competition, step.stage, Progress(competition.formats[step.stage - 1], step.seeds))


def _cancel(round: Round, reason: str) -> None:
    if round.tournament_id:
        with lock_tournament(round.tournament_id) as tournament:
            if tournament.state in (Tournament.State.PREPARING, Tournament.State.READY):
                closing.mark_cancelled(tournament, None, reason)


def _publish(competition: Competition, *, force: bool) -> None:
    """The table of each stage and the places in the whole, unless they are as they were."""
    roster = competition.roster
    entrants = roster.entries.filter(status=Entry.Status.ENTERED).order_by("pk").values_list("pk", flat=True)
    fingerprint = sha256(repr((list(entrants), competition.seeds)).encode()).hexdigest()
    if not force and roster.tables.filter(final=roster.is_closed, superseded_at=None, fingerprint=fingerprint).exists():
        return
    played = selectors.rounds_of(competition)
    so_far = selectors.progress_of(competition, played)
    for number, progress in so_far.items() if played else ():
        _store_table(competition, number, progress)
    places = stages.overall(so_far, list(entrants))
    rows = [Row(rank, entry, stages.points_for(rank, len(places)), []) for entry, rank, *_ in places]
    tables.publish_places(roster, Ranked(rows, {}, 0), fingerprint)
    if roster.is_closed:
        roster.revision += 1
    roster.save()
    if not roster.is_closed:
        event_log.changed(roster)
    elif roster.revision == 1:
        event_log.closed(roster)
    else:
        event_log.revised(roster)


def _store_table(competition: Competition, stage: int, progress: Progress) -> None:
    seed_of, in_groups = progress.seed_of, sorted(stages.places(progress), key=lambda place: place.group or 0)
    rows = [(seed_of[place.player] + 1, *place) for place in in_groups]
    stored = competition.seats.filter(stage=stage)
    if rows != list(stored.order_by("position").values_list(*_SEAT_FIELDS)):
        stored.delete()
        seats = (
            Seat(competition=competition, stage=stage, position=position, **dict(zip(_SEAT_FIELDS, row, strict=True)))
            for position, row in enumerate(rows, 1)
        )
        Seat.objects.bulk_create(seats, _BATCH)
