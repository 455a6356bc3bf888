"""A cup, from its link to its champion."""

from playwright.sync_api import expect

from tests.system.browser.support import DESKTOP, PHONE
from tests.system.client import wait_until

STAGE = {"format": "knockout", "deal_count": 1, "tiebreak": "moves", "open_for": 3600, "pause": 0}


def lose(player, host, path, index):
    wait_until(lambda: [round["status"] for round in host.get(f"{path}rounds/")["results"][index:]] == ["open"])
    round = host.get(f"{path}rounds/")["results"][index]
    game = player.post(f"/tournaments/{round['tournament']}/deals/1/games/", expect=201)["id"]
    player.post(f"/games/{game}/moves/", {"at": 0, "moves": "D D D"}, expect=200)
    player.post(f"/games/{game}/finish/", expect=200)


def test_a_guest_on_a_phone_is_told_whom_they_meet_and_wins_the_cup_on_the_big_screen(server, visit):
    host, first, second = (server.player() for _ in range(3))
    cup = host.post("/competitions/", {"name": "Club cup", "stages": [STAGE], "teams": ["Red"]}, expect=201)
    path = f"/competitions/{cup['id']}/"
    for rival in (first, second):
        rival.post(f"/invites/{cup['invite_code']}/", expect=201)
    ida = visit(PHONE).open(f"/invite/{cup['invite_code']}")
    ida.fill("Your name", "Ida")
    ida.page.get_by_label("Team").select_option("Red")
    ida.press("Join")
    ida.sees("You are in")
    wall = visit(DESKTOP).open(host.get(f"/tournaments/{cup['id']}/screen/")["url"])
    host.post(f"/tournaments/{cup['id']}/announcements/", {"text": "We start in a minute."}, expect=201)
    ida.sees("We start in a minute.")
    host.post(f"{path}start/", expect=202)

    for index, (name, rival) in enumerate([("Semi-finals", second), ("Final", first)]):
        ida.sees(f"{name}: you meet")
        expect(ida.page.locator(".next")).to_contain_text(rival.user["name"])
        ida.is_accessible()
        ida.press("Play")
        ida.settle()
        ida.finish()
        lose(rival, host, path, index)
        ida.open(path)
    ida.sees("You are the champion")
    ida.is_accessible()
    wall.sees("Champion")
