"""The life of a delivery: attempts, resending and deleting."""

import random
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from tournaments.webhooks import endpoints, outbox
from tournaments.webhooks.models import Delivery, Endpoint
from tournaments.webhooks.transport import Outcome
from vegas.accounts.models import User
from vegas.db.batches import delete_in_batches

ATTEMPTS_LOGGED = 20
KEPT = timedelta(days=14)
#: A receiver's Retry-After is obeyed up to this.
LONGEST_RETRY_AFTER = timedelta(hours=24)


def managed_by(actor: User) -> QuerySet[Delivery]:
    outbox.reader.catch_up(for_seconds=0)  # so that what has just happened shows at once
    if actor.is_superuser:
        return Delivery.objects.all()
    return Delivery.objects.filter(outbox.still_theirs(), endpoint__owner=actor)


def resend(actor: User, chosen: QuerySet[Delivery]) -> int:
    """Send them now and start their retries afresh. Returns how many, leaving out those of disabled endpoints."""
    allowed = managed_by(actor).filter(pk__in=chosen.values("pk"), endpoint__enabled=True)
    Endpoint.objects.filter(pk__in=allowed.values("endpoint")).update(rests_until=None)
    return Delivery.objects.filter(pk__in=allowed.values("pk")).restart(status=Delivery.Status.PENDING)


def record(delivery: Delivery, outcome: Outcome, *, retry: bool = True) -> None:
    """The end of an attempt at a claimed delivery.

    If it was resent or its endpoint disabled while it was on its way, that decision stands.
    """
    gone, spent = outcome.status == 410, delivery.tries >= delivery.MAX_TRIES
    if outcome.accepted:
        delivery.finish(status=Delivery.Status.DELIVERED)
    elif retry and not (gone or spent):
        _postpone(delivery, outcome)
    elif delivery.finish(status=Delivery.Status.FAILED):
        if gone:
            endpoints.disable(delivery.endpoint, "The receiver answered 410 Gone.")
        elif spent and not _accepted_any_since(delivery):
            endpoints.disable(delivery.endpoint, "A delivery used up its retries, and no later one was accepted.")
    # Last, since the receiver's words are the part most likely to be refused by the database.
    attempt = {"at": timezone.now().isoformat(), **outcome._asdict()}
    Delivery.objects.filter(pk=delivery.pk).update(attempts=[*delivery.attempts, attempt][-ATTEMPTS_LOGGED:])


def _postpone(delivery: Delivery, outcome: Outcome) -> None:
    now = timezone.now()
    asked_for = timedelta(seconds=min(outcome.retry_after, LONGEST_RETRY_AFTER.total_seconds()))
    # Spread out, so that a receiver that comes back does not get everything at once.
    delivery.update_if_unchanged(due_at=now + max(delivery.retry_delay, asked_for) * random.uniform(1, 1.1))
    if asked_for:
        Endpoint.objects.filter(pk=delivery.endpoint_id, url=delivery.endpoint.url).update(rests_until=now + asked_for)


def _accepted_any_since(delivery: Delivery) -> bool:
    later = delivery.endpoint.deliveries.filter(created_at__gte=delivery.created_at)
    return later.filter(status=Delivery.Status.DELIVERED).exists()


def delete_old() -> None:
    delete_in_batches(Delivery.objects.filter(created_at__lt=timezone.now() - KEPT, done_at__isnull=False))
