import re

from playwright.sync_api import expect

from tests.system.browser.support import PHONE


def test_play_now_leads_a_newcomer_on_an_empty_server_to_a_game_and_a_result(visit):
    zoe = visit(PHONE).open("/")
    expect(zoe.page.locator("main .button").first).to_have_text("Play now")
    zoe.press("Play now")
    zoe.fill("Your name", "Zoë")
    zoe.press("Continue")
    zoe.sees("Looking for a rival")
    zoe.is_accessible()
    zoe.press("Play the house now")
    zoe.settle()
    zoe.press("Finish")
    zoe.press("Finish game")
    zoe.sees("The house")
    expect(zoe.page.locator(".versus .winner")).to_be_visible()
    zoe.is_accessible()
    zoe.follow("Lobby")
    zoe.sees("My duels")
    zoe.sees(re.compile("(Lost to|Won against) the house"))


def test_two_who_press_play_now_race_and_are_rated(visit, server):
    ann, bob = (visit(PHONE).sign_in_as(server.player()).open("/") for _ in range(2))
    for player in (ann, bob):
        player.press("Play now")
    for player in (ann, bob):
        player.settle()
    assert ann.game["tournament"] == bob.game["tournament"]
    for player, headline in ((ann, "Your game is in"), (bob, "You lose")):
        player.press("Finish")
        player.press("Finish game")
        player.sees(headline)
    ann.sees("You win!")
    ann.sees(re.compile(r"Duel rating \+\d+"))
    ann.follow("Their game")
    ann.sees("’s game")
    bob.open("/me").sees("Rated duels")


def test_leaving_the_waiting_room_stops_the_wait(visit, player):
    ann = visit().sign_in_as(player).open("/")
    ann.press("Play now")
    ann.sees("Looking for a rival")
    ann.follow("Vegas")
    player.wait_until(lambda: not player.get("/duels/")["results"])
