from datetime import datetime, timedelta
from typing import Any
from uuid import uuid4
from zoneinfo import ZoneInfo

from django.conf import settings
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.klondike import read_rules
from tournaments.codes import new_code
from tournaments.models import Tournament
from tournaments.models.standings import StoredTable
from tournaments.series.leagues import League
from tournaments.series.recurrence import warn_of_gaps

MAX_OPEN_FOR = 366 * 86400
MAX_BEST_OF = 1000
SMALLEST_GROUP, LARGEST_GROUP = 2, 200


class Series(models.Model):
    """Change one only through the services, which hold its lock."""

    class State(models.TextChoices):
        RUNNING = "running"
        PAUSED = "paused"
        ENDED = "ended"

    class Season(models.TextChoices):
        NONE = "none", "One that never ends"
        WEEK = "week", "A week"
        MONTH = "month", "A month"
        YEAR = "year", "A year"

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    organizer = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="organized_series"
    )
    name = models.CharField(max_length=120)
    visibility = models.CharField(max_length=7, choices=Tournament.Visibility, default=Tournament.Visibility.PRIVATE)
    time_zone = models.CharField(max_length=64, default="UTC", help_text="The zone whose clocks the schedule follows.")
    stored_terms = models.JSONField(default=dict, editable=False, help_text="The other terms of each tournament.")

    schedule = models.CharField(max_length=500, help_text="daily, weekly, or a rule like FREQ=WEEKLY;BYDAY=MO,TH.")
    starts_at = models.DateTimeField(help_text="When the schedule starts, which also sets its time of day and weekday.")
    open_for = models.PositiveIntegerField(
        null=True,
        blank=True,
        validators=[MinValueValidator(60), MaxValueValidator(MAX_OPEN_FOR)],
        help_text="Seconds for which each tournament stays open. By default, until the next.",
    )
    best_of = models.PositiveSmallIntegerField(
        null=True,
        blank=True,
        validators=[MinValueValidator(1), MaxValueValidator(MAX_BEST_OF)],
        help_text="How many of a player's results count in the season table. By default, all.",
    )
    close_when_done = models.BooleanField(default=False, help_text="A round closes once every member has played.")
    season = models.CharField(max_length=5, choices=Season, default=Season.NONE)
    league = models.JSONField(null=True, blank=True, help_text="Its `group_size`, and how many to `promote`.")
    members_invite = models.BooleanField(default=False, help_text="Every member gets its invite link.")

    listing = models.CharField(max_length=8, choices=Tournament.Listing, default=Tournament.Listing.USUAL)
    season_number = models.PositiveIntegerField(default=1, help_text="That of its latest round.")
    is_daily = models.BooleanField("the daily deal", default=False)
    invite_code = models.CharField(max_length=11, unique=True, default=new_code)
    state = models.CharField(max_length=7, choices=State, default=State.RUNNING)
    next_at = models.DateTimeField(null=True, blank=True, help_text="When the next tournament opens.")
    due_at = models.DateTimeField(null=True, blank=True, db_index=True, help_text="When the sweep next has work here.")
    trouble = models.TextField(blank=True, help_text="Why the current tournament could not be opened.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name_plural = "series"
        indexes = [models.Index(fields=["visibility", "created_at"], name="series_listed")]
        constraints = [models.UniqueConstraint(fields=["is_daily"], condition=Q(is_daily=True), name="one_daily_deal")]

    def __str__(self) -> str:
        return self.name

    @property
    def status(self) -> str:
        return self.State.PAUSED if self.is_daily and not settings.DAILY_DEAL else self.state

    @property
    def terms(self) -> dict[str, Any]:
        """Those of each tournament, all but its times."""
        own = {"name": self.name, "visibility": self.visibility, "time_zone": self.time_zone}
        stored = {
            "watch": "none",
            "description": "",
            "metadata": {},
            **self.stored_terms,
        }  # an older series has no such terms
        return {**stored, **own, "rules": read_rules(stored["rules"])}

    @property
    def page_url(self) -> str:
        return f"{settings.PUBLIC_URL}/series/{self.pk}"

    @property
    def invite_url(self) -> str:
        return f"{settings.PUBLIC_URL}/series/invite/{self.invite_code}"

    @property
    def warning(self) -> str:
        """What its organizer may not expect of the schedule, or empty."""
        if self.state == self.State.ENDED:
            return ""
        return warn_of_gaps(self.schedule, self.starts_at.astimezone(ZoneInfo(self.time_zone)))

    def is_due(self, now: datetime) -> bool:
        return self.status == self.State.RUNNING and self.due_at is not None and self.due_at <= now


class Member(models.Model):
    series = models.ForeignKey(Series, models.CASCADE, related_name="members", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="memberships")
    removed = models.BooleanField(default=False, help_text="Kept, so that the player cannot come back with the code.")
    created_at = models.DateTimeField("joined", default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["series", "player"], name="one_membership_for_a_player")]

    def __str__(self) -> str:
        return str(self.player)


class Occurrence(models.Model):
    """Makes a tournament count in a series."""

    series = models.ForeignKey(Series, models.CASCADE, related_name="occurrences", db_index=False)
    number = models.PositiveIntegerField()
    season = models.PositiveIntegerField(default=1)
    starts_at = models.DateTimeField(help_text="As scheduled, whatever becomes of the tournament.")
    tournament = models.OneToOneField(Tournament, models.PROTECT, related_name="occurrence")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["series", "starts_at"], name="each_occurrence_once"),
            models.UniqueConstraint(fields=["series", "number"], name="one_occurrence_to_a_number"),
        ]

    def __str__(self) -> str:
        return f"Occurrence {self.number}"


class SeasonTable(StoredTable):
    KEPT = timedelta(minutes=10)

    series = models.ForeignKey(Series, models.CASCADE, related_name="tables")
    season = models.PositiveIntegerField(default=1)
    # The series' own while the season lasts, and then as they were at its end.
    best_of = models.PositiveSmallIntegerField(null=True)
    league = models.JSONField(null=True)
    occurrences = models.PositiveIntegerField(default=0)
    large = models.BooleanField(default=False, help_text="A worker keeps it fresh, instead of its readers.")

    class Meta:
        indexes = [models.Index(fields=["id"], condition=Q(large=True, superseded_at=None), name="large_seasons")]
        constraints = [
            models.UniqueConstraint(
                fields=["series", "season"], condition=Q(superseded_at=None), name="one_current_table_of_a_season"
            )
        ]

    def __str__(self) -> str:
        return "Season table"

    @property
    def ladder(self) -> League | None:
        return League(**self.league) if self.league else None


class SeasonRow(models.Model):
    pk = models.CompositePrimaryKey("table", "position")
    table = models.ForeignKey(SeasonTable, models.CASCADE, related_name="rows", db_index=False)
    position = models.PositiveIntegerField(help_text="From 1, with no ties.")
    rank = models.PositiveIntegerField()
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+", db_index=False)
    points = models.FloatField()
    played = models.PositiveIntegerField()
    streak = models.PositiveIntegerField(default=0)

    class Meta:
        indexes = [models.Index(fields=["player", "table"], name="season_rows_of_player")]

    def __str__(self) -> str:
        return f"Rank {self.rank}"
