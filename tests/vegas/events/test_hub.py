"""The hub on an event loop, with a log and a feed that the test fills."""

import asyncio

import pytest
from django.db import OperationalError

from vegas.events import hub
from vegas.events.stream import Message, Subscription, open_streams
from vegas.http.thread_pool import ThreadPool


class Script:
    """Stands in for the poller. Each poll takes the next step: a message for everyone, or an error."""

    interval, behind = 0, False

    def __init__(self):
        self.feed, self.position, self.steps, self.followed = self, 0, [], set()
        self.add, self.remove = self.followed.add, self.followed.remove

    def poll(self):
        step = self.steps.pop(0) if self.steps else None
        if isinstance(step, Exception):
            raise step
        return [], [(step, set(self.followed))] if step else []


@pytest.fixture
def script(monkeypatch):
    script = Script()
    monkeypatch.setattr(hub, "Poller", lambda position: script)
    monkeypatch.setattr(hub, "close_old_connections", lambda: None)
    monkeypatch.setattr(hub, "_OUTAGE_REST_SECONDS", 0)
    return script


def on_a_loop(test):
    """Runs it with a function that opens a stream on a new hub."""

    async def run():
        streams = hub.Hub(ThreadPool(1))

        async def open(after=0):
            gone = asyncio.get_running_loop().create_future()
            chunks = streams.follow(Subscription(opening=b"ready", after=after, owners=["me"]), gone)
            assert await anext(chunks) == b"ready"
            return chunks, gone

        await asyncio.wait_for(test(open), 60)

    asyncio.run(run())


async def until(condition):
    while not condition():
        await asyncio.sleep(0.001)


def test_a_reader_who_falls_behind_is_ended_and_holds_up_nobody(script):
    async def test(open):
        (slow, _), (quick, _) = await open(), await open()
        half = Message(b"x" * (hub.MAX_UNSENT_BYTES // 2))
        for _ in range(3):
            script.steps.append(half)
            assert await anext(quick) == half.text
        assert [chunk async for chunk in slow] == []

    on_a_loop(test)


def test_a_reader_who_has_gone_leaves_nothing_behind_and_the_poller_stops(script):
    async def test(open):
        tasks = asyncio.all_tasks()
        chunks, gone = await open()
        assert open_streams.counts == {"me": 1}
        gone.set_result(None)
        assert [chunk async for chunk in chunks] == []
        await until(lambda: asyncio.all_tasks() == tasks)
        assert (script.followed, open_streams.counts) == (set(), {})

    on_a_loop(test)


def test_a_stream_behind_the_poller_reads_the_log_first_and_one_ahead_of_it_hears_nothing_twice(script, monkeypatch):
    monkeypatch.setattr(hub, "replay", lambda subscription, after, up_to: (b"%d" % (after + 1), after + 1))
    script.position = 2

    async def test(open):
        (behind, _), (ahead, _) = await open(after=0), await open(after=3)
        script.steps += [Message(b"3", 3), Message(b"4", 4)]
        assert await anext(ahead) == b"4"
        assert [await anext(behind) for _ in range(3)] == [b"1", b"2", b"34"]

    on_a_loop(test)


def test_a_stream_outlasts_an_outage_and_is_ended_by_a_fault(script, caplog):
    async def test(open):
        chunks, _ = await open()
        script.steps += [OperationalError(), Message(b"back")]
        assert await anext(chunks) == b"back"
        script.steps.append(KeyError())
        assert [chunk async for chunk in chunks] == []

    on_a_loop(test)
    assert "Polling for events failed" in caplog.text
