"""A small client of the API, over real HTTP."""

import json
import secrets
import time
from dataclasses import dataclass
from functools import cached_property

import urllib3

PATIENCE = 240
PASSWORD = "correct horse battery"


def wait_until(condition, patience=PATIENCE, what=None):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + patience
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Waited {patience} s in vain for {what or condition}"
        time.sleep(0.05)
    return value


@dataclass
class Reply:
    status: int
    headers: urllib3.HTTPHeaderDict
    body: bytes

    @cached_property
    def json(self):
        return json.loads(self.body)

    def __getitem__(self, field):
        assert field in self.json, self
        return self.json[field]


class Client:
    """A path is under /api/v1, unless it is a whole URL. `expect=` asserts the status. Nothing is retried."""

    wait_until = staticmethod(wait_until)

    def __init__(self, url, token=None, headers=None):
        self.url, self.token, self.headers, self.user = url, token, headers or {}, None
        self.pool = urllib3.PoolManager(retries=False, timeout=PATIENCE)

    def register(self, username=None):
        """Sign up and keep the token. Returns this client."""
        body = {"username": username or f"player-{secrets.token_hex(5)}", "password": PASSWORD}
        reply = self.post("/auth/register/", body, expect=201)
        self.token, self.user = reply["token"], reply["user"]
        return self

    def get(self, path, **options):
        return self.send("GET", path, **options)

    def post(self, path, body=None, **options):
        return self.send("POST", path, {} if body is None else body, **options)

    def send(self, method, path, body=None, *, headers=None, expect=None):
        """A dict goes as JSON, bytes as they are, and an iterator of bytes in chunks."""
        url = path if "://" in path else f"{self.url}/api/v1{path}"
        bearer = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        headers = {"Content-Type": "application/json", **bearer, **self.headers, **(headers or {})}
        content = json.dumps(body).encode() if isinstance(body, dict) else body
        response = self.pool.request(method, url, body=content, headers=headers)
        reply = Reply(response.status, response.headers, response.data)
        assert expect in (None, reply.status), f"{method} {path} answered {reply.status}: {reply.body[:1000]}"
        return reply
