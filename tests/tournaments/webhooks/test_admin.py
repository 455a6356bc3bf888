import re

import pytest
from django.test import Client

from tests.api import FIRST, LINES, Player, sweep
from tests.tournaments.webhooks.hooks import at, log, queries, send_due, stored
from tests.tournaments.webhooks.receivers import answering
from tournaments.webhooks.models import Endpoint

ENDPOINTS, DELIVERIES = "/admin/webhooks/endpoint/", "/admin/webhooks/delivery/"


def browser(player):
    client = Client()
    client.force_login(player.user)
    return client


@pytest.fixture
def sam(db):
    return Player("sam", is_staff=True)


def secrets_on(page):
    return re.findall(r"whsec_[\w+/=]+", page.text)


def test_staff_make_change_rotate_and_delete_their_own_endpoint(sam, receiver):
    admin, event = browser(sam), sam.organize()
    assert "whole_server" not in admin.get(f"{ENDPOINTS}add/").text
    form = {"url": receiver.url, "events": ["entry.created"]}
    made = admin.post(f"{ENDPOINTS}add/", {**form, "tournament": event["id"], "whole_server": "on"})
    endpoint = Endpoint.objects.get(owner=sam.user, tournament=event["id"], whole_server=False)
    assert secrets_on(made) == [endpoint.secret]
    page = f"{ENDPOINTS}{endpoint.pk}/"
    assert secrets_on(admin.get(f"{page}change/")) == []

    rotated = admin.post(ENDPOINTS, {"action": "rotate_secret", "_selected_action": endpoint.pk})
    assert secrets_on(rotated) == [Endpoint.objects.get(old_secret=endpoint.secret).secret]
    sam.join(event)
    admin.post(f"{page}change/", {**form, "events": ["game.finished"]})
    assert list(Endpoint.objects.values_list("events", "enabled")) == [(["game.finished"], False)]
    assert stored().get().status == "failed"
    admin.post(f"{page}delete/", {"post": "yes"})
    assert (Endpoint.objects.count(), stored().count()) == (0, 0)


def test_a_refusal_shows_on_the_form(sam, ann):
    form = {"url": "http://127.0.0.1/", "events": ["entry.created"], "tournament": ann.organize()["id"]}
    errors = browser(sam).post(f"{ENDPOINTS}add/", form).context["adminform"].form.errors
    assert (sorted(errors), Endpoint.objects.count()) == (["tournament", "url"], 0)


def test_staff_see_and_resend_only_their_own(sam, ann, hook, receiver):
    mine, others = hook(sam), hook(ann)
    receiver.answers["/"] = answering(200, b"<script>alert(1)</script>")
    sam.organize(name="<i>Mine</i>")
    ann.organize()
    send_due()
    admin, [own], [foreign] = browser(sam), log(sam, mine), log(ann, others)
    for path, shown, hidden in ((ENDPOINTS, mine, others), (DELIVERIES, own, foreign)):
        assert [str(row.pk) for row in admin.get(path).context["cl"].result_list] == [shown["id"]]
        assert admin.get(f"{path}{hidden['id']}/change/").status_code == 302
    assert own["id"] in admin.get(f"{DELIVERIES}?endpoint={mine['id']}").text
    page = admin.get(f"{DELIVERIES}{own['id']}/change/").text
    assert ("&lt;script&gt;alert" in page, "<script>alert" in page, "<i>Mine" in page) == (True, False, False)
    admin.post(DELIVERIES, {"action": "resend", "_selected_action": [own["id"], foreign["id"]]})
    assert (log(sam, mine)[0]["status"], log(ann, others)[0]["status"]) == ("pending", "delivered")


def test_a_superuser_can_stop_anothers_endpoint_but_not_read_or_divert_it(root, ann, bob, hook, receiver):
    endpoint, admin = hook(ann, "/private-path"), browser(root)
    bob.play(ann.organize(deals=[FIRST]), LINES[3])
    sweep()
    page = admin.get(f"{DELIVERIES}{log(ann, endpoint, 'game.finished')[0]['id']}/change/").text
    assert ("Game finished" in page, "deal_number" in page) == (True, False)
    assert "private-path" not in admin.get(f"{ENDPOINTS}{endpoint['id']}/change/").text
    assert secrets_on(admin.post(ENDPOINTS, {"action": "rotate_secret", "_selected_action": endpoint["id"]})) == []
    admin.post(f"{ENDPOINTS}{endpoint['id']}/change/", {"url": f"{receiver.url}/mine", "events": ["game.finished"]})
    after = ann.get(at(endpoint))
    assert (after["url"], after["disabled_reason"]) == (endpoint["url"], "A superuser turned it off.")


def test_a_list_cannot_be_filtered_by_what_it_hides(root):
    admin = browser(root)
    hidden = [f"{DELIVERIES}?body__contains=37", f"{ENDPOINTS}?secret__gt=w", f"{ENDPOINTS}?url__contains=a"]
    assert [admin.get(path).status_code for path in hidden] == [400] * 3
    assert admin.get(f"{DELIVERIES}?status__exact=failed&event__exact=game.finished").status_code == 200


def test_the_lists_cost_the_same_however_long(root, hook):
    admin, costs = browser(root), []
    for _ in range(3):
        hook(root, tournament=root.organize()["id"])
        hook(root)
        root.organize()
        costs.append(len(queries(lambda: (admin.get(ENDPOINTS), admin.get(DELIVERIES)))))
    assert costs[1] == costs[2]
