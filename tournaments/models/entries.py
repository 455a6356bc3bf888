from django.conf import settings
from django.db import models
from django.utils import timezone

from games.models import Game
from tournaments.models.tournament import MAX_LABEL_LENGTH, Tournament


class Entry(models.Model):
    class Status(models.TextChoices):
        ENTERED = "entered"
        DISQUALIFIED = "disqualified"
        #: Kept, so that the player cannot come back with the code. It holds no seat.
        REMOVED = "removed"

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="entries", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="entries")
    status = models.CharField(max_length=12, choices=Status, default=Status.ENTERED)
    extra_attempts = models.JSONField(default=dict, blank=True, help_text="Granted, by deal number.")
    extra_seconds = models.PositiveIntegerField(default=0, help_text="Granted, for each game.")
    ready = models.BooleanField(default=False, help_text="The player has said so, before a race.")
    team = models.CharField(max_length=MAX_LABEL_LENGTH, blank=True)
    division = models.CharField(max_length=MAX_LABEL_LENGTH, blank=True)
    withdrawn = models.BooleanField(default=False, help_text="From a competition under way. Their results stand.")
    by_choice = models.BooleanField(default=False, help_text="The player joined, and was not entered by someone else.")
    created_at = models.DateTimeField("joined", default=timezone.now)

    class Meta:
        verbose_name_plural = "entries"
        indexes = [models.Index(fields=["tournament", "id"], name="entries_in_order")]
        constraints = [models.UniqueConstraint(fields=["tournament", "player"], name="one_entry_for_a_player")]

    def __str__(self) -> str:
        return str(self.player)

    def attempts_allowed(self, tournament: Tournament, deal_number: int) -> int:
        return tournament.attempts + int(self.extra_attempts.get(str(deal_number), 0))


class Attempt(models.Model):
    """Makes a game count in a tournament. Its result is read from the game, and kept nowhere else."""

    tournament = models.ForeignKey(Tournament, models.PROTECT, related_name="+")
    entry = models.ForeignKey(Entry, models.PROTECT, related_name="attempts", db_index=False)
    deal_number = models.PositiveSmallIntegerField()
    number = models.PositiveSmallIntegerField()
    game = models.ForeignKey(Game, models.PROTECT, related_name="attempts")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["entry", "deal_number", "number"], name="each_attempt_once")]

    def __str__(self) -> str:
        return f"Attempt {self.number} at deal {self.deal_number}"


class Invitation(models.Model):
    """Lets a player see a tournament and join it without its code."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="invitations", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="invitations")
    pending = models.BooleanField(default=True, help_text="Neither taken up nor declined.")
    #: For a place on the waiting list, with the team and division to enter them in.
    waiting_since = models.DateTimeField(null=True)
    labels = models.JSONField(default=dict)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tournament", "player"], name="one_invitation_for_a_player")]

    def __str__(self) -> str:
        return str(self.player)
