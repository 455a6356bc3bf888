#!/usr/bin/env python3
"""Enter a Vegas server's daily deal, and play it greedily. It needs only the standard library.

    python3 examples/bot.py http://127.0.0.1:8000

It plays as a new guest, or as the player whose token is in VEGAS_TOKEN. Run again with that token, it resumes.
"""

import json
import os
import sys
import time
import uuid
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import Request, urlopen


class Api:
    def __init__(self, server, token=None):
        self.server, self.token = server.rstrip("/"), token

    def call(self, path, body=None):
        """GET, or POST with a body. Every retry carries the same key, so the request takes effect once."""
        headers = {"Content-Type": "application/json", "Idempotency-Key": str(uuid.uuid4())}
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        request = Request(f"{self.server}/api/v1{path}", None if body is None else json.dumps(body).encode(), headers)
        for pause in (1, 2, 4, 8, 16):
            try:
                with urlopen(request, timeout=30) as reply:
                    return json.load(reply)
            except HTTPError as error:
                if error.code < 500 and "Retry-After" not in error.headers:
                    sys.exit(json.load(error)["detail"])
                time.sleep(int(error.headers.get("Retry-After", pause)))
            except (OSError, HTTPException):
                time.sleep(pause)
        sys.exit(f"{self.server} does not answer.")


def choose(game):
    """The first legal move that makes progress, or None. None of them can be reversed, so the game ends."""
    board, legal = game["board"], game["legal_moves"]
    covering = [column["up"][0] for column in board["tableau"] if column["down"]]
    wishes = [
        *(move for move in legal if move.endswith(">F")),
        *(move for move in legal if move[:2] in covering),
        *(move for move in legal if move[:2] in board["waste"][-1:]),
        *(move for move in legal if move == "D"),
    ]
    return wishes[0] if wishes else None


def play(api, game):
    while move := choose(game):
        game = api.call(f"/games/{game['id']}/moves/", {"at": game["move_count"], "moves": move})
    return api.call(f"/games/{game['id']}/finish/", {"at": game["move_count"]})


def main(server="http://127.0.0.1:8000"):
    api = Api(server, os.environ.get("VEGAS_TOKEN"))
    daily = api.call("/daily/")
    if not api.token:
        api.token = api.call("/auth/guest/", {"name": "Greedy bot"})["token"]
    tournament = f"/tournaments/{daily['id']}"
    api.call(f"{tournament}/entries/", {})
    for number in range(1, daily["deal_count"] + 1):
        game = play(api, api.call(f"{tournament}/deals/{number}/games/", {}))
        print(f"{daily['name']}: {game['cards']} cards home in {game['move_count']} moves, score {game['score']}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
