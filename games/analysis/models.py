from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.fields import RulesField
from games.klondike import Rules
from games.models import Game
from vegas.db.jobs import Job


class Difficulty(models.TextChoices):
    ANY = "any", "Any deal"
    PROFITABLE = "profitable", "Profitable: 11 cards or more can be played home"
    WINNABLE = "winnable", "Winnable"


def variant_of(rules: Rules) -> Rules:
    """Only what changes a deal's par, so that one solve serves every scoring and undo policy."""
    return Rules(draw=rules.draw, passes=rules.passes, spaces=rules.spaces)


class SolverJob(Job):
    # A worker's lock keeps others off while it solves, so one that died can be followed at once.
    RETRY_AFTER = (0,)
    MAX_TRIES = 3

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+", help_text="Whose share it is."
    )
    urgent = models.BooleanField(default=True, help_text="Someone is waiting for it.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True
        indexes = [models.Index(fields=["player", "created_at"], condition=Q(done_at=None), name="owed_%(class)s")]


class Par(SolverJob):
    layout = models.CharField(max_length=155)
    variant = RulesField()
    cards = models.PositiveSmallIntegerField(default=0)
    exact = models.BooleanField(default=False, help_text="Otherwise par is at least `cards`.")
    moves = models.TextField(blank=True)

    class Meta(SolverJob.Meta):
        constraints = [models.UniqueConstraint(fields=["layout", "variant"], name="one_par_for_deal_and_rules")]

    def __str__(self) -> str:
        return str(self.cards) if self.exact else f"at least {self.cards}"


class ChosenDeal(SolverJob):
    """An order for a secret deal of some difficulty, and once done its seed. Deleted when it is dealt."""

    variant = RulesField()
    difficulty = models.CharField(max_length=10, choices=Difficulty)
    proved = models.BooleanField(help_text="Its exact par must be known.")
    holder = models.UUIDField(null=True, db_index=True, help_text="Who it is kept for; null in the pool.")
    seed = models.CharField(max_length=32, blank=True)
    seconds = models.FloatField(default=0, help_text="What it cost to find.")

    def __str__(self) -> str:
        return f"A {self.difficulty} deal"


class Review(SolverJob):
    game = models.OneToOneField(Game, models.CASCADE, related_name="review")
    result = models.JSONField(null=True)
    accuracy = models.FloatField(null=True, help_text="As in `result`, so that a profile need not read that.")

    def __str__(self) -> str:
        return f"Review of {self.game_id}"


class ExpertHint(SolverJob):
    """The latest advice that was asked for in a game."""

    game = models.OneToOneField(Game, models.CASCADE, related_name="+")
    move_count = models.PositiveSmallIntegerField()
    result = models.JSONField(null=True)

    def __str__(self) -> str:
        return f"Hint for {self.game_id}"


class ExpertGame(SolverJob):
    """A deal as the expert plays it. Its moves give the cards away, so they stay on the server."""

    layout = models.CharField(max_length=155)
    variant = RulesField()
    cards = models.PositiveSmallIntegerField(null=True, help_text="Null until it is played, or if that failed.")
    moves = models.TextField(blank=True)

    class Meta(SolverJob.Meta):
        constraints = [models.UniqueConstraint(fields=["layout", "variant"], name="one_expert_game_for_deal_and_rules")]

    def __str__(self) -> str:
        return f"The expert's game {self.pk}"


class SolverTime(models.Model):
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    day = models.DateField()
    seconds = models.FloatField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "day"], name="one_solver_time_a_day")]

    def __str__(self) -> str:
        return f"{self.seconds:.0f} s on {self.day}"


AnyJob = Par | ChosenDeal | Review | ExpertHint | ExpertGame
JOBS: tuple[type[AnyJob], ...] = (Par, ChosenDeal, Review, ExpertHint, ExpertGame)
