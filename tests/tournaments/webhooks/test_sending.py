import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import pytest
from django.db import connection
from django.utils import timezone
from django.utils.http import http_date
from standardwebhooks import Webhook, WebhookVerificationError

from tests.api import later
from tests.system.client import wait_until
from tests.tournaments.webhooks.hooks import at, log, queries, send_due, stored
from tests.tournaments.webhooks.receivers import answering, hanging
from tournaments.webhooks import deliveries, tasks, transport
from tournaments.webhooks.models import Delivery
from tournaments.webhooks.sending import AT_ONCE_TO_AN_ENDPOINT


def verify(endpoint, request):
    return Webhook(endpoint["secret"]).verify(request.body, request.headers)


def fail_to_the_end(wait):
    for _ in range(Delivery.MAX_TRIES):
        send_due()
        wait(days=2)


def test_a_delivery_is_signed_sent_once_and_logged(ann, hook, receiver):
    endpoint = hook(ann)
    receiver.answers["/"] = answering(200, b"thanks\0\xff")
    ann.organize(name='Fredag ♠ "<b>"')
    send_due()
    send_due()
    [request], [delivery] = receiver.received, log(ann, endpoint)
    assert verify(endpoint, request) == delivery["payload"]
    assert request.json["data"]["tournament"]["name"] == 'Fredag ♠ "<b>"'
    assert (request.headers["webhook-id"], request.headers["Content-Type"]) == (delivery["id"], "application/json")
    assert (delivery["status"], delivery["next_attempt_at"]) == ("delivered", None)
    assert [(a["status"], a["reply"], a["error"]) for a in delivery["attempts"]] == [(200, "thanks \ufffd", "")]


def test_the_old_secret_signs_too_for_a_day(ann, hook, receiver, wait):
    old = hook(ann)
    new = ann.post(at(old, "secret/"))
    for _ in range(2):
        ann.organize()
        send_due()
        wait(hours=24)
    during, after = receiver.received
    wait(hours=-24)
    assert verify(new, after) == after.json
    with pytest.raises(WebhookVerificationError, match="No matching signature"):
        verify(old, after)
    wait(hours=-24)
    assert verify(old, during) == verify(new, during) == during.json


def test_failures_are_retried_later_and_later_with_the_same_id(ann, hook, receiver, wait):
    endpoint = hook(ann)
    receiver.answers["/"] = answering(503)
    ann.organize()
    for tried, seconds in enumerate((5, 60, 300), 1):
        send_due()
        waits = (datetime.fromisoformat(log(ann, endpoint)[0]["next_attempt_at"]) - timezone.now()).total_seconds()
        assert seconds <= waits <= 1.1 * seconds
        wait(seconds=seconds - 1)
        send_due()
        assert len(receiver.received) == tried
        wait(seconds=seconds)
    receiver.answers.clear()
    send_due()
    assert [attempt["status"] for attempt in log(ann, endpoint)[0]["attempts"]] == [503, 503, 503, 204]
    assert len({(request.headers["webhook-id"], request.body) for request in receiver.received}) == 1
    assert verify(endpoint, receiver.received[-1])["type"] == "tournament.opened"


def test_an_endpoint_that_only_fails_is_disabled_and_can_catch_up(ann, hook, receiver, wait):
    endpoint = hook(ann)
    receiver.answers["/"] = answering(500)
    ann.organize()
    fail_to_the_end(wait)
    [delivery] = log(ann, endpoint)
    assert (delivery["status"], len(delivery["attempts"]), ann.get(at(endpoint))["enabled"]) == ("failed", 10, False)

    resend = at(endpoint, f"deliveries/{delivery['id']}/resend/")
    ann.post(resend, status=409)
    ann.patch(at(endpoint), {"enabled": True})
    assert ann.post(resend, status=202)["status"] == "pending"
    send_due()
    assert log(ann, endpoint)[0]["status"] == "pending"
    receiver.answers.clear()
    wait(seconds=6)
    send_due()
    assert log(ann, endpoint)[0]["status"] == "delivered"


def test_one_event_that_is_always_refused_does_not_disable_an_endpoint(ann, bob, hook, receiver, wait):
    endpoint = hook(ann)
    receiver.answers["/"] = answering(500)
    event = ann.organize()
    send_due()
    receiver.answers.clear()
    wait(seconds=1)
    bob.join(event)
    send_due()
    receiver.answers["/"] = answering(500)
    fail_to_the_end(wait)
    assert [row["status"] for row in log(ann, endpoint)] == ["failed", "delivered"]
    assert ann.get(at(endpoint))["enabled"]


def test_410_disables_an_endpoint_and_fails_what_was_waiting(ann, hook, receiver):
    endpoint = hook(ann)
    receiver.answers["/"] = answering(410)
    for _ in range(10):
        ann.organize()
    send_due()
    assert "410" in ann.get(at(endpoint))["disabled_reason"]
    assert [row["status"] for row in log(ann, endpoint)] == ["failed"] * 10
    assert len(receiver.received) == AT_ONCE_TO_AN_ENDPOINT


