"""Storing one round: its matches, its tournament, and who is entered in that."""

from collections.abc import Collection, Sequence
from datetime import datetime, timedelta

from django.utils import timezone

from tournaments.competitions import selectors
from tournaments.competitions.models import Competition, Match, Round
from tournaments.competitions.stages import round_name
from tournaments.locks import lock_tournament
from tournaments.models import Entry, Notice, Tournament
from tournaments.models.tournament import NEVER
from tournaments.pairing import facts, matches
from tournaments.pairing.stages import Step
from tournaments.services import announcements, closing, deals, entries, event_log, race_times
from tournaments.services.tournaments import create_tournament
from tournaments.standings.results import format_of, results_of

_LONGEST_NAME = 120
_BATCH = 2000


def needs_play(step: Step) -> bool:
    return not step.matches or any(match.second for match in step.matches)


def create(competition: Competition, step: Step, out: list[int]) -> Round:
    tournament = _new_tournament(competition, step) if needs_play(step) else None
    round = competition.rounds.create(stage=step.stage, number=step.number, tournament=tournament)
    set_pairings(competition, round, step, out)
    return round


def replay(competition: Competition, round: Round, seeds: Sequence[int]) -> None:
    """A round whose tournament was cancelled is played again, by the same pairings on fresh deals."""
    step = Step(round.stage, round.number, seeds, selectors.matches_in(round))
    round.tournament = _new_tournament(competition, step)
    round.save()
    _enter(competition, round.tournament, step, selectors.out_of(competition.roster))


def set_pairings(competition: Competition, round: Round, step: Step, out: list[int]) -> None:
    """Nobody has played in it. Whoever keeps their rival keeps their entry and any award, and is not told again."""
    awarded = {(match.first_id, match.second_id): match.winner_id for match in round.matches.filter(awarded=True)}
    before = {match[1:3] for match in selectors.matches_in(round)}
    round.matches.all().delete()
    awards = {match.slot: winner for match in step.matches if (winner := awarded.get(match[1:3]))}
    _store(
        round,
        [m._replace(winner=awards[m.slot], decided_by="ruling") if m.slot in awards else m for m in step.matches],
        awards,
    )
    round.out = out
    round.save()
    if round.tournament:
        unchanged = {entry for match in step.matches if match[1:3] in before and match.second for entry in match[1:3]}
        _enter(competition, round.tournament, step, out, unchanged if step.matches else set(step.seeds) - set(out))


def judge(competition: Competition, round: Round) -> bool:
    """Decide the matches of a round that has closed. True if that changes how any of them ended."""
    tournament = round.tournament
    assert tournament
    round.judged = tournament.revision
    round.save(update_fields=["judged"])
    stored = selectors.matches_in(round)
    if not stored:
        return True
    own = selectors.roster_entries(competition, tournament)
    awards = dict(round.matches.filter(awarded=True).values_list("slot", "winner"))
    ruled_out = tournament.entries.exclude(status=Entry.Status.ENTERED).values_list("pk", flat=True)
    decided = matches.decide(
        stored,
        format_of(tournament),
        (result._replace(player=own[result.player]) for result in results_of(tournament, timezone.now())),
        knockout=competition.formats[round.stage - 1].format == "knockout",
        awards=awards,
        ruled_out={own[entry] for entry in ruled_out},
    )
    if decided != stored:
        round.matches.all().delete()
        _store(round, decided, awards)
    return decided != stored


def excuse(tournament: Tournament, roster: Tournament) -> None:
    """A round under way waits for nobody who has left the competition."""
    gone = roster.entries.filter(pk__in=selectors.out_of(roster)).values("player")
    changed = tournament.entries.filter(player__in=gone, withdrawn=False).update(withdrawn=True)
    changed += tournament.entries.filter(withdrawn=True).exclude(player__in=gone).update(withdrawn=False)
    if changed:
        tournament.save(update_fields=["updated_at"])
        closing.close_early_if_done(tournament)


