from threading import Thread

from django.db import connection

from tournaments.webhooks import deliveries, outbox, sending
from tournaments.webhooks.models import Delivery
from vegas.celery import log_errors, periodic
from vegas.db.locks import exclusive


@periodic(
    seconds=1,
    when=lambda now: [outbox.reader.is_behind(), Delivery.objects.due(now).exclude(endpoint__rests_until__gt=now)],
)
def send_webhooks() -> None:
    """Hands the sending to a thread and returns, so that no receiver holds a slot that a close needs."""
    outbox.reader.catch_up()
    if sending.sendable().exists() and _nobody_is_sending():
        Thread(target=_send, name="webhooks", daemon=True).start()


@periodic(seconds=30)
def forget_old_deliveries() -> None:
    deliveries.delete_old()


def _nobody_is_sending() -> bool:
    with exclusive(sending.LOCK) as free:
        return free


def _send() -> None:
    with log_errors("Sending webhooks"):
        sending.send_due()
    connection.close()
