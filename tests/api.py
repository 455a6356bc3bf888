"""The API as a client meets it, without a server."""

import json
from datetime import timedelta

from django.test import Client
from django.utils import timezone

from tests.contract.replies import check_reply
from tournaments import tasks
from tournaments.models import Tournament
from vegas.accounts.models import User
from vegas.accounts.tokens import issue_token

#: Its columns end QH TS 5C 4C 3C AH AS, and its stock starts 4H AC 4D.
FIRST = {"pysol": "1"}
#: Lines on FIRST, by the number of cards that they play home.
LINES = {0: "D", 1: "AS>F", 2: "AS>F AH>F", 3: "AS>F AH>F D D AC>F"}


class Player:
    """Paths are under /api/v1. Each call asserts its status and returns the JSON."""

    def __init__(self, username=None, **fields):
        self.http = Client()
        self.user = username and User.objects.create_user(username, **fields)
        self.token = self.user and issue_token(self.user)
        self.id = self.user and str(self.user.pk)

    def send(self, method, path, body=None, **headers):
        """The raw response, held to the schema. Name headers like `if_none_match`."""
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        if self.token:
            headers.setdefault("authorization", f"Bearer {self.token}")
        data = body if isinstance(body, bytes) else b"" if body is None else json.dumps(body)
        url = path if path.startswith("http") else f"/api/v1{path}"
        response = self.http.generic(method, url, data, "application/json", headers=headers)
        check_reply(response)
        return response

    def expect(self, status, method, path, body=None, **headers):
        response = self.send(method, path, body, **headers)
        assert response.status_code == status, response.content.decode()
        return json.loads(response.content) if response.content else None

    def get(self, path, status=200, **headers):
        return self.expect(status, "GET", path, **headers)

    def post(self, path, body=None, status=200, **headers):
        return self.expect(status, "POST", path, body, **headers)

    def patch(self, path, body, status=200):
        return self.expect(status, "PATCH", path, body)

    def delete(self, path, body=None, status=204):
        return self.expect(status, "DELETE", path, body)

    def pages(self, path):
        """Every row of a list."""
        while path:
            page = self.get(path)
            yield from page["results"]
            path = page["next"]

    def practise(self, **body):
        return self.post("/games/", body, 201)

    def move(self, game, moves, status=200, at=None):
        body = {"at": game["move_count"] if at is None else at, "moves": moves}
        return self.post(f"/games/{game['id']}/moves/", body, status)

    def finish(self, game):
        return self.post(f"/games/{game['id']}/finish/")

    def organize(self, status=201, **terms):
        return self.post("/tournaments/", {"name": "Friday", "closes_at": later(hours=1), **terms}, status)

    def join(self, event, status=201, **body):
        return self.post(url(event, "entries/"), {"invite_code": event["invite_code"], **body}, status)

    def start(self, event, deal=1, status=201):
        return self.post(url(event, f"deals/{deal}/games/"), status=status)

    def play(self, event, moves="D", deal=1):
        """A whole attempt, joining first if need be."""
        self.send("POST", url(event, "entries/"), {"invite_code": event["invite_code"]})
        return self.finish(self.move(self.start(event, deal), moves))

    def close(self, event):
        self.post(url(event, "close/"), status=202)
        sweep()

    def standings(self, event, query="", status=200):
        return self.get(url(event, f"standings/{query}"), status)


def url(event, rest=""):
    return f"/tournaments/{event['id']}/{rest}"


def later(**delta):
    return (timezone.now() + timedelta(**delta)).isoformat()


def sweep():
    """What beat and the worker would do about tournaments now."""
    tasks.sweep()
    for id in Tournament.objects.filter(Tournament.with_status("closing")).values_list("pk", flat=True):
        tasks.close(str(id))


def ranks(standings):
    return [(row["rank"], row["player"]["username"], row["points"]) for row in standings["results"]]
