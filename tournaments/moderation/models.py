from uuid import uuid4

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from tournaments.models import Tournament


class Report(models.Model):
    """About a player or a tournament. The audit log has what was done about it."""

    class Status(models.TextChoices):
        OPEN = "open"
        ACTED = "acted", "Acted on"
        DISMISSED = "dismissed"

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    reporter = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="reports")
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+")
    tournament = models.ForeignKey(Tournament, models.CASCADE, null=True, related_name="+")
    reason = models.TextField()
    status = models.CharField(max_length=9, choices=Status, default=Status.OPEN)
    created_at = models.DateTimeField("made", default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["status", "created_at"], name="reports_in_turn")]
        constraints = [
            models.CheckConstraint(condition=Q(player=None) ^ Q(tournament=None), name="a_report_has_one_subject")
        ]

    def __str__(self) -> str:
        return str(self.player or self.tournament)
