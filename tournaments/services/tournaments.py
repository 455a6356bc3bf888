"""Creating and editing a tournament."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from tournaments.codes import new_code
from tournaments.locks import lock_as_organizer
from tournaments.models import Attempt, Ruling, Table, Tournament
from tournaments.permissions import require_running
from tournaments.selectors import running_tournaments
from tournaments.services import announcements, attempts, closing, deals, entries, event_log
from tournaments.services.audit_text import describe
from tournaments.services.validation import FIXED_ONCE_STARTED, TERMS, TERMS_OF_ENTRY, apply_terms, check_terms
from vegas.accounts.friends import blocked_among
from vegas.accounts.models import User
from vegas.accounts.usernames import find_players
from vegas.exceptions import Invalid, Problem

MAX_CO_ORGANIZERS = 50
MAX_PUBLIC_DEALS = 200
_PUBLIC = Tournament.Visibility.PUBLIC


@transaction.atomic
def create_tournament(
    organizer: User | None,
    terms: Mapping[str, Any],
    *,
    clone_of: Tournament | None = None,
    on_schedule: bool = False,
    **origin: Any,
) -> Tournament:
    """With no organizer, the server runs it. `origin` sets fields that are not terms, such as `rematch_of`.

    `clone_of` and `on_schedule` tell the audit log how it came about.
    """
    tournament = check_terms(organizer, terms, **origin)
    tournament.save()
    limit_public_deals(tournament)
    Table.objects.create(tournament=tournament, final=False, as_of=timezone.now())
    if not tournament.is_competition:
        deals.assign_deals(tournament, terms.get("deals"))
    if clone_of:
        # A challenge's title holds a player's name, which must go when their account does.
        source = "a challenge" if clone_of.is_challenge else f"“{clone_of.name}”"
        tournament.rulings.create(actor=organizer, action=Ruling.Action.CLONE, changes=f"It is a copy of {source}.")
    elif on_schedule:
        whole = "competition" if tournament.competition_id else "series"
        tournament.rulings.create(action=Ruling.Action.CREATE, detail=f"It is a round of a {whole}.")
    else:
        detail = "It is a rematch." if tournament.rematch_of_id else ""
        tournament.rulings.create(actor=organizer, action=Ruling.Action.CREATE, detail=detail)
    return tournament


def limit_public_deals(tournament: Tournament) -> None:
    """Each of them lengthens everybody's list. Call it after saving, in the same transaction.

    A competition counts as its longest round from the start, since a round cannot be refused when it is due.
    """
    organizer = tournament.organizer
    if organizer and not organizer.is_trusted and settings.THROTTLE and tournament.visibility == _PUBLIC:
        events = running_tournaments().filter(organizer=organizer, visibility=_PUBLIC, competition=None)
        sizes = (
            max(stage["deal_count"] for stage in stages) if stages else deal_count
            for deal_count, stages in events.values_list("deal_count", "as_competition__stages")
        )
        if sum(sizes) > MAX_PUBLIC_DEALS:
            detail = f"Your public events may have {MAX_PUBLIC_DEALS} deals in all. Close one, or keep this private."
            raise Invalid.field("visibility", detail)


def has_started(tournament: Tournament) -> bool:
    played = {"tournament__competition" if tournament.is_competition else "tournament": tournament}
    return Attempt.objects.filter(**played).exists()


def edit_tournament(actor: User, tournament_id: UUID, terms: Mapping[str, Any], reason: str = "") -> Tournament:
    """Sending a term that the tournament already has is no change, and is never refused."""
    with lock_as_organizer(actor, tournament_id) as tournament:
        require_running(tournament)
        before, named = _present_terms(tournament), deals.named_deals(tournament)
        shown = before | {"opens_at": tournament.opens_at, "deals": named}
        changes = {name: value for name, value in terms.items() if value != shown.get(name)}
        _refuse_if_not_its_own(tournament, changes)
        if has_started(tournament):
            _refuse_unfair(tournament, changes)
        elif named and "deal_count" in terms and "deals" not in terms:
            changes["deal_count"] = terms["deal_count"]  # even the same count now asks for secret deals
        # Left out, these follow other terms, so a value given must be seen even if it is the same.
        stated = {name: terms[name] for name in ("ranking", "standings", "deals") if name in terms}
        apply_terms(tournament, actor, changes | stated)
        changed = [name for name, value in _present_terms(tournament).items() if value != before[name]]
        if "deals" in changes or tournament.named_deals != bool(named):
            changed.append("deals")
        if not changed:
            return tournament
        if "closes_at" in changed and tournament.opening_announced:
            announcements.plan_reminder(tournament)
        tournament.save()
        if {"visibility", "deal_count"}.intersection(changed):
            limit_public_deals(tournament)
        if _needs_new_deals(tournament, changed, before["ranking"]):
            deals.assign_deals(tournament, terms.get("deals") or (named if tournament.named_deals else None))
        if "closes_at" in changed:
            attempts.move_deadlines(tournament)
        _log_edit(tournament, actor, changed, before | {"named_deals": bool(named)}, reason)
        event_log.changed(tournament)
        announcements.rescheduled(tournament, changed, actor)
        entries.seat_those_waiting(tournament)
        closing.close_early_if_done(tournament)
        return tournament


def _present_terms(tournament: Tournament) -> dict[str, Any]:
    terms = {name: getattr(tournament, name) for name in TERMS}
    return terms | {"opens_at": None} if tournament.awaiting_start else terms


def _refuse_if_not_its_own(tournament: Tournament, changes: Mapping[str, Any]) -> None:
    if tournament.is_competition:
        foreign, why = changes.keys() - TERMS_OF_ENTRY, "A competition has this for each stage. Use /competitions/."
    elif tournament.competition_id:
        own = {"name", "description"} if tournament.awaiting_start else {"name", "description", "closes_at"}
        foreign, why = changes.keys() - own, "A round takes this from its competition."
    else:
        return
    if foreign:
        raise Invalid({name: [why] for name in sorted(foreign)})


def _refuse_unfair(tournament: Tournament, changes: Mapping[str, Any]) -> None:
    reasons = {name: FIXED_ONCE_STARTED[name] for name in changes if name in FIXED_ONCE_STARTED}
    if changes.get("closes_at", tournament.closes_at) < tournament.closes_at:
        reasons["closes_at"] = "It can be extended, or closed now, but not quietly shortened."
    if reasons:
        detail = f"A game has started, so {', '.join(reasons)} cannot change. {next(iter(reasons.values()))}"
        raise Problem("already_started", detail, errors={name: [reason] for name, reason in reasons.items()})


def _needs_new_deals(tournament: Tournament, changed: Collection[str], old_ranking: str) -> bool:
    """Commitments are public from the start, so deals are replaced only when the terms demand it."""
    by_par = tournament.ranking == "par"
    return (
        any(name in changed for name in ("deals", "deal_count", "difficulty"))
        or ("rules" in changed and (by_par or tournament.difficulty != "any"))
        or (by_par and old_ranking != "par")
    )


def _log_edit(tournament: Tournament, actor: User, changed: list[str], before: Mapping[str, Any], reason: str) -> None:
    # A race's time limit grows with its deadline.
    of_time = {"closes_at", "time_limit"} if tournament.is_race else {"closes_at"}
    extended = of_time.issuperset(changed) and tournament.closes_at > before["closes_at"]
    detail = f"Changed {', '.join(changed)}."
    if "closes_at" in changed:
        detail += (
            f" It closed at {before['closes_at'].isoformat()} and now closes at {tournament.closes_at.isoformat()}."
        )
    action = Ruling.Action.EXTEND if extended else Ruling.Action.EDIT
    changes = " ".join(_describe_edit(tournament, changed, before))
    tournament.rulings.create(actor=actor, action=action, detail=detail, changes=changes, reason=reason)


def _describe_edit(tournament: Tournament, changed: list[str], before: Mapping[str, Any]) -> list[str]:
    """It never says which deals were named, nor a challenge's title, which holds a player's name."""
    after = _present_terms(tournament)
    sentences = []
    if tournament.is_challenge and "name" in changed:
        del after["name"]
        sentences.append("Changed the name.")
    if "deals" in changed:
        old, new = ("named" if named else "secret" for named in (before["named_deals"], tournament.named_deals))
        sentences.append(f"Replaced the {old} deals with new {new} ones.")
    return sentences + describe(before, after)


def replace_code(actor: User, tournament_id: UUID, reason: str = "") -> Tournament:
    with lock_as_organizer(actor, tournament_id) as tournament:
        tournament.invite_code = new_code()
        tournament.save(update_fields=["invite_code", "updated_at"])
        tournament.rulings.create(actor=actor, action=Ruling.Action.REPLACE_CODE, reason=reason)
        return tournament


def _eligible(actor: User, usernames: Sequence[str]) -> list[User]:
    found = find_players(User.objects.known_to(actor).filter(is_active=True, is_guest=False), usernames)
    blocked = blocked_among(actor, [person.pk for person in found.values()])
    if unknown := [name for name in usernames if name not in found or found[name].pk in blocked]:
        raise Invalid({"co_organizers": [f"No full account named {name} can be added." for name in unknown]})
    return list(found.values())


def set_co_organizers(
    actor: User, tournament_id: UUID, co_organizers: Sequence[str], shown: Sequence[str] | None = None
) -> Tournament:
    """Replace them, by username. Given the list that the actor was `shown`, make only their changes to it."""
    with lock_as_organizer(actor, tournament_id) as tournament:
        present = set(tournament.co_organizers.all())
        seen = [person.username for person in present] if shown is None else shown
        newcomers = [name for name in co_organizers if name not in seen]
        wanted = set(_eligible(actor, newcomers))
        added = wanted - present
        dropped = {one for one in present - wanted if one.username in seen and one.username not in co_organizers}
        if not added and not dropped:
            return tournament
        if not (actor.is_superuser or actor.pk == tournament.organizer_id):
            raise Problem("forbidden", "Only the organizer who made this tournament chooses its co-organizers.")
        people = (present | added) - dropped
        if len(people) > MAX_CO_ORGANIZERS:
            raise Invalid.field("co_organizers", f"A tournament may have {MAX_CO_ORGANIZERS} co-organizers at most.")
        if tournament.rated and tournament.entries.filter(player__in=people).exists():
            raise Invalid.field("co_organizers", "An entrant of a rated tournament cannot organize it.")
        for each in (tournament, *tournament.rounds.all()):
            each.co_organizers.set(people)
        tournament.save(update_fields=["updated_at"])
        for person in sorted(added | dropped, key=lambda one: one.username_key):
            tournament.rulings.create(
                actor=actor,
                action=Ruling.Action.SET_ORGANIZERS,
                player=person,
                detail=f"It now has {len(people)} co-organizer(s).",
                changes="Added as a co-organizer." if person in added else "No longer a co-organizer.",
            )
        return tournament
