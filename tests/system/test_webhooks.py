from datetime import UTC, datetime, timedelta

import pytest
from standardwebhooks import Webhook

from tests.system.client import wait_until
from tests.system.servers import POSTGRES_URL, Server
from tests.tournaments.webhooks.receivers import Receiver, answering, hanging


@pytest.fixture(scope="module")
def sender():
    env = {"VEGAS_WEBHOOKS_ALLOW_PRIVATE": "on", "VEGAS_DAILY_DEAL": "off"}
    with Server(postgres=bool(POSTGRES_URL), env=env) as server:
        yield server


@pytest.fixture
def receiver():
    with Receiver() as receiver:
        yield receiver


def organize(player):
    closes_at = (datetime.now(UTC) + timedelta(hours=1)).isoformat()
    return player.post("/tournaments/", {"name": "Friday", "closes_at": closes_at}, expect=201).json


def listen(player, url):
    return player.post("/webhooks/", {"url": url}, expect=201).json


def log(player, endpoint):
    return player.get(f"/webhooks/{endpoint['id']}/deliveries/")["results"]


def test_a_whole_tournament_reaches_one_receiver_while_another_hangs(sender, receiver):
    ann = sender.player()
    receiver.answers["/slow"] = hanging
    slow, quick = listen(ann, f"{receiver.url}/slow"), listen(ann, f"{receiver.url}/quick")
    event = organize(ann)
    wait_until(lambda: receiver.at("/slow"))
    path = f"/tournaments/{event['id']}"
    ann.post(f"{path}/entries/", expect=201)
    ann.post(f"/games/{ann.post(f'{path}/deals/1/games/')['id']}/finish/", expect=200)
    ann.post(f"{path}/close/", expect=202)

    wait_until(lambda: len(receiver.at("/quick")) == 4)
    told = {Webhook(quick["secret"]).verify(r.body, r.headers)["type"] for r in receiver.at("/quick")}
    assert told == {"tournament.opened", "entry.created", "game.finished", "tournament.closed"}
    assert [row["status"] for row in log(ann, slow)] == ["pending"] * 4
    ann.send("DELETE", f"/webhooks/{slow['id']}/", expect=204)


def test_a_delivery_on_its_way_when_the_worker_dies_is_sent_again(sender, receiver):
    ann = sender.player()
    receiver.answers["/"] = hanging
    endpoint = listen(ann, receiver.url)
    organize(ann)
    wait_until(lambda: receiver.received)
    receiver.answers["/"] = answering(204)
    worker = sender.role("worker")
    for process in (*worker.children(recursive=True), worker):
        process.kill()

    wait_until(lambda: log(ann, endpoint)[0]["status"] == "delivered")
    ids = [request.headers["webhook-id"] for request in receiver.received]
    assert (len(ids) > 1, set(ids)) == (True, {log(ann, endpoint)[0]["id"]})
