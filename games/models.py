import secrets
from datetime import datetime
from itertools import accumulate
from typing import Any, Self
from uuid import uuid4

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from games import klondike
from games.fields import RulesField
from vegas.db.raw_sql import QuickToLoad


class Deal(QuickToLoad, models.Model):
    """Stored with its layout, never as a seed alone. Show it through `as_json`, which keeps its secrets."""

    cards = models.CharField(max_length=155, editable=False)
    seed = models.TextField(blank=True, editable=False)
    pysol = models.CharField(max_length=20, blank=True, editable=False)
    salt = models.CharField(max_length=32, editable=False)
    commitment = models.CharField(max_length=64, editable=False)
    picked_by_server = models.BooleanField()
    revealed = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.commitment[:12]

    @classmethod
    def of(cls, deal: klondike.Deal, *, picked_by_server: bool = False) -> Self:
        """Not saved yet."""
        salt = secrets.token_hex(16)
        return cls(
            cards=deal.layout.text,
            seed=deal.seed or "",
            pysol=deal.pysol or "",
            salt=salt,
            commitment=deal.layout.commitment(salt),
            picked_by_server=picked_by_server,
        )

    @classmethod
    def secret(cls, seed: str | None = None) -> Self:
        """Not saved yet. A `seed` must have come from `secret_seed`."""
        return cls.of(klondike.Deal.from_seed(seed or secret_seed()), picked_by_server=True)

    def open(self) -> klondike.Deal:
        """Every card, for the server's own use."""
        return klondike.Deal(klondike.Layout.from_text(self.cards), self.seed or None, self.pysol or None)

    def as_json(self, *, known: bool = False) -> dict[str, Any]:
        if not (self.revealed or known):
            return {"commitment": self.commitment}
        deal = self.open()
        return {"commitment": self.commitment, **deal.as_json(), "salt": self.salt, "layout": deal.layout.as_json()}


def secret_seed() -> str:
    return secrets.token_hex(16)


class Game(QuickToLoad, models.Model):
    """The log is the record. `snapshot`, `cards` and `move_count` follow from it and are written with it."""

    class Kind(models.TextChoices):
        PRACTICE = "practice"
        TOURNAMENT = "tournament"
        LATE = "late"

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="games", db_index=False)
    deal = models.ForeignKey(Deal, models.PROTECT, related_name="games")
    rules = RulesField()
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.PRACTICE)
    open_cards = models.BooleanField(default=False, help_text="Every card shows, as in offline play.")
    # Labels handed over by whoever started the game. They mean nothing here.
    event = models.UUIDField(null=True, blank=True)
    deal_number = models.PositiveSmallIntegerField(null=True, blank=True)
    awaited = models.BooleanField(default=False, help_text="Whoever started it has yet to collect its result.")

    log = models.TextField(blank=True, editable=False, help_text="Each move, followed by a space.")
    #: Beside the log: each move's milliseconds from the start, followed by a space.
    log_times = models.TextField(blank=True, editable=False)
    snapshot = models.BinaryField()
    move_count = models.PositiveSmallIntegerField(default=0)
    cards = models.PositiveSmallIntegerField(default=0)
    hints = models.PositiveIntegerField(default=0)

    started_at = models.DateTimeField(default=timezone.now)
    # In no index, so that PostgreSQL can store a move without touching any.
    moved_at = models.DateTimeField(default=timezone.now)
    deadline = models.DateTimeField(null=True, blank=True)
    finished_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        indexes = [
            models.Index(fields=["player", "started_at"], name="games_of_player"),
            models.Index(fields=["player", "finished_at"], name="games_by_finish"),
            models.Index(fields=["event", "deadline"], condition=Q(finished_at=None), name="games_playing_in_event"),
            models.Index(fields=["event", "finished_at"], condition=Q(event__isnull=False), name="games_in_event"),
            models.Index(fields=["deadline"], condition=Q(finished_at=None), name="games_playing"),
            models.Index(
                fields=["finished_at"], condition=Q(awaited=True, finished_at__isnull=False), name="games_to_collect"
            ),
        ]
        constraints = [models.CheckConstraint(condition=Q(cards__lte=52), name="at_most_52_cards")]

    def __str__(self) -> str:
        return f"Game {str(self.id)[:8]}"

    @property
    def status(self) -> str:
        return "finished" if self.finished_at else "playing"

    @property
    def score(self) -> int:
        return int(self.rules.score(self.cards))

    @property
    def moves(self) -> str:
        return self.log.rstrip()

    @property
    def move_times(self) -> list[int] | None:
        """None for a game with moves from before times were kept."""
        times = self.log_times.split()
        if len(times) != self.move_count:
            return None
        # Never backwards, though the clocks of two machines may differ.
        return list(accumulate(map(int, times), max))

    @property
    def deal_known(self) -> bool:
        return self.deal.revealed or (self.kind == self.Kind.PRACTICE and self.finished_at is not None)

    def is_overdue(self, now: datetime) -> bool:
        return self.finished_at is None and self.deadline is not None and self.deadline <= now

    def position(self) -> klondike.Position:
        return klondike.restore(bytes(self.snapshot), self.rules)
