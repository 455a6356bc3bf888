"""Two people, from a link to a rematch."""

import re

import pytest
from playwright.sync_api import expect

from tests.system.browser.support import DESKTOP, FIRST, PHONE, card_name, close, organize, play_through


def test_two_people_go_from_a_link_through_play_to_results_and_a_rematch(visit, device):
    ann = visit(device).open("/")
    ann.is_accessible()
    ann.press("Challenge a friend")
    ann.fill("Your name", "Ann")
    ann.is_accessible()
    ann.press("Create challenge")
    link = ann.page.get_by_label("Invite link").input_value()
    ann.api.send("PATCH", ann.page.url.removeprefix(ann.url), {"deals": [FIRST]}, expect=200)
    ann.sees("Scores stay face down until you have played")
    ann.is_accessible()

    bob = visit(DESKTOP if device is PHONE else PHONE).open(link)
    bob.sees("The cards could have been known in advance.")
    bob.is_accessible()
    bob.page.keyboard.type("Bob\n")
    bob.settle()
    bob.tap(bob.card("AS"))
    bob.has_played("AS>F")
    bob.finish()
    bob.sees("The deal stays secret")
    bob.is_accessible()
    bob.follow("Standings")
    bob.standings("1 Bob (you) −$47")

    ann.press("Play deal 1")
    ann.settle()
    ann.tap(ann.card("AS"))
    ann.has_played("AS>F")
    ann.drag("AH", "F4")
    ann.has_played("AS>F AH>F")
    ann.keys("d", "d", "w", "f")
    expect(ann.pile("F3")).to_have_accessible_name(re.compile(card_name("AC")))
    ann.is_accessible()
    ann.finish()
    bob.standings("1 Ann −$37", "2 Bob (you) −$47")

    ann.follow("Standings")
    ann.press("Close now")
    ann.press("Close and reveal")
    for person in (ann, bob):
        person.sees("Final standings")
    bob.sees("Par: +$208")
    bob.page.get_by_text("The cards match their commitment").click()
    bob.sees("that this browser saw during play")
    bob.is_accessible()

    bob.press("Rematch")
    bob.sees("Not played")
    ann.press("Go to the rematch")
    ann.sees("Not played")
    assert ann.page.url == bob.page.url
    ann.press("Play deal 1")
    ann.settle()
    assert ann.game["move_count"] == 0


def test_a_practice_deal_is_one_click_away_and_becomes_a_challenge_to_beat(visit):
    ann = visit().open("/")
    ann.press("Deal me in")
    ann.settle()
    ann.finish()
    ann.press("Challenge a friend")
    ann.fill("Your name", "Ann")
    ann.press("Continue")
    ann.standings("1 Ann (you) −$52")
    link = ann.page.get_by_label("Invite link").input_value()
    ann.page.go_back()
    ann.press("Challenge a friend")
    expect(ann.page.get_by_label("Invite link")).to_have_value(link)
    bob = visit(PHONE).open(link)
    bob.sees("The challenger chose this deal after playing it.")


def test_practice_takes_a_preset_and_a_seed_without_its_stray_spaces(visit):
    ann = visit(PHONE).open("/")
    ann.press("Options")
    ann.page.get_by_label("Game").select_option("vegas3")
    ann.fill("Seed", " Friday  night ")
    ann.press("Deal")
    ann.settle()
    assert (ann.game["deal"]["seed"], ann.game["rules"]["draw"]) == ("Friday night", 3)


def test_practice_waits_for_a_winnable_deal(visit):
    ann = visit().open("/")
    ann.expected.append("409")
    ann.press("Options")
    ann.page.get_by_label("Game").select_option("klondike")
    ann.page.locator("[name=difficulty]").select_option("winnable")
    ann.press("Deal")
    ann.settle()
    ann.finish()
    ann.sees("Par is 52 cards")
    with ann.page.expect_request(lambda request: request.method == "POST" and request.url.endswith("/games/")) as again:
        ann.press("Fresh deal")
    assert again.value.post_data_json["difficulty"] == "winnable"


def test_todays_deal_needs_only_a_name(visit):
    ann = visit(PHONE).open("/")
    ann.press("Play today’s deal")
    ann.page.get_by_label("Your name").fill("Ann")
    ann.press("Continue")
    ann.settle()
    assert ann.game["tournament"] == ann.api.get("/daily/")["id"]
    ann.finish()
    ann.follow("Vegas")
    ann.sees("You scored −$52")


def test_a_code_read_aloud_finds_its_tournament_and_a_wrong_one_says_so(visit, server):
    tournament = organize(server.player())
    ann = visit().open("/")
    ann.expected.append("404")
    ann.press("Use a code")
    ann.page.get_by_role("textbox").fill("no such code")
    ann.press("Find it")
    expect(ann.page.get_by_role("alert")).to_have_text("No tournament or series has that code.")
    ann.page.get_by_role("textbox").fill(tournament["invite_code"].lower().replace("-", " "))
    ann.press("Find it")
    expect(ann.page.locator("h1")).to_have_text("Club night")
    ann.open("/invite/00000-00000").sees("Nothing here")
    ann.is_accessible()


def test_a_tournament_that_fills_up_meanwhile_says_so_and_keeps_the_name(visit, server):
    host = server.player()
    tournament = organize(host, max_players=2)
    ann = visit().open(tournament["invite_url"])
    for player in (host, server.player()):
        player.post(f"/invites/{tournament['invite_code']}/", expect=201)
    ann.expected.append("409")
    ann.fill("Your name", "Ann")
    ann.press("Play")
    expect(ann.page.get_by_role("alert")).to_contain_text("takes 2 players")
    expect(ann.page.get_by_label("Your name")).to_have_value("Ann")


@pytest.mark.parametrize(
    ("terms", "why"),
    [
        ({"invited_only": True}, "only for players invited by name"),
        ({"max_players": 1}, "This one is full."),
        ({"allow_guests": False}, "This one needs an account."),
    ],
)
def test_nobody_is_asked_for_a_name_only_to_be_refused(visit, player, terms, why):
    tournament = organize(player, visibility="public", **terms)
    player.post(f"/invites/{tournament['invite_code']}/", expect=201)
    ann = visit(PHONE)
    for page in (tournament["invite_url"], f"/tournaments/{tournament['id']}"):
        ann.open(page).sees(why)
        expect(ann.page.get_by_label("Your name")).to_have_count(0)
        expect(ann.page.get_by_role("button", name=re.compile("^(Play|Join)"))).to_have_count(0)
    ann.is_accessible()


def test_an_entrants_ruling_shows_after_the_close_and_the_rematch_takes_a_newcomer(visit, server):
    host, rival = server.player(), server.player()
    tournament = organize(host, visibility="public")
    path = f"/tournaments/{tournament['id']}"
    play_through(host, tournament, "D"), play_through(rival, tournament, "AS>F")
    close(host, tournament)
    ann = visit(PHONE).open(path)
    host.post(f"{path}/entries/{rival.user['id']}/disqualify/", {"reason": "Too good."}, expect=200)
    ann.sees("An organizer who also entered this tournament has made a ruling in it.")
    ann.open(host.post(f"{path}/rematch/", expect=201)["invite_url"]).sees("Club night (rematch)")
    ann.fill("Your name", "Ann")
    ann.press("Play")
    ann.settle()
    assert ann.game["move_count"] == 0
