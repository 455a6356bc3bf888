"""Streams without a server: each is opened by a real request, and served by the real poller."""

import pytest

from tests.system.streams import events_in
from vegas.events.hub import Poller
from vegas.events.log import last_position, number_new_events


def read(text):
    return list(events_in(text.splitlines(keepends=True)))


def replayed(player, after, query=""):
    """What a stream that resumes is told after `ready`."""
    number_new_events()
    response = player.send("GET", f"/events/{query}", last_event_id=str(after))
    ready, *rest = read(response.getvalue())
    assert ready == {"type": "ready"}
    return rest


def types(events):
    return [event["type"] for event in events]


class Room:
    """One web process's streams."""

    def __init__(self):
        self.poller, self.unread, self.ended = None, {}, set()

    def listen(self, player, *tournaments):
        return self.add(player.send("GET", "/events/?" + "&".join(f"tournament={t['id']}" for t in tournaments)))

    def add(self, response):
        assert response.status_code == 200
        return self.follow(response.subscription)

    def follow(self, subscription):
        self.poller = self.poller or Poller(last_position())
        self.poller.feed.add(subscription)
        self.unread[subscription] = []
        return subscription

    def poll(self):
        revoked, deliveries = self.poller.poll()
        self.ended.update(revoked)
        for message, receivers in deliveries:
            for subscription in receivers:
                self.unread[subscription] += read(message.text)

    def heard(self, subscription, *only):
        """Since it was last asked. With `only`, just the events of those types."""
        self.poll()
        events, self.unread[subscription] = self.unread[subscription], []
        return [event for event in events if not only or event["type"] in only]


@pytest.fixture
def room(db, monkeypatch):
    """Every poll does what is otherwise done only once a second."""
    monkeypatch.setattr("tournaments.stream.feed._TICK", 0)
    return Room()
