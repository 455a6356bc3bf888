"""An entry keeps its UID when its times move, so a calendar replaces it and makes no second one."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import islice

from django.utils import timezone
from icalendar import STATUS, Calendar, Event

from tournaments.models import Tournament
from tournaments.models.tournament import NEVER
from tournaments.series import rounds
from tournaments.series.models import Series

ROUNDS_BACK, ROUNDS_AHEAD = 30, 30


def calendar_of(event: Tournament | Series) -> bytes:
    calendar = Calendar.new(name=event.name, prodid="-//Vegas//Tournaments//EN", uid=str(event.pk))
    if isinstance(event, Series):
        calendar.refresh_interval = timedelta(hours=6)
    for entry in _of_series(event) if isinstance(event, Series) else _of_tournament(event):
        calendar.add_component(entry)
    return bytes(calendar.to_ical())


def _of_tournament(tournament: Tournament) -> Iterator[Event]:
    parts = list(tournament.rounds.order_by("created_at")) or [tournament]
    for index, part in enumerate(parts):
        if not part.awaiting_start and part.opens_at < NEVER - timedelta(days=1):
            # A competition's first round takes over the entry that its opening had.
            yield _entry(str(part.pk if index else tournament.pk), part, tournament.page_url, tournament.description)


def _of_series(series: Series) -> Iterator[Event]:
    url, description = series.page_url, series.terms["description"]
    for past in series.occurrences.select_related("tournament").order_by("-number")[:ROUNDS_BACK]:
        yield _entry(_uid(series, past.starts_at), past.tournament, url, description)
    if series.status == Series.State.RUNNING and series.next_at:
        schedule = rounds.schedule_of(series)
        for start in islice(schedule.after(series.next_at - timedelta(seconds=1)), ROUNDS_AHEAD):
            coming = Tournament(name=series.name, opens_at=start, closes_at=schedule.close_of(start, series.open_for))
            yield _entry(_uid(series, start), coming, url, description)


def _uid(series: Series, start: datetime) -> str:
    return f"{series.pk}-{start.timestamp():.0f}"


def _entry(uid: str, tournament: Tournament, url: str, description: str) -> Event:
    changed = tournament.updated_at or tournament.created_at
    return Event.new(
        uid=uid,
        summary=tournament.name,
        description=f"{description}\n\n{url}".strip(),
        url=url,
        start=tournament.opens_at,
        end=tournament.opens_at + timedelta(hours=1) if tournament.is_competition else tournament.closes_at,
        stamp=timezone.now(),
        sequence=int((changed - tournament.created_at).total_seconds()),
        status=STATUS.CANCELLED if tournament.state == Tournament.State.CANCELLED else STATUS.CONFIRMED,
    )
