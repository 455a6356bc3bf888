"""An event stream over real HTTP, read by a thread."""

import json
import socket
import threading
from contextlib import suppress
from http.client import HTTPConnection, HTTPException
from urllib.parse import urlsplit

from tests.system.client import PATIENCE, wait_until


def events_in(lines):
    """Each event's JSON, with its `id` if it has one."""
    fields = {}
    for line in lines:
        name, _, value = line.decode().removesuffix("\n").partition(": ")
        if name:
            fields[name] = value
        elif line == b"\n":
            event = json.loads(fields["data"])
            assert event["type"] == fields["event"]
            yield event | ({"id": int(fields["id"])} if "id" in fields else {})
            fields = {}


class Stream:
    """`with Stream(client) as stream` has its `ready`. `events` grows until it has `ended`."""

    def __init__(self, client, query="", *, path="/api/v1/events/", after=None, headers=None):
        self.events, self.ended = [], False
        self.connection = HTTPConnection(urlsplit(client.url).netloc, timeout=PATIENCE)
        sent = {"Authorization": f"Bearer {client.token}"} if client.token else {}
        if after is not None:
            sent["Last-Event-ID"] = str(after)
        self.connection.request("GET", path + query, headers=sent | (headers or {}))
        self.socket, self.response = self.connection.sock, self.connection.getresponse()

    def __enter__(self):
        assert self.response.status == 200, self.response.read()
        self.reader = threading.Thread(target=self._read, daemon=True)
        self.reader.start()
        self.wait_for("ready")
        return self

    def __exit__(self, *error):
        with suppress(OSError):
            self.socket.shutdown(socket.SHUT_RDWR)
        self.reader.join()
        self.connection.close()

    def of_type(self, type, **fields):
        return [event for event in self.events if event["type"] == type and fields.items() <= event.items()]

    def wait_for(self, type, **fields):
        return wait_until(lambda: self.of_type(type, **fields), what=f"{type} {fields}")[0]

    def _read(self):
        with suppress(OSError, HTTPException):
            for event in events_in(self.response):
                self.events.append(event)
        self.ended = True
