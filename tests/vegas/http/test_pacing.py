import asyncio

import pytest

from games.analysis.models import Par
from tests.api import FIRST
from vegas.http.pacing import BURST, CALLER, SHARE, Pacer


@pytest.fixture(autouse=True)
def _limits(settings):
    settings.THROTTLE = True


def request(token, caller=None, path="/api/v1/replays/"):
    known = {CALLER: caller} if caller else {}
    return {"HTTP_AUTHORIZATION": token, "REMOTE_ADDR": "192.0.2.1", "PATH_INFO": path, **known}


def goes_at_once(pacer, environ):
    async def take_turn():
        async with pacer.turn(pacer.tab_of(environ)):
            return True

    async def look():
        turn = asyncio.create_task(take_turn())
        await asyncio.sleep(0)
        return turn.done()

    return asyncio.run(look())


def test_a_heavy_caller_waits_only_while_someone_else_is_moving(monkeypatch):
    monkeypatch.setattr("vegas.http.pacing._LULL", 3600)
    pacer, heavy = Pacer(), BURST + 3600 * SHARE
    pacer.settle(request("a", "ann", "/api/v1/games/1/moves/"), 200, heavy)
    assert goes_at_once(pacer, request("a"))
    pacer.settle(request("another of hers", "ann"), 200, heavy)
    pacer.settle(request("b", "bob", "/api/v1/games/2/moves/"), 200, 0.003)
    assert [goes_at_once(pacer, request(token)) for token in ("a", "b", "new")] == [False, True, True]
    pacer.settle(request("made up"), 200, heavy)
    assert [goes_at_once(pacer, request(token)) for token in ("b", "made up anew")] == [True, False]


def test_only_a_few_of_a_burst_get_in_before_the_first_is_paid_for(monkeypatch):
    monkeypatch.setattr("vegas.http.pacing._LULL", 3600)
    monkeypatch.setattr("vegas.http.pacing._DEPOSIT", 3600)
    pacer = Pacer()
    pacer.settle(request("b", "bob", "/api/v1/games/2/moves/"), 200, 0.003)

    async def count_admitted():
        admitted = []

        async def stay():
            async with pacer.turn(pacer.tab_of(request("a"))):
                admitted.append(True)
                await asyncio.Event().wait()

        burst = [asyncio.create_task(stay()) for _ in range(60)]
        await asyncio.sleep(0)
        return len(admitted), len(burst)

    assert asyncio.run(count_admitted()) == (1, 60)
    assert goes_at_once(pacer, request("a"))


def test_large_requests_count_for_more_and_one_player_orders_only_so_many_solves(ann):
    replay = ann.send("POST", "/replays/", {"deal": FIRST, "rules": "klondike", "moves": ("D " * 24 + "R ") * 80})
    assert int(replay["RateLimit-Limit"]) - int(replay["RateLimit-Remaining"]) == 11
    for status in (201, 201, 400):
        ann.organize(status, deal_count=100, visibility="public")
    ann.organize(deal_count=100)
    assert "200 deals" in ann.post("/series/", {"name": "More", "visibility": "public"}, 201)["trouble"]
    assert Par.objects.count() == 200


def test_a_public_competition_counts_as_its_longest_round(ann, throttled):
    def cup(status, deals, **terms):
        stages = [{"format": "field", "advance": 2}, {"format": "knockout", "deal_count": deals}]
        return ann.post("/competitions/", {"name": "Cup", "visibility": "public", "stages": stages, **terms}, status)

    cup(201, 100)
    path = f"/competitions/{cup(201, 50)['id']}/"
    assert "200 deals" in cup(400, 51)["detail"]
    hidden = cup(201, 51, visibility="private")
    ann.patch(f"/competitions/{hidden['id']}/", {"visibility": "public"}, 400)
    ann.organize(deal_count=50, visibility="public")
    ann.patch(path, {"stages": [{"format": "knockout", "deal_count": 51}]}, 400)
    assert ann.get(path)["stages"][-1]["deal_count"] == 50
