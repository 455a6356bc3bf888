"""Idempotency keys, ETags and the headers of every reply, route by route."""

from uuid import uuid4

import pytest
from django.apps import apps
from rest_framework.serializers import Serializer

from tests.contract.replies import operations, parameters_of
from tournaments.models import Ruling
from vegas.accounts.models import Token
from vegas.http.rate_limits import APP_FACTOR
from vegas.partners import keys

pytestmark = pytest.mark.slow


def taking(header):
    return [id for id in operations() if header in parameters_of(id, "header")]


def rows(*but):
    """A repeated sign-in gets a token of its own, since tokens are never stored."""
    return {model: model.objects.count() for model in apps.get_models() if model not in (Token, *but)}


def test_whatever_answers_201_takes_a_key():
    creating = {id for id, (*_, operation) in operations().items() if "201" in operation["responses"]}
    # An app's `user_id` is a key already.
    assert creating - set(taking("Idempotency-Key")) == {"sign_in_app_user"}


def test_a_repeated_key_gets_the_same_reply_and_stores_nothing_more(calls, undone):
    for id in taking("Idempotency-Key"):
        with undone():
            key = str(uuid4())
            first, before = calls[id].send(idempotency_key=key), rows()
            again = calls[id].send(idempotency_key=key)
            assert first.status_code == again.status_code < 300, id
            assert (first.get("Idempotent-Replayed"), again.get("Idempotent-Replayed")) == (None, "true"), id
            assert rows() == before, id
            if first.content:
                assert first.json() | {"token": ""} == again.json() | {"token": ""}, id


def test_a_change_that_takes_no_key_adds_at_most_a_line_of_the_audit_log_when_repeated(calls, undone):
    adding = set()
    for id in {id for id, call in calls.items() if call.method != "GET"} - set(taking("Idempotency-Key")):
        with undone():
            calls[id].send()
            before = rows()
            calls[id].send()
            adding |= {id for model, count in rows(Ruling).items() if count > before[model]}
    # It is meant to send another letter.
    assert adding == {"ask_for_password_reset"}


def test_standings_tournaments_and_the_inbox_have_etags():
    assert {"get_standings", "get_tournament", "list_tournaments", "list_inbox"} <= set(taking("If-None-Match"))


def test_a_304_is_decided_before_anything_is_rendered(calls, monkeypatch):
    tags = {id: calls[id].send()["ETag"] for id in taking("If-None-Match")}
    monkeypatch.delattr(Serializer, "data")
    monkeypatch.delattr(Serializer, "to_representation")
    assert {id: calls[id].send(if_none_match=tag).status_code for id, tag in tags.items()} == dict.fromkeys(tags, 304)


def test_no_change_hides_behind_an_old_etag(calls, undone, wait):
    """After each change that the API offers, a reply that differs has another ETag."""
    reads = {id: calls[id] for id in taking("If-None-Match") if id != "get_schema"}
    reads["final standings"] = calls["get_standings"].but(ids=calls["get_archive"].ids)
    before = {id: read.send() for id, read in reads.items()}
    changes = {id: call for id, call in calls.items() if call.method != "GET"}
    stale = []
    for change, call in changes.items():
        with undone():
            wait(milliseconds=1)
            call.send()
            for id, read in reads.items():
                now = read.send()
                if now.get("ETag") == before[id]["ETag"] and now.json() | {"as_of": 0} != before[id].json() | {
                    "as_of": 0
                }:
                    stale.append((change, id))
    # The tag of stored standings stands for the results, and not for the names beside them.
    assert stale == [("edit_me", "final standings")]


def test_every_reply_has_its_allowance_an_id_and_the_time(calls, undone, throttled):
    wanted = ["RateLimit-Limit", "RateLimit-Remaining", "RateLimit-Reset", "X-Request-ID", "X-Server-Time"]
    for id, call in calls.items():
        with undone():
            response = call.send()
        assert [name for name in wanted if name not in response] == [], id
        as_an_app = call.token.startswith(keys.PREFIX) and id != "sign_in_app_user"
        limit = int(response["RateLimit-Limit"]) // (APP_FACTOR if as_an_app else 1)
        assert f"Rate limit: {limit:,} " in operations()[id][2]["description"], id
