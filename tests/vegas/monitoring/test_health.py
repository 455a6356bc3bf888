import pytest
from django.db import OperationalError, connection
from django.db.migrations.recorder import MigrationRecorder

from vegas.http import load_shedding
from vegas.monitoring import health

pytestmark = pytest.mark.django_db


def lost(*query):
    raise OperationalError


@pytest.mark.parametrize("path", ["/healthz", "/healthz/", "/livez"])
def test_a_probe_is_answered_under_any_host_and_without_https(client, settings, path):
    settings.SECURE_SSL_REDIRECT = True
    assert client.get(path, headers={"Host": "pod-7:8000"}).json() == {"status": "ok"}


def test_without_its_database_a_process_is_live_but_not_ready(client):
    with connection.execute_wrapper(lost):
        assert client.get("/livez").status_code == 200
        reply = client.get("/healthz")
    assert (reply.status_code, reply["Retry-After"]) == (503, "2")


def test_it_is_not_ready_until_migrated(client, monkeypatch):
    monkeypatch.setattr(health, "_migrated", False)
    MigrationRecorder(connection).record_unapplied("sessions", "0001_initial")
    assert "vegas migrate" in client.get("/healthz").json()["detail"]


def test_a_page_outside_the_api_answers_503_too(client):
    with connection.execute_wrapper(lost):
        reply = client.post("/admin/login/", {"username": "admin", "password": "anything"})
    assert (reply.status_code, reply["Retry-After"]) == (503, "2")


def test_after_a_slow_503_the_next_request_does_not_wait_for_the_database(client, monkeypatch):
    now = [0.0]
    monkeypatch.setattr(load_shedding, "time", type("Clock", (), {"monotonic": lambda: now[0]}))

    def time_out(*query):
        now[0] += 2
        lost()

    def status():
        return client.get("/api/v1/me/", headers={"Authorization": "Bearer unknown"}).status_code

    with connection.execute_wrapper(time_out):
        assert (status(), status(), now[0]) == (503, 503, 2)
    now[0] += 1
    assert status() == 401
