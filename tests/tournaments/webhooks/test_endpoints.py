import pytest

from tests.api import Player, later
from tests.tournaments.webhooks.hooks import at, log, queries, stored
from tournaments.webhooks.endpoints import MAX_ENDPOINTS
from tournaments.webhooks.models import Delivery, Endpoint, WebhookEvent


def test_the_secret_is_shown_only_when_it_is_made(ann, hook):
    made = hook(ann)
    assert made.pop("secret").startswith("whsec_")
    assert (made["events"], made["enabled"], made["tournament"]) == (WebhookEvent.values, True, None)
    assert ann.get(at(made)) == ann.patch(at(made), {}) == made
    assert list(ann.pages("/webhooks/")) == [made]


def test_a_change_keeps_what_it_does_not_name(ann, hook, receiver):
    endpoint = hook(ann, events=["game.finished", "tournament.opened", "game.finished"])
    changed = ann.patch(at(endpoint), {"url": f"{receiver.url}/new"})
    assert (changed["url"], changed["events"]) == (f"{receiver.url}/new", ["tournament.opened", "game.finished"])
    assert ann.patch(at(endpoint), {"enabled": False})["disabled_reason"] == "Its owner turned it off."
    assert ann.patch(at(endpoint), {"enabled": True}) == changed


def test_deleting_an_endpoint_takes_its_deliveries(ann, hook):
    gone, kept = hook(ann), hook(ann)
    ann.organize()
    ann.delete(at(gone))
    ann.get(at(gone), 404)
    assert [str(delivery.endpoint_id) for delivery in stored()] == [kept["id"]]


def test_nobody_else_reaches_an_endpoint(ann, bob, root, anonymous, hook):
    endpoint = hook(ann)
    ann.organize()
    resend = f"deliveries/{log(ann, endpoint)[0]['id']}/resend/"
    routes = [("GET", ""), ("PATCH", ""), ("DELETE", ""), ("POST", "secret/"), ("GET", "deliveries/"), ("POST", resend)]
    for other, status in ((bob, 404), (root, 404), (anonymous, 401)):
        assert {other.send(method, at(endpoint, rest)).status_code for method, rest in routes} == {status}
    assert list(root.pages("/webhooks/")) == []
    root.post(at(hook(root), resend), status=404)


def test_a_scope_must_be_the_callers_to_hear(ann, bob, root, receiver):
    public, private = ann.organize(visibility="public"), ann.organize()
    bob.post("/webhooks/", {"url": receiver.url, "tournament": public["id"]}, 403)
    bob.post("/webhooks/", {"url": receiver.url, "tournament": private["id"]}, 404)
    bob.post("/webhooks/", {"url": receiver.url, "whole_server": True}, 403)
    root.post("/webhooks/", {"url": receiver.url, "whole_server": True, "tournament": public["id"]}, 400)
    assert Player("gus", is_guest=True).post("/webhooks/", {"url": receiver.url}, 403)["code"] == "guests_refused"


def test_an_account_has_only_so_many_endpoints(ann, hook, receiver):
    for _ in range(MAX_ENDPOINTS):
        hook(ann)
    assert str(MAX_ENDPOINTS) in ann.post("/webhooks/", {"url": receiver.url}, 409)["detail"]


@pytest.mark.parametrize(
    "url",
    [
        "receiver.test/hooks",
        "ftp://receiver.test/",
        "https://",
        "https://me:pw@receiver.test/",
        "https://receiver.test:0/",
        "https://receiver.test:99999/",
        "https://receiver..test/",
        "https://receiver.test\\x/",
        "https://[receiver.test/",
        "https://receiver.test/a b",
        "https://receiver.test/\r\nX:y",
        "https://receiver.test/" + "a" * 2000,
        "http://127.0.0.1/",
        "http://LOCALHOST/",
        "http://[::ffff:127.0.0.1]/",
        7,
    ],
    ids=lambda url: str(url)[:40],
)
def test_a_url_that_could_never_work_is_refused_at_once(ann, url):
    endpoint = ann.post("/webhooks/", {"url": "https://receiver.test/"}, 201)
    assert list(ann.post("/webhooks/", {"url": url}, 400)["errors"]) == ["url"]
    assert list(ann.patch(at(endpoint), {"url": url}, 400)["errors"]) == ["url"]


@pytest.mark.parametrize("events", [[], ["game.started"], "game.finished", None])
def test_events_must_be_a_list_of_known_ones(ann, receiver, events):
    assert list(ann.post("/webhooks/", {"url": receiver.url, "events": events}, 400)["errors"]) == ["events"]


@pytest.mark.slow
def test_lists_cost_the_same_at_3_rows_and_at_300(ann, hook):
    event, endpoint = ann.organize(), hook(ann)
    row = {"endpoint_id": endpoint["id"], "tournament_id": event["id"], "body": "{}"}
    row |= {"status": "failed", "done_at": later()}
    costs = []
    for more in (3, 297):
        Endpoint.objects.bulk_create(Endpoint(owner=ann.user, url=endpoint["url"]) for _ in range(more))
        stored().bulk_create(Delivery(event=WebhookEvent.OPENED, **row) for _ in range(more))
        costs.append(len(queries(lambda: (ann.get("/webhooks/?limit=200"), ann.get(at(endpoint, "deliveries/"))))))
    assert costs[0] == costs[1]
    assert len({row["id"] for row in ann.pages(at(endpoint, "deliveries/?status=failed"))}) == 300
    assert ann.get(at(endpoint, "deliveries/?status=pending"))["results"] == []
