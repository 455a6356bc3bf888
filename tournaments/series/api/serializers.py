"""Requests and replies about series."""

from typing import Any
from uuid import UUID

from rest_framework import serializers
from rest_framework.response import Response

from tournaments.api.serializers import EventSerializer, PlayTermsSerializer, TermsBody, calendar_url
from tournaments.series import permissions
from tournaments.series.models import LARGEST_GROUP, MAX_BEST_OF, MAX_OPEN_FOR, SMALLEST_GROUP, Series
from tournaments.series.selectors import SeenSeries
from tournaments.series.services import SERIES_FIELDS, SERIES_TERMS
from vegas.accounts.models import User
from vegas.api.fields import (
    AwareDateTimeField,
    BodySerializer,
    PlainSerializer,
    StrictBooleanField,
    StrictCharField,
    StrictChoiceField,
    StrictIntegerField,
    name_choices,
)

name_choices(SeasonLength=Series.Season.values)


class LeagueBody(BodySerializer):
    group_size = StrictIntegerField(min_value=SMALLEST_GROUP, max_value=LARGEST_GROUP)
    promote = StrictIntegerField(min_value=1, help_text="How many of a group go up each season. As many go down.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if len(attrs) < len(self.fields):  # which a PATCH would let pass
            raise serializers.ValidationError("Give both `group_size` and `promote`.")
        return attrs


class LeagueSerializer(PlainSerializer):
    group_size = serializers.IntegerField()
    promote = serializers.IntegerField()


class SeriesBody(TermsBody):
    teams = divisions = None  # type: ignore[assignment]
    schedule = StrictCharField(
        max_length=500, required=False, help_text="`daily` (the default), `weekly`, or like `FREQ=WEEKLY;BYDAY=MO,TH`."
    )
    starts_at = AwareDateTimeField(
        required=False, help_text="By default, now. It sets the time of day and the weekday."
    )
    open_for = StrictIntegerField(
        min_value=60,
        max_value=MAX_OPEN_FOR,
        allow_null=True,
        required=False,
        help_text="Seconds for which each tournament stays open. By default, until the next.",
    )
    best_of = StrictIntegerField(
        min_value=1,
        max_value=MAX_BEST_OF,
        allow_null=True,
        required=False,
        help_text="How many of a player's results count in the season table. By default, all.",
    )
    close_when_done = StrictBooleanField(required=False, help_text="Close a round once every member has played.")
    season = StrictChoiceField(
        Series.Season.values, required=False, help_text="How often the table starts afresh. By default, `none`."
    )
    league = LeagueBody(required=False, allow_null=True, help_text="Splits the table into groups. It needs a `season`.")
    members_invite = StrictBooleanField(required=False, help_text="Give every member the invite link.")
    member = StrictBooleanField(
        required=False, help_text="Only when starting one. False, to run it without playing. By default, I play."
    )

    class Meta(TermsBody.Meta):
        fields = [*SERIES_TERMS, *SERIES_FIELDS, "member"]
        extra_kwargs = {
            **TermsBody.Meta.extra_kwargs,
            "time_zone": {"help_text": "The zone whose clocks the schedule follows. By default, UTC."},
        }


class SeriesSerializer(PlayTermsSerializer, EventSerializer):
    status = serializers.ChoiceField(Series.State.values)
    daily = serializers.BooleanField(source="is_daily", help_text="This is the server's daily deal.")
    schedule = serializers.CharField()
    starts_at = serializers.DateTimeField()
    open_for = serializers.IntegerField(allow_null=True)
    best_of = serializers.IntegerField(allow_null=True)
    close_when_done = serializers.BooleanField()
    season = serializers.ChoiceField(Series.Season.values)
    season_number = serializers.IntegerField(help_text="Of the latest season, from 1.")
    league = LeagueSerializer(allow_null=True)
    members_invite = serializers.BooleanField()
    current = serializers.UUIDField(allow_null=True, help_text="The latest of its tournaments that is still running.")
    next_at = serializers.DateTimeField(allow_null=True, help_text="When the next one opens.")
    member_count = serializers.IntegerField()
    created_at = serializers.DateTimeField()
    member = serializers.BooleanField(source="is_member", help_text="I am a member.")
    organizing = serializers.BooleanField(help_text="I may manage it.")
    calendar_url = serializers.URLField(help_text="Its iCalendar feed, which needs no token.")
    invite_code = serializers.CharField(required=False, help_text="For its organizer, and see `members_invite`.")
    invite_url = serializers.URLField(required=False)
    trouble = serializers.CharField(required=False, help_text="For its organizer: why one could not open, or empty.")
    warning = serializers.CharField(required=False, help_text="For its organizer: what the schedule skips, or empty.")


def series_json(series: SeenSeries) -> dict[str, Any]:
    source = {**vars(series), **series.terms, "status": series.status, "organizer": series.organizer}
    source["calendar_url"] = calendar_url("series", series)
    if series.status != Series.State.RUNNING:
        source["next_at"] = None
    if series.organizing or (series.is_member and series.members_invite):
        source["invite_url"] = series.invite_url
    else:
        del source["invite_code"]
    if series.organizing:
        source["warning"] = series.warning
    else:
        del source["trouble"]
    return dict(SeriesSerializer(source).data)


def series_reply(viewer: User | None, series_id: UUID, status: int = 200) -> Response:
    return Response(series_json(permissions.visible_series(viewer, series_id)), status)
