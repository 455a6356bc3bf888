"""The server's own bookkeeping."""

from django.db import models


class RateCounter(models.Model):
    """Requests in one window of one limit, by one caller."""

    key = models.CharField(primary_key=True, max_length=64)
    count = models.IntegerField()
    expires = models.BigIntegerField(help_text="Unix time")

    def __str__(self) -> str:
        return self.key


class StoredReply(models.Model):
    """The answer to a request that carried an Idempotency-Key."""

    key = models.CharField(primary_key=True, max_length=64)
    request_digest = models.CharField(max_length=64)
    status = models.PositiveSmallIntegerField()
    body = models.TextField()
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.key


class Heartbeat(models.Model):
    """When a worker last took a message that beat sent to its queue."""

    queue = models.CharField(primary_key=True, max_length=40)
    seen_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.queue
