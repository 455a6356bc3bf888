"""Sending what is due. An attempt that a crash cuts off is repeated when its next try falls due."""

import time
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from uuid import UUID

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone
from standardwebhooks import Webhook

from tournaments.webhooks import chat, deliveries, transport
from tournaments.webhooks.models import Delivery, Endpoint, WebhookFormat
from tournaments.webhooks.outbox import still_theirs
from tournaments.webhooks.transport import Outcome
from vegas.celery import log_errors
from vegas.db.locks import exclusive

AT_ONCE, AT_ONCE_TO_AN_ENDPOINT = 128, 4
LOCK = "sending webhooks"
_LOOK_EVERY_SECONDS = 0.5


def sendable() -> QuerySet[Delivery]:
    return Delivery.objects.due().exclude(endpoint__rests_until__gt=timezone.now())


def send_due() -> None:
    """Until nothing is due or on its way. Only this thread uses the database; the pool's only wait on receivers."""
    with exclusive(LOCK) as ours, ThreadPoolExecutor(AT_ONCE) as pool:
        if ours:
            _Courier(pool).run()


class _Courier:
    def __init__(self, pool: ThreadPoolExecutor) -> None:
        self.pool = pool
        self.on_the_way: dict[Future[Outcome], Delivery] = {}
        #: Endpoints that may have something due, in the order of their turns.
        self.queue: dict[UUID, None] = {}
        self.next_look = 0.0

    def run(self) -> None:
        while True:
            self._look_for_work()
            for endpoint_id in list(self.queue):
                if len(self.on_the_way) < AT_ONCE:
                    self._take_turn(endpoint_id)
            if not (self.on_the_way or self.queue):
                return
            for ended in wait(self.on_the_way, _LOOK_EVERY_SECONDS, FIRST_COMPLETED).done:
                delivery = self.on_the_way.pop(ended)
                with log_errors(f"Recording an attempt at webhook {delivery.pk}"):
                    deliveries.record(delivery, ended.result())
                self.queue.setdefault(delivery.endpoint_id)

    def _look_for_work(self) -> None:
        if time.monotonic() >= self.next_look:
            owed = Endpoint.objects.filter(Exists(sendable().filter(endpoint=OuterRef("pk"))))
            self.queue |= dict.fromkeys(owed.values_list("pk", flat=True))
            self.next_look = time.monotonic() + _LOOK_EVERY_SECONDS

    def _take_turn(self, endpoint_id: UUID) -> None:
        del self.queue[endpoint_id]
        busy = [delivery.pk for delivery in self.on_the_way.values() if delivery.endpoint_id == endpoint_id]
        room = min(AT_ONCE_TO_AN_ENDPOINT - len(busy), AT_ONCE - len(self.on_the_way))
        waiting = sendable().filter(endpoint=endpoint_id).exclude(pk__in=busy).order_by("due_at")
        for delivery in waiting.select_related("endpoint__owner").annotate(theirs=still_theirs())[:room]:
            if not delivery.claim():
                self.queue.setdefault(endpoint_id)
            elif refusal := _refusal(delivery, theirs=delivery.theirs):
                deliveries.record(delivery, Outcome(error=refusal), retry=False)
                self.queue.setdefault(endpoint_id)
            else:
                self.on_the_way[self.pool.submit(_send, delivery)] = delivery


def _refusal(delivery: Delivery, *, theirs: bool) -> str | None:
    endpoint = delivery.endpoint
    if delivery.is_out_of_tries:
        return "Not sent again, since the result of its last attempt was lost."
    if not endpoint.enabled:
        return "Not sent, since the endpoint is disabled."
    if not (theirs and endpoint.owner.is_active):
        return "Not sent, since the endpoint's owner no longer organizes the tournament."
    return None


def _send(delivery: Delivery) -> Outcome:
    with log_errors(f"Sending webhook {delivery.pk}"):
        format = delivery.endpoint.format
        body = delivery.body if format == WebhookFormat.VEGAS else chat.message(format, delivery.body)
        return transport.post(delivery.endpoint.url, _headers(delivery, body), body.encode())
    return Outcome(error="The server failed. Its log has the cause.")


def _headers(delivery: Delivery, body: str) -> dict[str, str]:
    id, now = str(delivery.pk), timezone.now()
    signatures = [Webhook(secret).sign(id, now, body) for secret in delivery.endpoint.signing_secrets(now)]
    return {
        "Content-Type": "application/json",
        "User-Agent": "Vegas-Webhooks",
        "webhook-id": id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": " ".join(signatures),
    }
