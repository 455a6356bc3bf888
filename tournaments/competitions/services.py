"""What an organizer does to a competition. Each act is logged on its roster."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from games.klondike import read_rules
from tournaments.competitions import rounds, selectors
from tournaments.competitions.advancing import advance, lacks_players, lock_competition
from tournaments.competitions.models import Competition, Round
from tournaments.competitions.stages import check_stages
from tournaments.locks import lock_as_organizer
from tournaments.models import Entry, Ruling, Tournament
from tournaments.models.tournament import NEVER
from tournaments.permissions import barred_among, require_running
from tournaments.selectors import entry_of, organizer_ids
from tournaments.services import announcements, closing, entries, event_log, rulings
from tournaments.services.audit_text import moment
from tournaments.services.tournaments import create_tournament, edit_tournament, has_started, limit_public_deals
from vegas.accounts.models import User
from vegas.exceptions import Invalid, NotFound, Problem

#: A roster's `opens_at` while its competition waits to be started.
UNSET = NEVER - timedelta(days=1)
# A roster is rated if any stage is, so that its organizers stay out. These rules are never played.
_RATEABLE = read_rules({"undo": "safe"})


@transaction.atomic
def create_competition(organizer: User, fields: Mapping[str, Any]) -> Competition:
    """`fields` are `stages`, `opens_at` and the terms of entry. Without `opens_at`, it waits to be started."""
    terms = dict(fields)
    stages, opens_at = check_stages(organizer, terms.pop("stages")), _check_opening(terms.pop("opens_at", None))
    terms |= {"opens_at": opens_at or UNSET, "closes_at": NEVER, "rules": _RATEABLE, "rated": _is_rated(stages)}
    roster = create_tournament(organizer, terms, is_competition=True, state=Tournament.State.READY, flags_checked=True)
    competition = Competition.objects.create(
        roster=roster, stages=stages, held=opens_at is None, next_at=opens_at, due_at=opens_at
    )
    limit_public_deals(roster)
    return competition


def edit_competition(actor: User, competition_id: UUID, fields: Mapping[str, Any]) -> None:
    terms = dict(fields)
    stages = terms.pop("stages", None)
    with _managing(actor, competition_id) as competition:
        require_running(competition.roster)
        if stages is not None:
            _edit_stages(actor, competition, stages)
        if "opens_at" in terms and (opens_at := terms.pop("opens_at")) != opening_of(competition.roster):
            if competition.rounds.exists():
                raise Problem("already_started", "It has opened. Hold or start its next round instead.")
            _set_next(actor, competition, held=opens_at is None, at=_check_opening(opens_at))
        competition.roster = edit_tournament(actor, competition_id, terms)
        if stages is not None:
            limit_public_deals(competition.roster)
        for round in competition.roster.rounds.all() if "visibility" in terms else ():
            round.visibility = competition.roster.visibility
            round.save(update_fields=["visibility", "updated_at"])
        advance(competition)


def opening_of(roster: Tournament) -> datetime | None:
    return None if roster.opens_at == UNSET else roster.opens_at


def start(actor: User, competition_id: UUID, opens_at: datetime | None = None, reason: str = "") -> None:
    """Open the next round now, or at `opens_at`. That may be the first, a held one, or one that is yet to be paired."""
    with _managing(actor, competition_id) as competition:
        require_running(competition.roster)
        if not competition.rounds.exists() and opens_at is None and lacks_players(competition):
            raise Problem("conflict", "A competition needs two players or more. Wait for them, or import some.")
        if opens_at or competition.held or competition.next_at or _coming_round(competition):
            _set_next(actor, competition, held=False, at=_check_opening(opens_at), reason=reason)
            advance(competition)


def hold(actor: User, competition_id: UUID, reason: str = "") -> None:
    """The next round is paired as usual, but does not open until it is started."""
    with _managing(actor, competition_id) as competition:
        require_running(competition.roster)
        if not competition.held:
            _set_next(actor, competition, held=True, at=None, reason=reason)
            advance(competition)


def cancel(actor: User, competition_id: UUID, reason: str = "") -> None:
    with _managing(actor, competition_id) as competition:
        competition.roster = closing.cancel(actor, competition_id, reason)
        advance(competition)


def set_seeds(actor: User, competition_id: UUID, players: Sequence[UUID], reason: str = "") -> None:
    """These come first, in this order. The rest follow by rating, and then by order of entry."""
    with _managing(actor, competition_id) as competition:
        roster = competition.roster
        require_running(roster)
        if has_started(roster) or competition.rounds.filter(judged__gt=0).exists():
            raise Problem("already_started", "Play has begun, so the seeds are fixed.")
        entered = dict(roster.entries.filter(status=Entry.Status.ENTERED).values_list("player", "pk"))
        if len(set(players)) < len(players) or not entered.keys() >= set(players):
            raise Invalid.field("players", "Name only entrants, and each of them once.")
        if (seeds := [entered[id] for id in players]) != competition.seeds:
            competition.seeds = seeds
            detail = f"Seeded {len(seeds)} player(s) by choice."
            roster.rulings.create(actor=actor, action=Ruling.Action.SET_SEEDS, detail=detail, reason=reason)
            advance(competition, reseeded=True)


def withdraw(actor: User, competition_id: UUID, player_id: UUID, reason: str = "") -> None:
    """Before it opens, the player is removed. After that they are paired no more, and keep what they had."""
    with _managing(actor, competition_id) as competition:
        require_running(competition.roster)
        if competition.rounds.exists():
            entries.retire(actor, competition.roster, entry_of(competition.roster, player_id), reason)
        else:
            rulings.remove(actor, competition_id, player_id, reason)
            competition.roster.refresh_from_db()
        advance(competition)


def leave(player: User, competition_id: UUID) -> None:
    with lock_competition(competition_id) as competition:
        entries.withdraw(player, competition_id)
        competition.roster.refresh_from_db()
        advance(competition)


def award(actor: User, competition_id: UUID, stage: int, number: int, player_id: UUID, reason: str) -> None:
    """Make this player the winner of their match in that round, whatever its games say."""
    with _managing(actor, competition_id) as competition:
        roster = competition.roster
        if roster.state == Tournament.State.CANCELLED:
            raise Problem("not_open", "This competition was cancelled.")
        if player_id == actor.pk:
            raise Problem("forbidden", "An organizer cannot award themselves a match. Ask a co-organizer.")
        entry = entry_of(roster, player_id)
        round = competition.rounds.filter(stage=stage, number=number).first()
        match = round and round.matches.filter(selectors.matches_of(entry.pk), second__isnull=False).first()
        if not (round and match):
            raise NotFound("match")
        if not (match.awarded and match.winner_id == entry.pk):
            match.awarded, match.winner, match.decided_by = True, entry, "ruling"
            match.save()
            detail = f"Won their match in round {number} of stage {stage}."
            roster.rulings.create(
                actor=actor, action=Ruling.Action.AWARD, player_id=player_id, detail=detail, reason=reason
            )
            roster.save(update_fields=["updated_at"])
            event_log.changed(roster)
            advance(competition, ruled_on=round)


@contextmanager
def _managing(actor: User, competition_id: UUID) -> Iterator[Competition]:
    selectors.visible_roster(actor, competition_id)
    with lock_as_organizer(actor, competition_id), lock_competition(competition_id) as competition:
        yield competition


def _is_rated(stages: Sequence[Mapping[str, Any]]) -> bool:
    return any(stage["rated"] for stage in stages)


def _check_opening(opens_at: datetime | None) -> datetime | None:
    if opens_at and opens_at.year >= NEVER.year - 1:
        raise Invalid.field("opens_at", "That is too far off. Leave it out, and start it when you are ready.")
    return opens_at


def _edit_stages(actor: User, competition: Competition, given: Sequence[Mapping[str, Any]]) -> None:
    roster, stages = competition.roster, check_stages(actor, given, competition.stages)
    begun = max(competition.rounds.values_list("stage", flat=True), default=0)
    if stages[:begun] != competition.stages[:begun]:
        detail = f"Stage {begun} has begun, so only the stages after it can change."
        raise Problem("already_started", detail, errors={"stages": [detail]})
    if stages == competition.stages:
        return
    competition.stages, roster.rated = stages, _is_rated(stages)
    if barred_among(
        roster, list(roster.entries.filter(player__in=organizer_ids(roster)).values_list("player", flat=True))
    ):
        raise Invalid.field("stages", "An organizer has entered, so no stage can be rated.")
    roster.save()
    competition.save(update_fields=["stages"])
    roster.rulings.create(
        actor=actor, action=Ruling.Action.EDIT, detail="Changed stages.", changes="Changed the stages."
    )
    event_log.changed(roster)


def _coming_round(competition: Competition) -> Round | None:
    """One that is paired, and has yet to open."""
    return competition.rounds.filter(tournament__opens_at__gt=timezone.now()).first()


def _set_next(actor: User, competition: Competition, *, held: bool, at: datetime | None, reason: str = "") -> None:
    roster, detail = (
        competition.roster,
        f"The next round opens on {moment(at, competition.roster.time_zone)}." if at else "",
    )
    competition.held, competition.next_at = held, at
    if round := _coming_round(competition):
        rounds.reschedule(competition, round)
    elif not competition.rounds.exists():
        roster.opens_at = UNSET if held else max(at or timezone.now(), timezone.now())
        if at:
            announcements.rescheduled(roster, ["opens_at"], actor)
    roster.save()
    action = Ruling.Action.HOLD if held else Ruling.Action.START
    roster.rulings.create(actor=actor, action=action, detail=detail, reason=reason)
    event_log.changed(roster)
