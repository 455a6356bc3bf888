from datetime import UTC, datetime, timedelta

from tests.system.client import wait_until

#: The first solve compiles the solver, with only the processor time that everything else leaves over.
PATIENCE = 900


def test_a_review_names_the_move_that_lost_a_winnable_deal(server):
    player = server.player()
    closes_at = (datetime.now(UTC) + timedelta(hours=1)).isoformat()
    made = player.post(
        "/tournaments/", {"name": "Friday", "closes_at": closes_at, "difficulty": "winnable"}, expect=201
    )
    event = f"/tournaments/{made['id']}/"
    assert made["status"] == "preparing"
    wait_until(lambda: player.get(event)["status"] == "open", PATIENCE)

    player.post(event + "entries/", expect=201)
    game = f"/games/{player.post(event + 'deals/1/games/', expect=201)['id']}/"
    player.post(game + "moves/", {"at": 0, "moves": "D " * 24}, expect=200)
    player.post(game + "finish/", expect=200)
    player.get(game + "review/", expect=409)
    player.post(event + "close/", expect=202)
    wait_until(lambda: player.get(game + "review/").status == 200, PATIENCE)

    review, deal = player.get(game + "review/"), player.get(event + "deals/1/")
    assert review["par"]["cards"] == deal["par"]["cards"] == review["left_on_table"] == 52
    assert player.post("/replays/", {"deal": {"seed": deal["seed"]}, "moves": deal["par"]["moves"]})["won"]
    # On a rare deal the win survives even turning the whole stock over.
    lost = [(point["move"], point["before"]) for point in review["turning_points"][:1]]
    assert lost == ([("D", 52)] if review["reachable"] < 52 else [])
