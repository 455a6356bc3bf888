"""Opening exactly one tournament for each occurrence."""

from datetime import datetime, timedelta
from typing import Any
from uuid import UUID
from zoneinfo import ZoneInfo

from django.db import transaction
from django.utils import timezone

from tournaments.models import Ruling, Tournament
from tournaments.series import locks, season, selectors
from tournaments.series.models import Series
from tournaments.series.schedules import Schedule
from tournaments.services import entries
from tournaments.services.tournaments import create_tournament
from vegas.accounts.models import Suspension
from vegas.exceptions import Problem

RETRY_AFTER = timedelta(minutes=1)
_LONGEST_NAME = 120
_ROUNDS_RECALLED = 200


def schedule_of(series: Series) -> Schedule:
    return Schedule(series.schedule, series.starts_at, series.time_zone)


def open_if_due(series_id: UUID) -> None:
    with locks.lock_series(series_id) as series:
        if series.is_due(timezone.now()):
            open_current_round(series)


def open_current_round(series: Series) -> None:
    """Open the current occurrence unless it has been, never a missed one. The caller holds the series' lock."""
    if series.organizer and not series.organizer.is_active:
        if series.organizer.is_app or Suspension.objects.filter(player=series.organizer, until__isnull=False).exists():
            series.rulings.create(action=Ruling.Action.PAUSE, detail="Its organizer cannot run it for now.")
            stop(series, Series.State.PAUSED)
        else:
            series.rulings.create(action=Ruling.Action.END, detail="Its organizer's account is suspended or deleted.")
            stop(series, Series.State.ENDED)
        return
    now, schedule = timezone.now(), schedule_of(series)
    series.trouble, last_close = "", None
    if (current := schedule.latest(now)) and (closes_at := schedule.close_of(current, series.open_for)) > now:
        last_close = closes_at
        try:
            # A round that was announced always opens.
            if current == series.next_at or not schedule.is_taken(current, _recent_rounds(series)):
                _open_once(series, current, closes_at)
        except Problem as refusal:
            series.trouble = refusal.detail
    series.next_at = next_round(series, now)
    # The last one keeps the series running, for those who have yet to join.
    series.due_at = series.next_at or last_close
    if series.due_at is None:
        series.rulings.create(action=Ruling.Action.END, detail="Its schedule has run out.")
        series.state = Series.State.ENDED
    elif series.trouble:
        series.due_at = min(series.due_at, now + RETRY_AFTER)
    series.save()


def next_round(series: Series, now: datetime) -> datetime | None:
    schedule, rounds = schedule_of(series), _recent_rounds(series)
    return next((time for time in schedule.after(now) if not schedule.is_taken(time, rounds)), None)


def _recent_rounds(series: Series) -> list[datetime]:
    counting = series.occurrences.exclude(tournament__state=Tournament.State.CANCELLED).order_by("-number")
    rounds = counting.values_list("starts_at", "tournament__time_zone")[:_ROUNDS_RECALLED]
    return [start.astimezone(ZoneInfo(zone)) for start, zone in rounds]


def stop(series: Series, state: str) -> None:
    series.state, series.next_at, series.due_at, series.trouble = state, None, None, ""
    series.save()


@transaction.atomic
def _open_once(series: Series, starts_at: datetime, closes_at: datetime) -> None:
    last = series.occurrences.order_by("number").last()
    if last and last.starts_at >= starts_at:
        return
    number = last.number + 1 if last else 1
    suffix = f" #{number}"
    own = {"name": series.name[: _LONGEST_NAME - len(suffix)] + suffix, "opens_at": starts_at, "closes_at": closes_at}
    # The right to publish was checked with the series.
    origin: dict[str, Any] = {
        "closes_when_done": series.close_when_done,
        "visibility": series.visibility,
        "listing": series.listing,
    }
    tournament = create_tournament(series.organizer, series.terms | own, on_schedule=True, **origin)
    members = selectors.members().filter(series=series).order_by("pk")
    if not tournament.allow_guests:
        members = members.filter(player__is_guest=False)
    # By nobody, so that the organizer is told too.
    entries.enter(tournament.pk, list(members.values_list("player", flat=True)[: tournament.max_players]), by=None)
    if last:  # after all that may be refused, since it changes `series`
        season.turn_if_due(series, last.starts_at, starts_at)
    series.occurrences.create(number=number, season=series.season_number, starts_at=starts_at, tournament=tournament)
