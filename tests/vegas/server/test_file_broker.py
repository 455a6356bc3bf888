import errno
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest
from celery import Celery
from kombu import Connection

from vegas.server.file_broker import Channel, Transport


@pytest.fixture
def queue(tmp_path):
    @contextmanager
    def queue(name="jobs"):
        with Connection("localhost", transport=Transport, transport_options={"folder": tmp_path}) as connection:
            yield connection.SimpleQueue(name, no_ack=True)

    return queue


def drain(jobs):
    taken = []
    while message := jobs.queue.get(no_ack=True):
        taken.append(message.payload)
    return taken


def test_messages_wait_in_order_in_their_own_queue(queue, tmp_path):
    with queue() as jobs, queue("jobs.slow") as slow:
        for number in range(5):
            jobs.put({"number": number})
        slow.put({"other": True})
    with queue() as jobs, queue("jobs.slow") as slow:
        assert drain(jobs) == [{"number": number} for number in range(5)]
        assert drain(slow) == [{"other": True}]
    assert not [path for path in tmp_path.rglob("*") if path.is_file()]


def test_racing_workers_take_each_message_whole_and_once(queue):
    def send_and_take(worker):
        taken = []
        with queue() as jobs:
            for number in range(50):
                jobs.put([worker, number, "x" * 20_000])
                taken += drain(jobs)
        return taken

    with ThreadPoolExecutor(4) as pool:
        taken = [message[:2] for messages in pool.map(send_and_take, range(4)) for message in messages]
    assert sorted(taken) == [[worker, number] for worker in range(4) for number in range(50)]


def test_a_file_emptied_by_a_power_cut_is_dropped(queue, tmp_path):
    with queue() as jobs:
        jobs.put([1])
        (tmp_path / "jobs" / "0.json").touch()
        assert drain(jobs) == [[1]]


def test_a_full_disk_leaves_no_half_message(queue, tmp_path, monkeypatch):
    def write_half(path, text, encoding):
        path.write_bytes(text[:10].encode())
        raise OSError(errno.ENOSPC, "No space left on device")

    with queue() as jobs:
        monkeypatch.setattr(Path, "write_text", write_half)
        with pytest.raises(Exception, match="No space left"):
            jobs.put([1])
    assert not list((tmp_path / "jobs").iterdir())


def test_beat_without_a_worker_leaves_one_message_for_each_task(tmp_path):
    app = Celery(broker="localhost", set_as_current=False)
    app.conf.update(
        broker_transport="vegas.server.file_broker:Transport", broker_transport_options={"folder": tmp_path}
    )
    with app.connection_for_write(transport=Transport) as connection:
        for _ in range(20):
            for name, arguments in (("sweep", []), ("close", ["one"]), ("close", ["two"])):
                app.send_task(name, arguments, expires=10, connection=connection)
    assert len(list(tmp_path.rglob("*.json"))) == 3


def test_draining_a_backlog_lists_its_folder_once_and_not_for_each_message(queue, monkeypatch):
    listings, list_folder = [], Channel._messages
    with queue() as jobs:
        for number in range(100):
            jobs.put([number])
        monkeypatch.setattr(Channel, "_messages", lambda *arguments: listings.append(1) or list_folder(*arguments))
        assert drain(jobs) == [[number] for number in range(100)]
    assert len(listings) == 2  # and once more to find it empty
