"""Three friends, one a guest, from a link through results to a rematch and a season table."""

from datetime import UTC, datetime, timedelta

from tests.system.client import wait_until

LINES = ["AS>F AH>F D D AC>F", "AS>F AH>F", "AS>F"]


def play(friend, event_id, moves):
    game = friend.post(f"/tournaments/{event_id}/deals/1/games/", expect=201).json
    friend.post(f"/games/{game['id']}/moves/", {"at": 0, "moves": moves}, expect=200)
    return friend.post(f"/games/{game['id']}/finish/", expect=200).json


def play_unseen(friend, event_id):
    """Play home whatever shows, through the stock, as one must on a secret deal."""
    game = friend.post(f"/tournaments/{event_id}/deals/1/games/", expect=201).json
    while moves := [m for m in game["legal_moves"] if m.endswith(">F")] or [m for m in game["legal_moves"] if m == "D"]:
        game = friend.post(
            f"/games/{game['id']}/moves/", {"at": game["move_count"], "moves": moves[0]}, expect=200
        ).json
    return friend.post(f"/games/{game['id']}/finish/", expect=200).json


def results(friend, event_id):
    wait_until(lambda: friend.get(f"/tournaments/{event_id}/")["status"] == "closed", what="the close")
    return rows(friend.get(f"/tournaments/{event_id}/standings/", expect=200))


def rows(table):
    return {row["player"]["id"]: (row["rank"], row["points"]) for row in table["results"]}


def ranked(friends, scores):
    return {
        friend.user["id"]: (1 + sum(other > score for other in scores), score)
        for friend, score in zip(friends, scores, strict=True)
    }


def code_in(link):
    return link.rpartition("/")[2].lower()


def test_three_friends_go_from_a_link_to_a_season_table(server, tmp_path):
    friends = ann, bob, guest = server.player(), server.player(), server.client()
    challenge = ann.post("/challenges/", {"deals": [{"pysol": "1"}], "max_players": 3}, expect=201)
    invite = f"/invites/{code_in(challenge['invite_url'])}/"
    assert guest.get(invite, expect=200)["organizer"]["id"] == ann.user["id"]
    session = guest.post("/auth/guest/", {"name": "Zoë"}, expect=201)
    guest.token, guest.user = session["token"], session["user"]
    for friend in (bob, guest):
        friend.post(invite, expect=201)
    for friend, line in zip(friends, LINES, strict=True):
        play(friend, challenge["id"], line)
    assert results(guest, challenge["id"]) == ranked(friends, [-37, -42, -47])

    rematch = guest.post(f"/tournaments/{challenge['id']}/rematch/", expect=201)
    assert bob.post(f"/tournaments/{challenge['id']}/rematch/", expect=200)["id"] == rematch["id"]
    assert rematch["secret_deals"]
    scores = [play(friend, rematch["id"], "D")["score"] for friend in friends]
    assert results(ann, rematch["id"]) == ranked(friends, scores)

    weekly = {"schedule": "weekly", "starts_at": (datetime.now(UTC) - timedelta(days=3)).isoformat()}
    series = ann.post(
        "/series/", {"name": "League", "time_zone": "Europe/Paris", "max_players": 3, **weekly}, expect=201
    )
    route = f"/series/{series['id']}/"
    for friend in (bob, guest):
        friend.post(f"/series/invites/{code_in(series['invite_url'])}/", expect=201)
    first = [play_unseen(friend, series["current"])["score"] for friend in friends]
    assert results(bob, series["current"]) == rows(bob.get(f"{route}table/")) == ranked(friends, first)

    # It becomes daily from now, for the server's own beat to open. Bob stays away.
    now = datetime.fromisoformat(ann.get(route).headers["X-Server-Time"])
    ann.send("PATCH", route, {"schedule": "daily", "starts_at": (now + timedelta(seconds=3)).isoformat()}, expect=200)
    second_id = wait_until(lambda: guest.get(route)["current"], what="the second occurrence")
    second = [-52 if friend is bob else play_unseen(friend, second_id)["score"] for friend in friends]
    ann.post(f"/tournaments/{second_id}/close/", expect=202)
    results(ann, second_id)
    assert rows(guest.get(f"{route}table/")) == ranked(friends, [*map(sum, zip(first, second, strict=True))])

    archive = tmp_path / "league.jsonl"
    archive.write_bytes(guest.get(f"/tournaments/{second_id}/archive/", expect=200).body)
    assert "Deals: 1. Entrants: 3. Games: 2." in server.run("verify", str(archive)).stdout


def test_a_new_server_has_a_daily_deal_to_play(server):
    player = server.player()
    daily = player.get("/daily/", expect=200)
    assert (daily["rated"], daily["visibility"], daily["organizer"]) == (True, "public", None)
