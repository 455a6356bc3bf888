from datetime import timedelta

import pytest
from django.db import OperationalError, connection
from django.utils import timezone
from prometheus_client.parser import text_string_to_metric_families

from tournaments import tasks
from vegas.monitoring import heartbeats

TOKEN = "sixteen-or-more-characters"


@pytest.fixture
def scrape(db, client, settings):
    settings.METRICS_TOKEN = TOKEN

    def scrape():
        reply = client.get("/metrics", headers={"Authorization": f"Bearer {TOKEN}", "Host": "web:8000"})
        families = text_string_to_metric_families(reply.content.decode())
        return {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}

    return scrape


def test_without_a_token_set_there_are_no_metrics(client):
    assert client.get("/metrics", headers={"Authorization": "Bearer "}).status_code == 404


@pytest.mark.parametrize("header", ["", "Bearer wrong", "Bearer é", TOKEN])
def test_a_scrape_needs_the_token(scrape, client, header):
    assert client.get("/metrics", headers={"Authorization": header}).status_code == 401


def test_what_a_client_makes_up_adds_no_label(scrape, client):
    client.generic("BREW", "/api/teapot/")
    assert scrape()["vegas_request_seconds_count", "other", "unrouted", "404"] >= 1


def test_the_ages_of_the_queues_and_the_sweep_grow_until_they_run(scrape, wait):
    assert scrape()["vegas_sweep_age_seconds",] == float("inf")
    heartbeats.main_pulse()
    wait(seconds=2)
    tasks.sweep.apply(throw=True)
    wait(seconds=7)
    found = scrape()
    assert (found["vegas_queue_age_seconds", "vegas"], found["vegas_sweep_age_seconds",]) == (9, 7)
    assert found["vegas_queue_age_seconds", "vegas.solver"] == float("inf")


def test_close_lag_runs_from_the_deadline_to_the_close(scrape, wait, ann):
    closes_at = timezone.now() + timedelta(minutes=1)
    tournament = ann.post("/tournaments/", {"name": "Friday", "closes_at": closes_at.isoformat()}, 201)["id"]
    names = ["vegas_tournaments_closing", "vegas_close_lag_seconds", "vegas_slowest_close_seconds"]
    assert [scrape()[name,] for name in names] == [0, 0, 0]
    wait(seconds=72)
    assert [scrape()[name,] for name in names] == [1, 12, 0]
    tasks.close(tournament)
    assert [scrape()[name,] for name in names] == [0, 0, 12]


def test_a_scrape_says_when_the_database_is_down(scrape):
    def lost(*query):
        raise OperationalError

    assert scrape()["vegas_database_up",] == 1
    with connection.execute_wrapper(lost):
        assert scrape()["vegas_database_up",] == 0
