import secrets
from base64 import b64encode
from datetime import datetime, timedelta
from uuid import uuid4

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from tournaments.models import Tournament
from tournaments.webhooks.targets import MAX_URL_LENGTH
from vegas.db.jobs import Job
from vegas.http.rate_limits import HOUR, MINUTE

#: After a rotation the old secret signs too, so that a receiver can change over without missing anything.
SECRET_OVERLAP = timedelta(hours=24)


class WebhookEvent(models.TextChoices):
    OPENED = "tournament.opened", "Tournament opened"
    ENTERED = "entry.created", "Player entered"
    FINISHED = "game.finished", "Game finished"
    CLOSED = "tournament.closed", "Tournament closed"
    REVISED = "tournament.revised", "Results revised"


class WebhookFormat(models.TextChoices):
    VEGAS = "vegas", "Vegas: signed JSON for a server"
    DISCORD = "discord", "Discord: a message for a channel"
    SLACK = "slack", "Slack: a message for a channel"


def every_event() -> list[str]:
    return list(WebhookEvent.values)


def new_secret() -> str:
    return "whsec_" + b64encode(secrets.token_bytes(32)).decode()


class Endpoint(models.Model):
    """Covers one tournament, one series, the whole server, or else all that its owner organizes."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="webhook_endpoints")
    url = models.CharField("URL", max_length=MAX_URL_LENGTH)
    tournament = models.ForeignKey(
        Tournament, models.CASCADE, null=True, blank=True, related_name="+", help_text="Or all that you organize."
    )
    whole_server = models.BooleanField(default=False, help_text="Every tournament, whoever organizes it.")
    series = models.ForeignKey("series.Series", models.CASCADE, null=True, blank=True, related_name="+")
    events = models.JSONField(default=every_event)
    format = models.CharField(max_length=7, choices=WebhookFormat, default=WebhookFormat.VEGAS)
    enabled = models.BooleanField(default=True)
    disabled_reason = models.CharField(max_length=200, blank=True)
    # Not digests, since signing needs the secret itself.
    secret = models.CharField(max_length=60, default=new_secret, editable=False)
    old_secret = models.CharField(max_length=60, blank=True, editable=False)
    rests_until = models.DateTimeField(null=True, editable=False, help_text="As the receiver's Retry-After asked.")
    rotated_at = models.DateTimeField(null=True, editable=False)
    created_at = models.DateTimeField("created", default=timezone.now, editable=False)

    class Meta:
        verbose_name = "webhook"
        constraints = [models.CheckConstraint(condition=Q(whole_server=False) | Q(tournament=None), name="one_scope")]

    def __str__(self) -> str:
        # The rest of a URL often holds a credential.
        return self.url.split("/")[2].partition("?")[0] if self.url else ""

    def signing_secrets(self, now: datetime) -> list[str]:
        overlapping = self.rotated_at is not None and now < self.rotated_at + SECRET_OVERLAP
        return [self.secret, self.old_secret] if overlapping else [self.secret]


class Delivery(Job):
    """One event for one endpoint. Its id is the `webhook-id` of every attempt."""

    RETRY_AFTER = (5, MINUTE, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 5 * HOUR, 10 * HOUR, 24 * HOUR)
    MAX_TRIES = 10

    class Status(models.TextChoices):
        PENDING = "pending"
        DELIVERED = "delivered"
        FAILED = "failed"

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    endpoint = models.ForeignKey(Endpoint, models.CASCADE, related_name="deliveries", db_index=False)
    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="+")
    event = models.CharField(max_length=30, choices=WebhookEvent)
    body = models.TextField()
    status = models.CharField(max_length=9, choices=Status, default=Status.PENDING)
    attempts = models.JSONField(default=list, help_text="The latest, oldest first.")
    created_at = models.DateTimeField("created", default=timezone.now, db_index=True)

    class Meta:
        verbose_name = "webhook delivery"
        verbose_name_plural = "webhook deliveries"
        indexes = [
            models.Index(fields=["endpoint", "created_at"], name="deliveries_of_endpoint"),
            models.Index(fields=["due_at", "endpoint"], condition=Q(done_at=None), name="deliveries_due"),
            models.Index(fields=["endpoint", "due_at"], condition=Q(done_at=None), name="deliveries_due_at_endpoint"),
        ]
        constraints = [
            models.CheckConstraint(
                condition=Q(status="pending", done_at=None) | (~Q(status="pending") & Q(done_at__isnull=False)),
                name="owed_while_pending",
            )
        ]

    def __str__(self) -> str:
        return self.get_event_display()

    @property
    def next_attempt_at(self) -> datetime | None:
        return None if self.done_at else self.due_at
