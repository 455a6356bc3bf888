import io
import json
import logging
from contextlib import contextmanager

import pytest
from django.db import IntegrityError, transaction

from vegas.accounts.models import User
from vegas.celery import app
from vegas.config.logging import JsonFormatter, TextFormatter

SECRET = "hunter2"
logger = logging.getLogger("vegas.test")


@contextmanager
def logged(formatter):
    handler = logging.StreamHandler(io.StringIO())
    handler.setFormatter(formatter)
    logging.root.addHandler(handler)
    try:
        yield handler.stream
    finally:
        logging.root.removeHandler(handler)


@pytest.fixture(params=[JsonFormatter, TextFormatter])
def log(request):
    with logged(request.param()) as stream:
        yield stream
    assert SECRET not in stream.getvalue()


def leak():
    try:
        {}[SECRET]
    except KeyError as error:
        raise ValueError(SECRET) from error


def test_an_exception_and_its_cause_are_logged_by_type_and_place(log):
    try:
        leak()
    except ValueError as error:
        logger.exception("It failed with %r", error)
    assert all(part in log.getvalue() for part in ("It failed with 'ValueError'", "KeyError", "in leak"))


def test_a_database_error_names_its_constraint_and_not_its_row(log, db):
    User.objects.create_user(SECRET)
    with pytest.raises(IntegrityError) as raised, transaction.atomic():
        User.objects.create_user(SECRET)
    logger.error("It failed", exc_info=raised.value)
    assert "SQLITE_CONSTRAINT_UNIQUE" in log.getvalue() or "UniqueViolation: accounts_user_username" in log.getvalue()


def test_a_failed_task_is_logged_without_its_message(log):
    assert app.task(leak, name="leaky", shared=False).apply().failed()
    assert "Task leaky raised unexpected" in log.getvalue()


def test_credentials_in_a_url_or_header_are_masked(log):
    logger.error("Lost %s with %s", f"redis://me:{SECRET}@cache/0", f"Bearer {SECRET}")
    assert "Lost redis://***@cache/0 with Bearer ***" in log.getvalue()


def test_a_request_is_logged_by_its_route_and_id(client, caplog):
    caplog.set_level(logging.WARNING, "django")
    game = "00000000-0000-4000-8000-000000000000"
    with logged(JsonFormatter()) as stream:
        client.post(f"/api/v1/games/{game}/moves/?code={SECRET}", headers={"X-Request-ID": "mine"})
        client.get(f"/api/nowhere/{SECRET}/")
    refused, unrouted = map(json.loads, stream.getvalue().splitlines())
    assert refused["message"] == "POST /api/v1/games/<uuid:game_id>/moves/ answered 401"
    assert (refused["request_id"], refused["level"]) == ("mine", "warning")
    assert unrouted["message"] == "GET unrouted answered 404"


def test_the_debug_level_keeps_messages():
    with logged(JsonFormatter(discreet=False)) as stream:
        logger.error("It failed", exc_info=ValueError(SECRET))
    assert SECRET in json.loads(stream.getvalue())["exception"]
