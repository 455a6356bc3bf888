from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from uuid import uuid4

from django.conf import settings
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from games.analysis.models import Difficulty
from games.fields import RulesField
from games.models import Deal
from tournaments.codes import new_code
from tournaments.standings.ranking import RANKINGS
from vegas.db.raw_sql import QuickToLoad

MAX_DEALS = 100
MAX_TIME_LIMIT = 30 * 86400
MAX_DESCRIPTION = 4000
#: Of teams, and of divisions.
MAX_LABELS, MAX_LABEL_LENGTH = 200, 60
#: Stands for a time that is not set yet.
NEVER = datetime(2999, 1, 1, tzinfo=UTC)
STATUSES = ["preparing", "scheduled", "open", "closing", "closed", "cancelled"]


def _from_one_to(most: int) -> list[MinValueValidator | MaxValueValidator]:
    return [MinValueValidator(1), MaxValueValidator(most)]


class Tournament(QuickToLoad, models.Model):
    """Change one only through the services, which hold its lock."""

    class State(models.TextChoices):
        """What is stored. `status` adds what the clock says."""

        PREPARING = "preparing"
        READY = "ready"
        CLOSED = "closed"
        CANCELLED = "cancelled"

    class Visibility(models.TextChoices):
        PRIVATE = "private"
        PUBLIC = "public"

    class Listing(models.TextChoices):
        USUAL = "usual", "On the public list"
        FEATURED = "featured", "Featured in the lobby"
        UNLISTED = "unlisted", "Off the public list"

    class Play(models.TextChoices):
        LIVE = "live"
        OFFLINE = "offline"

    class Standings(models.TextChoices):
        LIVE = "live"
        AFTER_PLAY = "after_play"
        AFTER_CLOSE = "after_close"

    class Tiebreak(models.TextChoices):
        MOVES = "moves"
        TIME = "time"

    class Watch(models.TextChoices):
        NONE = "none"
        PROGRESS = "progress"
        BOARDS = "boards"

    class Start(models.TextChoices):
        ANYTIME = "anytime"
        TOGETHER = "together"

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    organizer = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, blank=True, related_name="organized"
    )
    co_organizers = models.ManyToManyField(settings.AUTH_USER_MODEL, blank=True, related_name="co_organized")
    #: Organizers who have read hidden standings, and so can start no game.
    insiders = models.ManyToManyField(settings.AUTH_USER_MODEL, blank=True, related_name="+")
    #: Organizers who made a ruling and then withdrew. They still rule as entrants.
    former_entrants = models.ManyToManyField(settings.AUTH_USER_MODEL, blank=True, related_name="+")

    name = models.CharField(max_length=120)
    description = models.TextField(blank=True, max_length=MAX_DESCRIPTION, help_text="Plain text, shown on its page.")
    opens_at = models.DateTimeField(default=timezone.now, help_text="By default, now. A race waits for its host.")
    closes_at = models.DateTimeField()
    time_zone = models.CharField(max_length=64, default="UTC", help_text="The zone in which the admin shows times.")
    rules = RulesField()
    ranking = models.CharField(max_length=12, choices=[(name, name.capitalize()) for name in RANKINGS])
    tiebreak = models.CharField(max_length=5, choices=Tiebreak, null=True, blank=True)  # noqa: DJ001
    deal_count = models.PositiveSmallIntegerField(default=1, validators=_from_one_to(MAX_DEALS))
    difficulty = models.CharField(max_length=10, choices=Difficulty, default=Difficulty.ANY)
    visibility = models.CharField(max_length=7, choices=Visibility, default=Visibility.PRIVATE)
    play = models.CharField(max_length=7, choices=Play, default=Play.LIVE)
    attempts = models.PositiveSmallIntegerField(default=1, validators=_from_one_to(100), help_text="At each deal.")
    time_limit = models.PositiveIntegerField(
        null=True,
        blank=True,
        validators=_from_one_to(MAX_TIME_LIMIT),
        help_text="Seconds for each game, or for a whole race.",
    )
    standings = models.CharField(max_length=11, choices=Standings, default=Standings.LIVE)
    max_players = models.PositiveIntegerField(null=True, blank=True, validators=_from_one_to(10_000_000))
    allow_guests = models.BooleanField(default=True)
    invited_only = models.BooleanField(default=False, help_text="Only those invited or entered by name can play.")
    entries_close_at = models.DateTimeField(null=True, blank=True, help_text="From then on, nobody can join.")
    waiting_list = models.BooleanField(default=False, help_text="When it is full, newcomers queue for a freed seat.")
    teams = models.JSONField(default=list, blank=True)
    divisions = models.JSONField(default=list, blank=True)
    team_size = models.PositiveSmallIntegerField(
        default=3, validators=_from_one_to(100), help_text="How many of a team's best players count."
    )
    rated = models.BooleanField(default=False)
    watch = models.CharField(
        max_length=8, choices=Watch, default=Watch.NONE, help_text="What others see of a running game."
    )
    start = models.CharField(
        max_length=8, choices=Start, default=Start.ANYTIME, help_text="`together` makes a race, with one clock for all."
    )
    metadata = models.JSONField(default=dict, blank=True)

    listing = models.CharField(max_length=8, choices=Listing, default=Listing.USUAL, help_text="A moderator's choice.")
    named_deals = models.BooleanField(default=False)
    #: Under `wins`. False in a tournament that was played without that step, so that it keeps its ranks.
    tiebreak_counts_cards = models.BooleanField(default=True)
    is_challenge = models.BooleanField(default=False)
    is_duel = models.BooleanField(default=False)
    #: A competition's roster. It holds the entries and the final places, and has no deals of its own.
    is_competition = models.BooleanField(default=False)
    #: The roster of the competition that this is a round of.
    competition = models.ForeignKey("self", models.PROTECT, null=True, blank=True, related_name="rounds")
    #: It closes once two or more have entered and all have finished, though others could still join.
    closes_when_done = models.BooleanField(default=False)
    #: The practice game that a "beat my score" challenge was made from.
    source_game = models.ForeignKey("games.Game", models.PROTECT, null=True, blank=True, related_name="+")
    rematch_of = models.ForeignKey("self", models.PROTECT, null=True, blank=True, related_name="rematches")
    invite_code = models.CharField(max_length=11, unique=True, default=new_code)

    state = models.CharField(max_length=9, choices=State, default=State.PREPARING)
    #: A race that waits for its host, or a round on hold. Meanwhile `opens_at` equals `closes_at`, so it never opens.
    awaiting_start = models.BooleanField(default=False)
    entrant_count = models.PositiveIntegerField(default=0)
    opening_announced = models.BooleanField(default=False)
    remind_at = models.DateTimeField(null=True, blank=True, help_text="When those yet to play are reminded.")
    may_be_done = models.BooleanField(default=False, help_text="A game has finished, and it may have been the last.")
    closed_at = models.DateTimeField(null=True, blank=True)
    planned_close = models.DateTimeField(null=True, blank=True, help_text="What `closes_at` was, if it closed early.")
    cancel_reason = models.TextField(blank=True)
    revision = models.PositiveIntegerField(default=0, help_text="Of the final results: 0 until the close, then from 1.")
    flags_checked = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)
    updated_at = models.DateTimeField(auto_now=True)

    class Meta:
        indexes = [
            models.Index(fields=["state", "closes_at"], name="tournaments_by_state"),
            models.Index(fields=["updated_at"], name="tournaments_changed"),
            models.Index(fields=["visibility", "created_at"], name="tournaments_listed"),
            models.Index(fields=["opens_at"], condition=Q(state="ready", opening_announced=False), name="to_open"),
            models.Index(fields=["remind_at"], condition=Q(remind_at__isnull=False), name="to_remind"),
            models.Index(fields=["id"], condition=Q(may_be_done=True), name="maybe_done"),
            models.Index(fields=["closed_at"], condition=Q(state="closed", flags_checked=False), name="to_check"),
        ]
        constraints = [
            models.CheckConstraint(condition=Q(opens_at__lte=F("closes_at")), name="opens_before_it_closes"),
            models.CheckConstraint(
                condition=Q(max_players=None) | Q(entrant_count__lte=F("max_players")), name="within_max_players"
            ),
            models.UniqueConstraint(fields=["rematch_of"], condition=~Q(state="cancelled"), name="one_rematch"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def status(self) -> str:
        if self.state != self.State.READY:
            return self.state
        now = timezone.now()
        if now >= self.closes_at:
            return "closing"
        return "open" if now >= self.opens_at else "scheduled"

    @staticmethod
    def with_status(status: str, now: datetime | None = None) -> Q:
        """The filter that agrees with `status`."""
        now = now or timezone.now()
        return {
            "scheduled": Q(state="ready", opens_at__gt=now),
            "open": Q(state="ready", opens_at__lte=now, closes_at__gt=now),
            "closing": Q(state="ready", closes_at__lte=now),
        }.get(status, Q(state=status))

    def scores(self, cards: Iterable[int | None]) -> list[int | None]:
        return [None if count is None else self.rules.score(count) for count in cards]

    @property
    def is_race(self) -> bool:
        return self.start == self.Start.TOGETHER

    def time_up(self, started_at: datetime, extra_seconds: int = 0) -> datetime:
        """When the time limit runs out on a clock that started then."""
        assert self.time_limit is not None
        return started_at + timedelta(seconds=self.time_limit + extra_seconds)

    @property
    def is_closed(self) -> bool:
        return self.state == self.State.CLOSED

    @property
    def closed_early(self) -> bool:
        return self.planned_close is not None

    @property
    def rematch(self) -> "Tournament | None":
        return self.rematches.exclude(state=self.State.CANCELLED).first()

    @property
    def is_full(self) -> bool:
        return self.max_players is not None and self.entrant_count >= self.max_players

    @property
    def takes_entries(self) -> bool:
        return self.entries_close_at is None or timezone.now() < self.entries_close_at

    @property
    def page_url(self) -> str:
        return f"{settings.PUBLIC_URL}/{'competitions' if self.is_competition else 'tournaments'}/{self.pk}"

    @property
    def secret_deals(self) -> bool:
        return not self.named_deals and self.play == self.Play.LIVE

    @property
    def invite_url(self) -> str:
        return f"{settings.PUBLIC_URL}/invite/{self.invite_code}"


class TournamentDeal(models.Model):
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="deals", db_index=False)
    number = models.PositiveSmallIntegerField()
    deal = models.OneToOneField(Deal, models.CASCADE, related_name="+")
    par = models.PositiveSmallIntegerField(null=True, help_text="Fixed before the opening, for the `par` ranking.")
    void = models.BooleanField(default=False)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["tournament", "number"], name="one_deal_to_a_number")]

    def __str__(self) -> str:
        return f"Deal {self.number}"
