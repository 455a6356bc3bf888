from uuid import uuid4

import pytest

from games.models import Game
from tests.api import url
from tests.races import at_once
from vegas.http import rate_limits
from vegas.models import StoredReply
from vegas.tasks import forget_expired


def test_a_repeated_key_gets_the_first_reply_and_creates_nothing(ann):
    first = ann.post("/games/", status=201, idempotency_key="one")
    again = ann.send("POST", "/games", idempotency_key="one")
    assert (again.status_code, again.json(), again["Idempotent-Replayed"]) == (201, first, "true")
    assert Game.objects.count() == 1


def test_a_key_is_each_players_own(ann, bob):
    games = [player.post("/games/", status=201, idempotency_key="one") for player in (ann, bob)]
    assert games[0]["id"] != games[1]["id"]


def test_a_key_cannot_serve_two_different_requests(ann):
    ann.post("/games/", status=201, idempotency_key="one")
    assert ann.post("/games/", {"rules": "vegas3"}, 409, idempotency_key="one")["code"] == "key_reused"


def test_a_refusal_does_not_use_up_its_key(ann):
    ann.post("/games/", {"rules": "vgas"}, 400, idempotency_key="one")
    ann.post("/games/", {"rules": "vegas"}, 201, idempotency_key="one")


def test_a_key_is_forgotten_after_a_day(ann, wait):
    ann.post("/games/", status=201, idempotency_key="one")
    wait(hours=25)
    forget_expired()
    assert not StoredReply.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_one_key_sent_ten_times_at_once_creates_once(ann):
    games = at_once(*[lambda: ann.post("/games/", status=201, idempotency_key="one")] * 10)
    assert len({game["id"] for game in games}) == Game.objects.count() == 1


def test_a_repeated_sign_up_finds_the_same_account_and_stores_no_token(anonymous):
    key = str(uuid4())
    first, again = (anonymous.post("/auth/guest/", {"name": "Zoë"}, 201, idempotency_key=key) for _ in range(2))
    assert first["user"] == again["user"]
    assert anonymous.get("/me/", authorization=f"Bearer {again['token']}")["name"] == "Zoë"
    assert "vegas_" not in StoredReply.objects.get().body


def test_a_guessable_key_cannot_sign_anyone_up(anonymous):
    assert "Idempotency-Key" in anonymous.post("/auth/guest/", {"name": "Zoë"}, 400, idempotency_key="1")["errors"]


def test_a_key_does_not_hide_a_wrong_code_from_its_limit(ann, throttled, monkeypatch):
    monkeypatch.setattr(rate_limits, "WRONG_CODES", rate_limits.Rate("wrong codes", 2, 60))
    statuses = [ann.send("POST", f"/invites/{n}/", idempotency_key=str(n)).status_code for n in range(3)]
    assert statuses == [404, 404, 429]


@pytest.mark.parametrize("rest", ["", "standings/", None])
def test_an_unchanged_reply_is_304_until_it_changes(ann, bob, wait, rest):
    event = ann.organize()
    path = "/tournaments/" if rest is None else url(event, rest)
    tag = ann.send("GET", path)["ETag"]
    assert ann.get(path, 304, if_none_match=tag) is None
    bob.play(event)
    assert ann.send("GET", path, if_none_match=tag)["ETag"] != tag


def test_a_tournaments_tag_changes_as_the_clock_passes_its_deadline(ann, wait):
    path = url(ann.organize())
    tag = ann.send("GET", path)["ETag"]
    wait(hours=1)
    assert ann.get(path, if_none_match=tag)["status"] == "closing"


def test_a_new_name_reaches_final_standings_within_an_hour(ann, bob, wait):
    event = ann.organize()
    bob.play(event)
    ann.close(event)
    tag = ann.send("GET", url(event, "standings/"))["ETag"]
    bob.patch("/me/", {"name": "Robert"})
    wait(hours=1)
    assert ann.get(url(event, "standings/"), if_none_match=tag)["results"][0]["player"]["name"] == "Robert"


def test_every_reply_has_a_request_id_and_the_servers_time(anonymous):
    assert anonymous.send("GET", "/nowhere/", x_request_id="trace-7")["X-Request-ID"] == "trace-7"
    response = anonymous.send("GET", "/tournaments/", x_request_id="<script>")
    assert response["X-Request-ID"].isalnum()
    assert response["X-Server-Time"].endswith("Z")
