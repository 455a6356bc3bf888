"""From a list of names to a verified archive, with nobody at the desk once it has started."""

from base64 import b64encode

from tests.system.client import Client, wait_until

_PLAY = {"deal_count": 1, "tiebreak": "moves", "open_for": 3600, "pause": 0}
STAGES = [
    {"format": "field", "advance": 13, **_PLAY},
    {"format": "swiss", "rounds": 3, "advance": 6, **_PLAY},
    {"format": "knockout", "third_place": True, **_PLAY},
]


def test_37_imported_players_go_through_a_qualifier_swiss_and_a_knockout_to_a_verified_archive(server, tmp_path):
    host, stages = server.player(), [stage | {"rules": "klondike"} for stage in STAGES]
    id = host.post("/competitions/", {"name": "Open", "stages": stages, "teams": ["Odd", "Even"]}, expect=201)["id"]
    path, roster = f"/competitions/{id}/", f"/tournaments/{id}/"
    names = "Name;Team\n" + "".join(f"Player {number};{'Odd' if number % 2 else 'Even'}\n" for number in range(1, 38))
    host.post(f"{roster}import/", {"file": b64encode(names.encode()).decode()}, expect=200)
    players = {}
    for slip in host.get(f"{roster}links/")["results"]:
        signed_in = server.client().post("/auth/link/", {"code": slip["url"].partition("#")[2]}, expect=200)
        players[signed_in["user"]["name"]] = Client(server.url, signed_in["token"])
    host.post(f"{path}start/", expect=202)

    def rounds():
        return host.get(f"{path}rounds/")["results"]

    for index in range(7):
        wait_until(lambda index=index: [round["status"] for round in rounds()[index:]] == ["open"])
        round = rounds()[index]
        meeting = [player["name"] for match in round["matches"] if match["players"][1] for player in match["players"]]
        for name in meeting or players:
            game = players[name].post(f"/tournaments/{round['tournament']}/deals/1/games/", expect=201)["id"]
            # Nobody gets a card home, so the lower number wins on moves.
            players[name].post(f"/games/{game}/moves/", {"at": 0, "moves": "D " * min(int(name[7:]), 24)}, expect=200)
            players[name].post(f"/games/{game}/finish/", expect=200)

    wait_until(lambda: host.get(path)["status"] == "closed")
    assert [round["match_count"] for round in rounds()] == [0, 7, 7, 7, 4, 2, 2]
    places = host.get(f"{path}standings/")["results"]
    assert (len(places), places[0]["player"]["name"]) == (37, "Player 1")
    assert [row["rank"] for row in places[:7]] == [1, 2, 3, 4, 5, 5, 7]
    assert host.get(f"{roster}teams/")["results"][0]["team"] == "Odd"
    (tmp_path / "open.jsonl").write_bytes(host.get(f"{path}archive/", expect=200).body)
    assert "37" in server.run("verify", tmp_path / "open.jsonl").stdout
