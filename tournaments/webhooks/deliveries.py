"""The life of a delivery: attempts, retries, resending and forgetting."""

import random
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from tournaments.webhooks import endpoints
from tournaments.webhooks.models import Delivery, Endpoint
from tournaments.webhooks.outbox import still_theirs
from tournaments.webhooks.transport import Outcome
from vegas.accounts.models import User
from vegas.rates import HOUR, MINUTE

#: Seconds to wait after each failure.
BACKOFF = (5, MINUTE, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 5 * HOUR, 10 * HOUR, 24 * HOUR, 24 * HOUR)
ATTEMPTS_LOGGED = 20
KEPT = timedelta(days=14)
_FORGOTTEN_AT_ONCE = 5000


def due() -> QuerySet[Delivery]:
    return Delivery.objects.filter(next_attempt_at__lte=timezone.now())


def managed_by(actor: User) -> QuerySet[Delivery]:
    if actor.is_superuser:
        return Delivery.objects.all()
    return Delivery.objects.filter(still_theirs(), endpoint__owner=actor)


def resend(actor: User, chosen: QuerySet[Delivery]) -> int:
    """Send them now and start their retries afresh. Returns how many, leaving out those of disabled endpoints."""
    allowed = managed_by(actor).filter(pk__in=chosen.values("pk"), endpoint__enabled=True)
    return allowed.update(status=Delivery.Status.PENDING, failures=0, next_attempt_at=timezone.now())


def record(delivery: Delivery, outcome: Outcome, *, retry: bool = True) -> None:
    now, failures = timezone.now(), delivery.failures + (not outcome.accepted)
    gone, spent = outcome.status == 410, not outcome.accepted and failures > len(BACKOFF)
    if outcome.accepted:
        status, next_attempt_at = Delivery.Status.DELIVERED, None
    elif gone or spent or not retry:
        status, next_attempt_at = Delivery.Status.FAILED, None
    else:
        # Spread out, so that a receiver that comes back does not get everything at once.
        wait = timedelta(seconds=BACKOFF[delivery.failures] * random.uniform(1, 1.1))
        status, next_attempt_at = Delivery.Status.PENDING, now + wait
    attempts = [*delivery.attempts, {"at": now.isoformat(), **outcome._asdict()}][-ATTEMPTS_LOGGED:]
    row = Delivery.objects.filter(pk=delivery.pk)
    unchanged = row.filter(next_attempt_at=delivery.next_attempt_at)
    if not unchanged.update(status=status, failures=failures, attempts=attempts, next_attempt_at=next_attempt_at):
        # It was resent or its endpoint disabled while it was on its way, and that decision stands.
        row.update(attempts=attempts)
    elif gone:
        endpoints.disable(delivery.endpoint, "The receiver answered 410 Gone.")
    elif spent and not _accepted_any_since(delivery):
        endpoints.disable(delivery.endpoint, "A delivery used up its retries, and no later one was accepted.")


def _accepted_any_since(delivery: Delivery) -> bool:
    later = delivery.endpoint.deliveries.filter(created_at__gte=delivery.created_at)
    return later.filter(status=Delivery.Status.DELIVERED).exists()


def forget_orphans() -> None:
    """Those stored while their endpoint was being deleted."""
    _forget(due().exclude(endpoint__in=Endpoint.objects.all()))


def forget_old() -> None:
    _forget(Delivery.objects.filter(created_at__lt=timezone.now() - KEPT).exclude(status=Delivery.Status.PENDING))


def _forget(deliveries: QuerySet[Delivery]) -> None:
    if deliveries.exists():
        Delivery.objects.filter(pk__in=deliveries.values("pk")[:_FORGOTTEN_AT_ONCE]).delete()