def reschedule(competition: Competition, round: Round) -> None:
    """Of one that has yet to open, after it has been held or given a time."""
    assert round.tournament_id
    with lock_tournament(round.tournament_id) as tournament:
        _schedule(competition, round.stage, tournament, pause=0)
        tournament.save()
        event_log.changed(tournament)
        if tournament.opens_at > timezone.now():
            announcements.rescheduled(tournament, ["opens_at"], None)
        deals.announce_if_open(tournament)


def _new_tournament(competition: Competition, step: Step) -> Tournament:
    roster, is_first = competition.roster, (step.stage, step.number) == (1, 1)
    suffix = f": {round_name(competition.formats, step.stage, step.number, len(step.seeds))}"
    terms = {
        **competition.terms_of_play(step.stage),
        **{name: getattr(roster, name) for name in ("visibility", "time_zone", "teams", "divisions", "team_size")},
        "name": roster.name[: _LONGEST_NAME - len(suffix)] + suffix,
        "invited_only": not (is_first and not step.matches),
        "opens_at": NEVER - timedelta(days=60),
        "closes_at": NEVER,
    }
    # Its organizer's right to make it rated was checked with the stage.
    tournament = create_tournament(
        None, terms, on_schedule=True, competition=roster, closes_when_done=True, listing=roster.listing
    )
    tournament.organizer = roster.organizer
    tournament.co_organizers.set(roster.co_organizers.all())
    _schedule(competition, step.stage, tournament, 0 if is_first else competition.stages[step.stage - 1]["pause"])
    tournament.save()
    deals.announce_if_open(tournament)
    entries.admit(tournament, roster.entries.exclude(status=Entry.Status.REMOVED).values_list("player", flat=True))
    return tournament


def _schedule(competition: Competition, stage: int, tournament: Tournament, pause: int) -> None:
    """Uses up any time that the organizer has set. Nothing is saved."""
    now = timezone.now()
    soonest = now + race_times.COUNTDOWN if tournament.is_race else now
    opens_at: datetime = max(competition.next_at or now + timedelta(seconds=pause), soonest)
    tournament.opens_at = opens_at
    tournament.closes_at = opens_at + timedelta(seconds=competition.stages[stage - 1]["open_for"])
    if tournament.is_race:
        tournament.closes_at = min(tournament.closes_at, race_times.end_of(tournament))
    tournament.awaiting_start, competition.next_at = competition.held, None
    if competition.held:
        tournament.opens_at = tournament.closes_at = NEVER


def _store(round: Round, decided: Sequence[facts.Match], awards: dict[int, int]) -> None:
    rows = (
        Match(
            round=round,
            slot=slot,
            first_id=first,
            second_id=second,
            winner_id=winner,
            decided_by=how,
            first_cards=first_cards,
            second_cards=second_cards,
            awarded=slot in awards,
        )
        for slot, first, second, winner, how, first_cards, second_cards in decided
    )
    Match.objects.bulk_create(rows, _BATCH)


def _enter(
    competition: Competition,
    tournament: Tournament,
    step: Step,
    out: list[int],
    kept: Collection[int | None] | None = None,
) -> None:
    playing = {entry for match in step.matches if match.second for entry in match[1:3]} or set(step.seeds) - set(out)
    roster = competition.roster.entries.order_by("pk").values_list("pk", "player", "team", "division")
    fields = {player: {"team": team, "division": division} for id, player, team, division in roster if id in playing}
    staying = {player for id, player, *_ in roster if id in (kept or ())}
    # Someone who was ruled out of this round stays so, whomever they meet.
    present = tournament.entries.filter(status=Entry.Status.ENTERED).values_list("pk", "player")
    if leaving := [id for id, player in present if player not in staying]:
        Entry.objects.filter(pk__in=leaving).delete()
        entries.take_seats(tournament, -len(leaving))
        event_log.changed(tournament)
    notice = Notice.Kind.MATCH if step.matches else Notice.Kind.ENTERED
    entries.enter(tournament.pk, fields, None, fields, notice=notice)
