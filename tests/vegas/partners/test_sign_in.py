from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from threading import Barrier

import pytest
from django.db import connection

from tests.api import Player
from tournaments.privacy.deletion import delete_account
from vegas.accounts.models import Token, User
from vegas.exceptions import Problem
from vegas.partners import api, keys, players
from vegas.partners.models import App


def holding(token):
    client = Player()
    client.token = token
    return client


@pytest.fixture
def root(db):
    return User.objects.create_superuser("root")


@pytest.fixture
def app(root):
    return App.objects.create(name="Arcade")


@pytest.fixture
def backend(root, app):
    return holding(keys.issue_key(root, app.pk))


def sign_in(backend, status=200, user_id="42", **body):
    return backend.post("/auth/app/", {"user_id": user_id, **body}, status)


def test_an_apps_user_becomes_a_full_player_with_a_reply_like_registers(backend, anonymous):
    session = sign_in(backend, 201, "zoe@example.org", name=" Zoë ")
    registered = anonymous.post("/auth/register/", {"username": "ann", "password": "correct horse"}, 201)
    assert (session.keys(), session["user"].keys()) == (registered.keys(), registered["user"].keys())
    assert holding(session["token"]).get("/me/") == session["user"]
    assert (session["user"]["name"], session["user"]["guest"]) == ("Zoë", False)
    assert "zoe" not in session["user"]["username"]
    assert not User.objects.get(pk=session["user"]["id"]).has_usable_password()


def test_the_same_id_gives_the_same_player_whose_name_changes_only_when_given(backend):
    first = sign_in(backend, 201, name="Zoe")["user"]
    assert sign_in(backend)["user"] == first
    assert sign_in(backend, name="Zed")["user"] == {**first, "name": "Zed"}


def test_no_id_reaches_another_user_another_app_or_an_ordinary_account(backend, root, ann):
    other = holding(keys.issue_key(root, App.objects.create(name="Other").pk))
    ids = ["a", "A", "a ", "é", "e\u0301", "ann", ann.id]
    reached = {sign_in(caller, 201, id)["user"]["id"] for caller in (backend, other) for id in ids}
    assert len(reached - {ann.id}) == 2 * len(ids)


@pytest.mark.parametrize("change", [{"is_active": False}, {"is_staff": True}, {"is_superuser": True}])
def test_a_key_does_not_sign_in_a_deactivated_player_or_staff(backend, change):
    User.objects.filter(pk=sign_in(backend, 201)["user"]["id"]).update(**change)
    assert sign_in(backend, 403)["code"] == "forbidden"


def test_an_id_whose_account_was_deleted_starts_afresh(backend):
    first = sign_in(backend, 201)["user"]["id"]
    delete_account(User.objects.get(pk=first))
    assert sign_in(backend, 201)["user"]["id"] != first


def test_a_new_key_stops_the_old_one_and_keeps_the_players(backend, root, app):
    before = sign_in(backend, 201)
    renewed = holding(keys.issue_key(root, app.pk))
    sign_in(backend, 401)
    assert sign_in(renewed)["user"] == holding(before["token"]).get("/me/") == before["user"]


def test_revoking_stops_the_key_and_its_tokens_until_a_new_one_is_issued(backend, root, app, ann):
    before = sign_in(backend, 201)
    admitted = keys.app_with_key(backend.token)
    keys.revoke_key(root, app.pk)
    sign_in(backend, 401)
    with pytest.raises(Problem, match="not revoked"):
        players.sign_in(admitted, "42")
    holding(before["token"]).get("/me/", 401)
    ann.get("/me/")
    assert sign_in(holding(keys.issue_key(root, app.pk)))["user"] == before["user"]


def test_keys_and_tokens_do_not_stand_in_for_each_other(backend, ann, anonymous):
    backend.get("/me/", 401)
    assert {sign_in(caller, 401)["code"] for caller in (ann, anonymous, holding("é"))} == {"unauthenticated"}


@pytest.mark.parametrize("user_id", ["", 42, None, "a" * 256, "a\0"], ids=["empty", "number", "null", "long", "NUL"])
def test_a_bad_id_is_refused_by_name(backend, user_id):
    assert list(sign_in(backend, 400, user_id)["errors"]) == ["user_id"]


def test_each_app_has_its_own_rate(backend, root, throttled, monkeypatch):
    monkeypatch.setattr(api, "APP_SIGN_INS", replace(api.APP_SIGN_INS, limit=2))
    replies = [backend.send("POST", "/auth/app/", {"user_id": str(id)}) for id in range(3)]
    assert [(r.status_code, r["RateLimit-Remaining"]) for r in replies] == [(201, "1"), (201, "0"), (429, "0")]
    sign_in(holding(keys.issue_key(root, App.objects.create(name="Other").pk)), 201)


def test_the_oldest_tokens_make_way(backend, monkeypatch):
    monkeypatch.setattr(players, "MAX_TOKENS", 2)
    tokens = [sign_in(backend, status)["token"] for status in (201, 200, 200)]
    assert [holding(token).send("GET", "/me/").status_code for token in tokens] == [401, 200, 200]


@pytest.mark.django_db(transaction=True)
def test_racing_requests_make_one_player(backend):
    together = Barrier(6)

    def race(_):
        together.wait()
        reply = holding(backend.token).send("POST", "/auth/app/", {"user_id": "42"})
        connection.close()
        return reply

    with ThreadPoolExecutor(6) as threads:
        replies = list(threads.map(race, range(6)))
    assert sorted(reply.status_code for reply in replies) == [200] * 5 + [201]
    assert len({reply.json()["user"]["id"] for reply in replies}) == 1
    assert (User.objects.exclude(username="root").count(), Token.objects.count()) == (1, 6)