def test_a_fault_in_one_attempt_is_logged_and_retried(ann, hook, monkeypatch):
    endpoint = hook(ann)
    ann.organize()
    monkeypatch.setattr(transport, "post", lambda *_: 1 / 0)
    send_due()
    [delivery] = log(ann, endpoint)
    assert (delivery["status"], delivery["attempts"][0]["error"]) == (
        "pending",
        "The server failed. Its log has the cause.",
    )


@pytest.mark.django_db(transaction=True)
def test_a_slow_receiver_holds_up_nobody_and_no_transaction(ann, hook, receiver, monkeypatch):
    def send():
        send_due()
        connection.close()

    monkeypatch.setattr(transport, "TIMEOUT_SECONDS", 600)
    receiver.answers["/slow"] = hanging
    hook(ann, "/slow")
    for _ in range(6):
        ann.organize()
    with ThreadPoolExecutor(2) as threads:
        senders = [threads.submit(send) for _ in range(2)]
        try:
            wait_until(lambda: len(receiver.at("/slow")) >= AT_ONCE_TO_AN_ENDPOINT)
            quick = hook(ann, "/quick")
            ann.organize()
            wait_until(lambda: log(ann, quick)[0]["status"] == "delivered")
            assert len(receiver.at("/slow")) == AT_ONCE_TO_AN_ENDPOINT
        finally:
            receiver.released.set()
    assert [sender.result() for sender in senders] == [None, None]
    assert len(receiver.at("/slow")) == 7


def test_a_resend_during_an_attempt_is_not_lost(ann, hook):
    endpoint = hook(ann)
    ann.organize()
    on_its_way = stored().get()
    on_its_way.claim()
    ann.post(at(endpoint, f"deliveries/{on_its_way.pk}/resend/"), status=202)
    deliveries.record(on_its_way, transport.Outcome(204))
    assert [(row["status"], len(row["attempts"])) for row in log(ann, endpoint)] == [("pending", 1)]


def test_old_deliveries_are_forgotten_unless_they_are_still_owed(wait, ann, hook):
    endpoint = hook(ann)
    ann.organize(name="Old")
    send_due()
    wait(days=1)
    ann.organize(name="Recent")
    send_due()
    ann.organize(name="Owed")
    stored().owed().update(created_at=later(days=-2))
    wait(days=13, seconds=1)
    tasks.forget_old_deliveries()
    assert [row["payload"]["data"]["tournament"]["name"] for row in log(ann, endpoint)] == ["Owed", "Recent"]


def test_an_attempt_whose_result_cannot_be_recorded_waits_as_a_failure_would(wait, ann, hook, receiver, monkeypatch):
    endpoint = hook(ann)
    ann.organize()
    with monkeypatch.context() as broken:
        broken.setattr(deliveries, "record", lambda *_: 1 / 0)
        for seconds, sent in ((0, 1), (4, 1), (1, 2), (59, 2), *((86400, n) for n in range(3, 11))):
            wait(seconds=seconds)
            send_due()
            assert len(receiver.received) == sent
    wait(days=1)
    send_due()
    assert (len(receiver.received), log(ann, endpoint)[0]["status"]) == (10, "failed")


@pytest.mark.parametrize(
    ("header", "seconds"),
    [(lambda: "600", 600), (lambda: http_date(time.time() + 600), 600), (lambda: "9" * 50, 86400), (lambda: "soon", 5)],
)
def test_retry_after_is_obeyed_for_up_to_a_day(wait, ann, hook, receiver, header, seconds):
    hook(ann)
    receiver.answers["/"] = answering(429, **{"Retry-After": header()})
    ann.organize()
    send_due()
    wait(seconds=seconds - 2)
    send_due()
    assert len(receiver.received) == 1
    wait(seconds=seconds / 10 + 4)
    send_due()
    assert len(receiver.received) == 2


def test_retry_after_holds_back_the_endpoints_other_deliveries_too(wait, ann, hook, receiver):
    hook(ann)
    receiver.answers["/"] = answering(503, **{"Retry-After": "60"})
    ann.organize()
    send_due()
    receiver.answers.clear()
    ann.organize()
    send_due()
    assert len(receiver.received) == 1
    wait(seconds=67)
    send_due()
    assert len(receiver.received) == 3


@pytest.mark.parametrize(
    ("task", "reads"), [(tasks.send_webhooks, 2), (tasks.forget_old_deliveries, 1)], ids=["send", "forget"]
)
def test_an_idle_sweep_only_reads(ann, hook, task, reads):
    hook(ann)
    ann.organize()
    send_due()
    assert [sql.split()[0] for sql in queries(task)] == ["SELECT"] * reads
