import pytest
from django.db import OperationalError, connection, transaction

from tests.api import sweep
from tests.races import at_once
from vegas.events import readers
from vegas.events.models import Event

pytestmark = pytest.mark.django_db


@pytest.fixture
def heard():
    return []


@pytest.fixture
def reader(heard, monkeypatch):
    def handle(events):
        heard.extend([event.data["number"] for event in events])

    monkeypatch.setattr(readers, "_reader_names", set())
    monkeypatch.setattr(readers, "_READ_AT_ONCE", 3)
    return readers.Reader("test", ["wanted"], handle)


def happen(*numbers, type="wanted"):
    Event.objects.bulk_create(Event(type=type, data={"number": number}) for number in numbers)


def test_a_reader_gets_each_event_of_its_types_once_and_in_order(reader, heard):
    happen(1, 2, 3, 4)
    happen(5, type="other")
    reader.catch_up(60)
    happen(6)
    reader.catch_up(60)
    reader.catch_up(60)
    assert heard == [1, 2, 3, 4, 6]


@pytest.mark.skipif(connection.vendor != "postgresql", reason="needs PostgreSQL: set DATABASE_URL")
@pytest.mark.django_db(transaction=True)
def test_an_event_that_commits_after_a_later_one_is_not_skipped(reader, heard):
    with transaction.atomic():
        happen(1)
        at_once(lambda: happen(2))
        at_once(reader.catch_up)
        assert heard == [2]
    reader.catch_up()
    assert heard == [2, 1]


@pytest.mark.django_db(transaction=True)
def test_readers_and_writers_at_once_miss_and_repeat_nothing(reader, heard):
    def write_and_read(first):
        for number in range(first, first + 10):
            happen(number)
            reader.catch_up()

    at_once(*[lambda first=first: write_and_read(first) for first in (0, 10, 20)])
    reader.catch_up(60)
    assert sorted(heard) == list(range(30))


def test_an_event_that_cannot_be_handled_is_logged_and_holds_up_no_other(reader, heard, caplog):
    happen(1)
    Event.objects.create(type="wanted")
    happen(3)
    reader.catch_up()
    assert heard == [1, 3]
    assert "KeyError" in caplog.text


def test_an_outage_loses_no_event(reader, heard, monkeypatch):
    def lose_the_database(events):
        raise OperationalError

    happen(1)
    with monkeypatch.context() as outage, pytest.raises(OperationalError):  # noqa: PT012
        outage.setattr(reader, "handle", lose_the_database)
        reader.catch_up()
    reader.catch_up()
    assert heard == [1]


def test_old_events_go_once_every_reader_has_read_them(reader, heard, wait):
    slow = readers.Reader("slow", ["wanted"], lambda events: None)
    happen(1, 2, 3)
    reader.catch_up()
    wait(days=2)
    readers.delete_old_events()
    assert Event.objects.count() == 3
    slow.catch_up()
    readers.delete_old_events()
    assert Event.objects.count() == 1
    happen(4)
    reader.catch_up()
    assert heard == [1, 2, 3, 4]


def test_a_move_writes_no_event_and_its_game_one_once_finished(ann):
    game = ann.start(ann.join(ann.organize()))
    ann.finish(ann.move(game, "D"))
    assert list(Event.objects.order_by("pk").values_list("type", flat=True)) == ["tournament.opened", "entry.created"]
    sweep()
    assert Event.objects.filter(type="game.finished").count() == 1
