from importlib import import_module
from typing import TypeVar
from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpResponse
from django.utils.crypto import constant_time_compare
from rest_framework import serializers
from rest_framework.request import Request

from tournaments.codes import key_for
from tournaments.models import Tournament
from tournaments.permissions import visible_tournament
from tournaments.series.models import Series
from tournaments.series.permissions import visible_series
from vegas.api.fields import PlainSerializer
from vegas.api.views import ApiView, operation
from vegas.exceptions import NotFound

MEDIA_TYPE = "text/calendar"
E = TypeVar("E", Tournament, Series)


class CalendarQuery(PlainSerializer):
    key = serializers.RegexField(
        "^[0-9a-f]{32}$", required=False, help_text="As in `calendar_url`, in place of a token."
    )


class TournamentCalendar(ApiView):
    @operation("get_calendar", {200: MEDIA_TYPE}, query=CalendarQuery, public=True)
    def get(self, request: Request, tournament_id: UUID) -> HttpResponse:
        """Download a tournament, or the rounds of a competition, as an iCalendar file."""
        if key := self.query().get("key"):
            return _file(_by_key(Tournament.objects.filter(pk=tournament_id), key))
        return _file(visible_tournament(self.caller, tournament_id))


class SeriesCalendar(ApiView):
    @operation("get_series_calendar", {200: MEDIA_TYPE}, query=CalendarQuery, public=True)
    def get(self, request: Request, series_id: UUID) -> HttpResponse:
        """Read the recent and coming rounds as an iCalendar feed, to subscribe to."""
        if key := self.query().get("key"):
            return _file(_by_key(Series.objects.filter(pk=series_id), key))
        return _file(visible_series(self.caller, series_id))


def _by_key(events: QuerySet[E], key: str) -> E:
    for event in events:
        if constant_time_compare(key, key_for("calendar", event)):
            return event
    raise NotFound("calendar")


def _file(event: Tournament | Series) -> HttpResponse:
    # Imported here, since most web processes never need the library.
    text = import_module("tournaments.calendars.writing").calendar_of(event)
    headers = {"Content-Disposition": 'attachment; filename="vegas.ics"'}
    return HttpResponse(text, content_type=f"{MEDIA_TYPE}; charset=utf-8", headers=headers)
