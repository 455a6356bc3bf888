from django.db import models
from django.db.models import Q
from django.utils import timezone
from rest_framework.utils.encoders import JSONEncoder

#: The type of event for anything new in an inbox. Its data has the `kind`.
NOTICE_CREATED = "notice.created"


class Event(models.Model):
    """Something that happened, saved in the transaction that made it true. It holds ids, never names or cards."""

    type = models.CharField(max_length=40)
    topic = models.UUIDField(null=True, help_text="What it happened in, such as a tournament.")
    player = models.UUIDField(null=True, help_text="Whom it happened to.")
    data = models.JSONField(default=dict, encoder=JSONEncoder)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    position = models.BigIntegerField(null=True, unique=True, help_text="Its place in the log, given after its commit.")

    class Meta:
        indexes = [
            models.Index(fields=["id"], condition=Q(position=None), name="events_to_number"),
            # For a stream that resumes.
            models.Index(fields=["topic", "position"], name="events_of_topic"),
            models.Index(fields=["player", "position"], name="events_of_player"),
        ]

    def __str__(self) -> str:
        return self.type


class Cursor(models.Model):
    """How far one reader has got in the log."""

    reader = models.CharField(primary_key=True, max_length=40)
    position = models.BigIntegerField(default=0)

    def __str__(self) -> str:
        return f"{self.reader} at {self.position}"
