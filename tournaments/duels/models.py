"""The work that duels have in hand. A duel itself is a `Tournament` with `is_duel`."""

from django.conf import settings
from django.db import models
from django.utils import timezone

from games.models import Game
from tournaments.models import Tournament
from vegas.db.jobs import Job


class Opponent(models.TextChoices):
    ANYONE = "anyone"
    LIVE = "live"
    BOT = "bot"


class Strength(models.TextChoices):
    GENTLE = "gentle"
    STEADY = "steady"
    EXPERT = "expert"


class FreeSeat(Job):
    """A duel's second seat. It is deleted when someone takes it, and the job is to give it to the house."""

    RETRY_AFTER = (1, 5, 60)

    tournament = models.OneToOneField(Tournament, models.CASCADE, related_name="+")
    opener = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    rating = models.IntegerField(help_text="The opener's duel rating.")
    preset = models.CharField(max_length=20)
    opponent = models.CharField(max_length=6, choices=Opponent)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Free seat in {self.tournament_id}"


class HouseGame(Job):
    """A game that the house has yet to finish. It is due at each watched move, and deleted at the end."""

    RETRY_AFTER = (1, 5, 60)

    game = models.OneToOneField(Game, models.CASCADE, related_name="+")
    strength = models.CharField(max_length=6, choices=Strength, default=Strength.STEADY)

    def __str__(self) -> str:
        return f"The house's part in {self.game_id}"
