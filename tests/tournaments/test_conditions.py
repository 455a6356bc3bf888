"""Beat sends a sweep only while its condition holds, so each must hold whenever the sweep has work."""

from datetime import timedelta

import pytest
from django.apps import apps
from django.db import models, transaction
from django.utils import timezone

from games.analysis.models import JOBS
from games.klondike import VEGAS
from tests.api import later
from tests.tournaments.competitions.helpers import Cup
from tests.tournaments.series.helpers import start
from tournaments.competitions.models import Competition
from tournaments.models import Tournament
from tournaments.series.models import SeasonTable
from tournaments.standings.tables import SMALL
from tournaments.webhooks.models import Endpoint
from vegas.accounts.models import Suspension
from vegas.celery import app
from vegas.db.jobs import Job
from vegas.events.log import number_new_events
from vegas.events.models import Event
from vegas.server.scheduler import tasks_with_work

READERS = {"advance_competitions", "tell_players", "rate_events", "send_webhooks"}
SWEEP_OF_JOB = {job.__name__: "solve_owed" for job in JOBS} | {
    "Announcement": "tell_players",
    "Chunk": "resume_verifications",
    "Delivery": "send_webhooks",
    "FreeSeat": "play_for_the_house",
    "HouseGame": "play_for_the_house",
    "LinkMail": "mail_links",
    "NoticeJob": "tell_players",
    "NoticeMail": "mail_notices",
    "OwedMail": "send_mail",
    "RatedTournament": "rate_events",
}


@pytest.fixture(autouse=True)
def _every_task(db, wait):
    app.loader.import_default_modules()
    wait(hours=36 - timezone.now().hour)  # to midday, far from the daily deal's own deadline


def wanted():
    return {name.rpartition(".")[2] for name in tasks_with_work()}


def run_wanted():
    for name in tasks_with_work():
        if not name.endswith("solve_owed"):
            app.tasks[name]()


def any_row(model):
    """With whatever values its columns will take. Its foreign keys lead nowhere, so it must be rolled back."""
    values = {"DateTimeField": timezone.now(), "BooleanField": False, "JSONField": {}}
    row = model()
    for field in model._meta.fields:
        if type(field).__name__ == "RulesField":
            setattr(row, field.attname, VEGAS)
        elif getattr(row, field.attname) is None and not field.null and not isinstance(field, models.AutoField):
            setattr(row, field.attname, values.get(field.get_internal_type(), 1))
    return model.objects.bulk_create([row])[0]


def test_a_new_server_wants_only_its_daily_deal_and_then_comes_to_rest():
    assert wanted() == {"open_occurrences"}
    for _ in range(4):
        run_wanted()
    assert wanted() <= {"solve_owed"}


@pytest.mark.parametrize("model", [model for model in apps.get_models() if issubclass(model, Job)])
def test_every_kind_of_job_wakes_its_sweep(model):
    sweep = SWEEP_OF_JOB[model.__name__]
    assert sweep not in wanted()
    with transaction.atomic():
        job = any_row(model)
        if hasattr(job, "endpoint_id"):
            Endpoint.objects.filter(pk=any_row(Endpoint).pk).update(id=job.endpoint_id)
        assert sweep in wanted()
        transaction.set_rollback(True)


def test_an_event_wakes_every_reader_until_it_has_read_it():
    for _ in range(2):
        Event.objects.create(type="of no interest")
        assert wanted() >= READERS
        number_new_events()
        assert wanted() >= READERS
        for name in tasks_with_work():
            if name.rpartition(".")[2] in READERS:
                app.tasks[name]()
        assert not wanted() & READERS


def test_a_tournament_wakes_each_sweep_at_its_moment(ann, bob, wait):
    event = ann.organize(opens_at=later(minutes=1), time_limit=60)
    bob.join(event)
    assert "sweep" not in wanted()
    wait(minutes=1)
    assert "sweep" in wanted()
    run_wanted()
    bob.start(event)
    assert not wanted() & {"sweep", "finish_overdue_games", "close_due"}
    wait(minutes=1)
    assert "finish_overdue_games" in wanted()
    run_wanted()
    assert "sweep" in wanted()
    run_wanted()
    wait(minutes=58)
    assert "close_due" in wanted()
    run_wanted()
    assert "close_due" not in wanted()
    assert ann.get(f"/tournaments/{event['id']}/")["status"] == "closed"


@pytest.mark.parametrize(
    ("sweep", "change"),
    [
        ("sweep", {"may_be_done": True}),
        ("sweep", {"state": "preparing"}),
        ("sweep", {"remind_at": models.F("opens_at")}),
        ("refresh_standings", {"entrant_count": SMALL + 1}),
        ("check_fair_play", {"state": "closed", "closed_at": models.F("opens_at"), "flags_checked": False}),
    ],
)
def test_a_tournament_that_needs_a_sweep_wakes_it(ann, sweep, change):
    ann.organize()
    assert sweep not in wanted()
    Tournament.objects.update(**change)
    assert sweep in wanted()


def test_a_series_wakes_its_sweeps(ann, wait):
    for _ in range(2):
        run_wanted()
    assert not wanted() & {"open_occurrences", "refresh_large_seasons"}
    series = start(ann, schedule="FREQ=DAILY")
    wait(days=1)
    assert "open_occurrences" in wanted()
    SeasonTable.objects.filter(series=series["id"]).update(large=True)
    assert "refresh_large_seasons" in wanted()


def test_a_competition_wakes_its_sweep_when_it_is_due(wait):
    Cup(start=False)
    for _ in range(2):
        run_wanted()
    Competition.objects.update(due_at=timezone.now() + timedelta(seconds=5))
    assert "advance_competitions" not in wanted()
    wait(seconds=5)
    assert "advance_competitions" in wanted()


def test_a_suspension_wakes_its_sweep_when_it_ends(ann, wait):
    Suspension.objects.create(player=ann.user, until=timezone.now() + timedelta(days=1))
    assert "lift_suspensions" not in wanted()
    wait(days=1)
    assert "lift_suspensions" in wanted()
