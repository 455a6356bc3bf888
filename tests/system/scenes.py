"""What several system tests play."""

from datetime import UTC, datetime, timedelta

from tests.system.client import wait_until


def open_tournament(organizer, **fields):
    """The path of a public tournament on PySolFC's deal 1."""
    closes_at = (datetime.now(UTC) + timedelta(hours=1)).isoformat()
    body = {"name": "Friday ♠ night", "closes_at": closes_at, "visibility": "public", "deals": [{"pysol": "1"}]}
    return f"/tournaments/{organizer.post('/tournaments/', body | fields, expect=201)['id']}"


def play(player, tournament, moves):
    player.post(f"{tournament}/entries/", expect=201)
    game = player.post(f"{tournament}/deals/1/games/", expect=201)
    player.post(f"/games/{game['id']}/moves/", {"at": 0, "moves": moves}, expect=200)


def close(organizer, tournament):
    """Only a worker can finish this."""
    organizer.post(f"{tournament}/close/", expect=202)
    wait_until(lambda: organizer.get(f"{tournament}/", expect=200)["status"] == "closed", what="the close")


def play_a_tournament(first, second):
    """Two players, to the final standings. Returns its path."""
    tournament = open_tournament(first)
    play(first, tournament, "AS>F AH>F")
    play(second, tournament, "AS>F")
    close(first, tournament)
    rows = first.get(f"{tournament}/standings/", expect=200)["results"]
    assert [(row["player"]["id"], row["points"]) for row in rows] == [(first.user["id"], -42), (second.user["id"], -47)]
    return tournament
