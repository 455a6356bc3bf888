"""Starting, editing, pausing and ending a series."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from itertools import islice
from typing import Any
from uuid import UUID
from zoneinfo import ZoneInfo

from django.core.exceptions import ValidationError
from django.utils import timezone

from tournaments.codes import new_code
from tournaments.models import Ruling, Tournament
from tournaments.selectors import running_tournaments
from tournaments.series import locks, membership, permissions, recurrence, rounds, selectors
from tournaments.series.models import Series
from tournaments.series.schedules import HORIZON_YEARS
from tournaments.services.audit_text import describe
from tournaments.services.validation import TERMS, apply_terms, check_terms
from vegas.accounts.models import User
from vegas.db.locks import locked
from vegas.exceptions import Invalid, Problem

MAX_SERIES_ORGANIZED = 20
MAX_OPEN_AT_ONCE = 10

# Also `invited_only`, which would close a round before latecomers could join.
_OF_ONE_TOURNAMENT = (
    *("opens_at", "closes_at", "start", "invited_only", "entries_close_at", "waiting_list"),
    *("teams", "divisions", "team_size"),
)
#: What a series hands to each tournament.
SERIES_TERMS = tuple(name for name in TERMS if name not in _OF_ONE_TOURNAMENT)
#: What it keeps for itself.
SERIES_FIELDS = (
    "schedule",
    "starts_at",
    "open_for",
    "best_of",
    "close_when_done",
    "season",
    "league",
    "members_invite",
)


def check_series(organizer: User | None, fields: Mapping[str, Any]) -> Series:
    """An unsaved series, from `SERIES_TERMS` and `SERIES_FIELDS`. Raises `Invalid`."""
    series = Series(organizer=organizer, schedule="daily")
    _keep_terms(series, check_terms(organizer, _terms_among(fields) | _any_window()))
    _set_own(series, {"starts_at": _usual_start(fields.get("schedule", ""), series.time_zone), **fields})
    _check_schedule(series)
    return series


def create_series(organizer: User, fields: Mapping[str, Any], *, member: bool = True) -> Series:
    """With `member`, the organizer plays too, unless it is rated. An occurrence that is due opens at once."""
    series = check_series(organizer, fields)
    with locked(f"series of:{organizer.pk}"):
        unended = organizer.organized_series.exclude(state=Series.State.ENDED)
        if not organizer.is_trusted and unended.count() >= MAX_SERIES_ORGANIZED:
            raise Problem("conflict", f"A player can run {MAX_SERIES_ORGANIZED} series at once. End one first.")
        series.save()
        if member and not (series.terms["rated"] or organizer.is_app):
            membership.join(organizer, series.pk)
        start(series)
    return series


def start(series: Series) -> None:
    """Of a series that has just been saved, in the same transaction."""
    series.rulings.create(actor=series.organizer, action=Ruling.Action.CREATE)
    series.tables.create(best_of=series.best_of, league=series.league)
    rounds.open_current_round(series)


def edit_series(actor: User, series_id: UUID, fields: Mapping[str, Any]) -> Series:
    """Tournaments that have opened keep their terms and times."""
    with locks.lock_series_as_organizer(actor, series_id) as series:
        permissions.require_not_ended(series)
        timing, before = _timing(series), _settings(series)
        _edit_terms(series, actor, _terms_among(fields))
        _set_own(series, fields)
        moved = _timing(series) != timing
        if moved or series.open_for != before["open_for"]:
            _check_schedule(series)
        series.save()
        if changes := describe(before, _settings(series)):
            series.rulings.create(actor=actor, action=Ruling.Action.EDIT, changes=" ".join(changes))
        if series.status == Series.State.RUNNING and (moved or series.trouble):
            _reschedule(series)
        return series


def pause(actor: User, series_id: UUID) -> Series:
    """Open no more until it is resumed. A tournament that is open runs to its end."""
    with locks.lock_series_as_organizer(actor, series_id) as series:
        permissions.require_not_ended(series)
        if series.state != Series.State.PAUSED:
            series.rulings.create(actor=actor, action=Ruling.Action.PAUSE)
        rounds.stop(series, Series.State.PAUSED)
        return series


def resume(actor: User, series_id: UUID) -> Series:
    """As after an outage: the current occurrence opens, and the missed ones do not."""
    with locks.lock_series_as_organizer(actor, series_id) as series:
        permissions.require_not_ended(series)
        was_paused, series.state = series.state == Series.State.PAUSED, Series.State.RUNNING
        if series.status != Series.State.RUNNING:
            raise Problem("conflict", "The daily deal is turned off by the setting VEGAS_DAILY_DEAL.")
        if was_paused:
            series.rulings.create(actor=actor, action=Ruling.Action.RESUME)
            rounds.open_current_round(series)
        return series


def end(actor: User, series_id: UUID) -> Series:
    """For good. A tournament that is open runs to its end and counts."""
    with locks.lock_series_as_organizer(actor, series_id) as series:
        if series.is_daily:
            raise Problem("conflict", "The daily deal cannot be ended. Pause it, or set VEGAS_DAILY_DEAL=off.")
        if series.state != Series.State.ENDED:
            series.rulings.create(actor=actor, action=Ruling.Action.END)
        rounds.stop(series, Series.State.ENDED)
        return series


def replace_code(actor: User, series_id: UUID) -> Series:
    with locks.lock_series_as_organizer(actor, series_id) as series:
        series.invite_code = new_code()
        series.save()
        series.rulings.create(actor=actor, action=Ruling.Action.REPLACE_CODE)
        return series


def _terms_among(fields: Mapping[str, Any]) -> dict[str, Any]:
    if unknown := fields.keys() - {*SERIES_TERMS, *SERIES_FIELDS}:
        raise Invalid({name: ["A series has no such field."] for name in sorted(unknown)})
    return {name: fields[name] for name in SERIES_TERMS if name in fields}


def _any_window() -> dict[str, datetime]:
    now = timezone.now()
    return {"opens_at": now, "closes_at": now + timedelta(days=1)}


def _keep_terms(series: Series, sample: Tournament) -> None:
    terms = {name: getattr(sample, name) for name in SERIES_TERMS} | {"rules": sample.rules.as_json()}
    series.name, series.visibility, series.time_zone = map(terms.pop, ("name", "visibility", "time_zone"))
    series.stored_terms = terms


def _edit_terms(series: Series, actor: User, terms: Mapping[str, Any]) -> None:
    sample = Tournament(organizer=series.organizer, **series.terms, **_any_window())
    sample.entrant_count = selectors.members().filter(series=series).count()
    apply_terms(sample, actor, terms)
    counting = series.occurrences.exclude(tournament__state=Tournament.State.CANCELLED)
    if sample.ranking != series.terms["ranking"] and counting.exists():
        raise Problem("already_started", f"The season is ranked by {series.terms['ranking']}, and that cannot change.")
    _keep_terms(series, sample)


def _usual_start(schedule: str, time_zone: str) -> datetime:
    """This minute, or this hour for a rule that names its hours, so that BYHOUR=20 means 20:00."""
    local = timezone.now().astimezone(ZoneInfo(time_zone)).replace(second=0, microsecond=0)
    return local.replace(minute=0) if "BYHOUR" in schedule.upper() else local


def _set_own(series: Series, fields: Mapping[str, Any]) -> None:
    for name in fields.keys() & SERIES_FIELDS:
        setattr(series, name, fields[name])
    try:
        series.clean_fields(exclude=[f.name for f in Series._meta.fields if f.name not in SERIES_FIELDS])
    except ValidationError as error:
        raise Invalid(error.message_dict) from None
    if series.league and 2 * series.league["promote"] > series.league["group_size"]:
        raise Invalid.field("league", "At most half of a group can go up, since as many go down.")
    if series.league and series.season == Series.Season.NONE:
        raise Invalid.field("league", "A league needs a season that ends, when players go up and down.")
    series.schedule = recurrence.tidy(series.schedule)
    series.starts_at = series.starts_at.astimezone(ZoneInfo("UTC")).replace(microsecond=0)


def _settings(series: Series) -> dict[str, Any]:
    return series.terms | {name: getattr(series, name) for name in SERIES_FIELDS}


def _timing(series: Series) -> tuple[object, ...]:
    return series.schedule, series.starts_at, series.time_zone


def _check_schedule(series: Series) -> None:
    now, schedule = timezone.now(), rounds.schedule_of(series)
    coming = list(islice(schedule.after(now), 10 * MAX_OPEN_AT_ONCE))
    if not coming and not ((current := schedule.latest(now)) and schedule.close_of(current, series.open_for) > now):
        raise recurrence.refusal(f"It does not occur in the next {HORIZON_YEARS} years.")
    spans = [later - time for time, later in zip(coming, coming[MAX_OPEN_AT_ONCE:], strict=False)]
    # An hour's grace, for the week in which the clocks go forward.
    if series.open_for and spans and timedelta(seconds=series.open_for) > min(spans) + timedelta(hours=1):
        raise Invalid.field("open_for", f"That would keep more than {MAX_OPEN_AT_ONCE} tournaments open at once.")


def _reschedule(series: Series) -> None:
    """While a tournament is open, moving the schedule never opens a second one for a time already past."""
    running = running_tournaments().filter(occurrence__series=series).order_by("closes_at").last()
    if running and not series.trouble:
        series.next_at = rounds.next_round(series, timezone.now())
        series.due_at = series.next_at or running.closes_at
        series.save()
    else:
        rounds.open_current_round(series)
