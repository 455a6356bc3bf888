"""Races in real browsers: the players, a spectator and the big screen."""

import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.system.browser.support import FIRST, PHONE, organize, play_through

WALL = {"viewport": {"width": 1920, "height": 1080}}
RACE = {"start": "together", "time_limit": 3000, "closes_at": None, "tiebreak": "time"}


def has_bars(visitor, **cards):
    for name, home in cards.items():
        bar = visitor.page.get_by_role("progressbar", name=name, exact=True)
        expect(bar).to_have_attribute("aria-valuenow", str(home))


def give_up(visitor):
    visitor.press("Finish")
    visitor.press("Finish game")


def test_three_race_while_a_fourth_watches(visit, server):
    host = server.player()
    race = organize(host, **RACE, watch="boards", deals=[FIRST, {"pysol": "2"}])
    wall = visit(WALL).never_polls().open(host.get(f"/tournaments/{race['id']}/screen/")["url"])
    ann, bob, cy = racers = [visit(PHONE).sign_in_as(host).never_polls(), visit(PHONE).never_polls(), visit()]
    host.send("PATCH", "/me/", {"name": "Ann"}, expect=200)
    ann.open(race["invite_url"]).press("Join")
    for name, guest in {"Bob": bob, "Cy": cy}.items():
        guest.open(race["invite_url"]).fill("Your name", name)
        guest.press("Join")
    bob.press("I am ready")
    for visitor in (ann, wall):
        expect(visitor.page.locator(".roster li")).to_have_text([re.compile("Ann"), "BobReady", "CyNot ready"])
    ann.is_accessible()

    ann.press("Start")
    ann.sees("1 player is not ready: Cy.")
    ann.press("Start the race")
    bob.sees("The race starts in")
    for racer in racers:
        racer.settle()
    opens_at = host.get(f"/tournaments/{race['id']}/")["opens_at"]
    assert {racer.game["started_at"] for racer in racers} == {opens_at}

    for racer, cards in {ann: ["AS"], bob: ["AS", "AH"]}.items():
        for card in cards:
            racer.tap(racer.card(card))
    has_bars(cy, Ann=1, Bob=2, You=0)
    has_bars(ann, You=1, Bob=2, Cy=0)
    has_bars(wall, Ann=1, Bob=2, Cy=0)
    # Taking the aces home turned a card under each.
    for name, faces in {"Ann": 8, "Bob": 9, "Cy": 7}.items():
        expect(wall.page.locator(".watched", has_text=name).locator(".face")).to_have_count(faces)
    bob.is_accessible()

    for racer in racers:
        give_up(racer)
        expect(racer.page).to_have_title(re.compile("deal 2 of 2"))
    give_up(ann)
    # She has no game left, so she may watch the others.
    ann.page.get_by_label("Watch").select_option(label="Cy")
    cy.keys("d")
    ann.sees("Cy, deal 2: 1 move")
    give_up(bob)
    give_up(cy)

    for visitor in (*racers, wall):
        expect(visitor.page.locator(".podium .who")).to_have_text(["Bob", "Ann", "Cy"])
    cy.press("Rematch")
    for racer in racers:
        racer.sees("Club night (rematch)")
        racer.sees("0 of 3 ready.")
    expect(cy.button("Start")).to_be_visible()


def test_a_host_sets_up_a_race_in_the_lobby(visit):
    ann = visit(PHONE).open("/")
    ann.press("Start a race")
    ann.fill("Your name", "Ann")
    ann.page.get_by_label("Deals").select_option("3")
    ann.press("Create race")
    ann.sees("5 minutes in all")
    race = ann.api.get(f"/tournaments/{ann.page.url.rpartition('/')[2]}/")
    assert (race["awaiting_start"], race["watch"], race["deal_count"]) == (True, "progress", 3)
    expect(ann.page.get_by_label("Invite link")).to_have_value(race["invite_url"])
    ann.press("Only host")
    ann.sees("Nobody has joined yet.")


def test_a_latecomer_is_dealt_in_and_replays_keep_the_true_pace(visit, server):
    quick, slow = server.player(), server.player()
    race = organize(quick, **RACE, opens_at=datetime.now(UTC).isoformat())
    slow.post(f"/invites/{race['invite_code']}/", expect=201)
    quick.wait_until(lambda: quick.get(f"/tournaments/{race['id']}/")["status"] == "open")
    first = play_through(quick, race, "AS>F AH>F")
    late = visit(PHONE).sign_in_as(slow).open(f"/tournaments/{race['id']}")
    late.tap(late.card("AS"))
    late.has_played("AS>F")
    [his], [_, hers] = late.game["move_times"], quick.get(f"/games/{first}/")["move_times"]
    give_up(late)

    captions = late.page.locator(".replays .caption span")
    expect(captions).to_have_text(["0 of 2 moves", "0 of 1 move"])
    late.is_accessible()
    for time, played in {hers: 2, hers - 1: 0, his - 1: 2}.items():
        late.page.get_by_role("slider").fill(str(time))
        expect(captions).to_have_text([f"{played} of 2 moves", "0 of 1 move"])
    late.press("Play")
    expect(captions).to_have_text(["2 of 2 moves", "1 of 1 move"])


def test_a_spectator_follows_a_board_and_the_host_sees_whom_a_close_cuts_short(visit, server):
    host, playing, absent = server.player(), server.player(), server.player()
    tournament = organize(host, visibility="public", watch="boards")
    path = f"/tournaments/{tournament['id']}"
    for player in (playing, absent):
        player.post(f"{path}/entries/", expect=201)
    game = playing.post(f"{path}/deals/1/games/", expect=201)["id"]
    name = playing.user["name"]

    # Someone else's game leads to the stands, and not to a table.
    fan = visit(PHONE).open(f"/games/{game}")
    fan.sees(f"{name}: 0 moves")
    playing.post(f"/games/{game}/moves/", {"at": 0, "moves": "AS>F AH>F"}, expect=200)
    has_bars(fan, **{name: 2})
    fan.sees(f"{name}: 2 moves")
    expect(fan.page.locator(".board .face")).to_have_count(9)
    fan.is_accessible()

    hosting = visit(PHONE).sign_in_as(host).open(path)
    hosting.press("Close now")
    hosting.sees(f"Still playing: {name}.")
    hosting.sees(f"Yet to start a game: {absent.user['name']}.")
    hosting.press("Close and reveal")
    fan.sees("Final standings")
