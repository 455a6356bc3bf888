"""Sessions, profiles and settings."""

import json

from playwright.sync_api import expect

from tests.system.browser.support import PHONE, close, organize, play_through
from tests.system.browser.test_accounts import sign_in
from tests.system.browser.test_connection import MOVES, hold_moves, wait_for
from tests.system.client import PASSWORD, Client


def test_a_guest_outlasts_cleared_storage_and_signing_in_brings_what_is_fair(visit, server, player):
    both = organize(server.player())
    play_through(player, both, "D")
    ann = visit(PHONE).open(both["invite_url"])
    ann.fill("Your name", "Ann")
    ann.press("Play")
    ann.settle()
    practice = ann.api.post("/games/", expect=201)["id"]
    Client.wait_until(lambda: any(cookie["name"] == "vegas_session" for cookie in ann.context.cookies()))
    ann.page.add_init_script("localStorage.clear()")

    ann.open("/").sees("You are a guest")
    ann.sees("Club night: −$52 so far")
    ann.expected.append("401")  # the guest's event stream may still be on its way
    ann.press("Sign in")
    ann.is_accessible()
    sign_in(ann, player.user["username"], PASSWORD)
    expect(ann.page.get_by_role("dialog", name="Some games stayed behind")).to_contain_text("Club night")
    player.get(f"/games/{practice}/", expect=200)


def test_a_session_revoked_at_the_table_offers_sign_in_and_the_move_follows(visit, player):
    ann = visit()
    ann.expected += ["401", "404"]
    ann.practise(player)
    held = hold_moves(ann)
    ann.card("AS").click()
    move = wait_for(ann, held, 1)
    player.post("/auth/logout/", expect=204)
    with ann.page.expect_response(MOVES):
        move.continue_()
    ann.page.unroute(MOVES)
    ann.sees("You have been signed out")
    ann.sees("If it is yours, sign in")
    ann.page.get_by_role("main").get_by_role("button", name="Sign in").click()
    sign_in(ann, player.user["username"], PASSWORD)
    ann.settle()
    ann.has_played("AS>F")


def test_a_profile_shows_head_to_head_and_leads_to_a_challenge_a_parting_and_a_block(visit, server, player):
    bob = server.player()
    player.post("/friends/", {"username": bob.user["username"]}, expect=201)
    bob.post(f"/friends/{player.user['id']}/accept/", expect=200)
    tournament = organize(bob)
    play_through(player, tournament, "AS>F"), play_through(bob, tournament, "D")
    close(bob, tournament)
    ann = visit(PHONE).sign_in_as(player).open(f"/tournaments/{tournament['id']}")
    ann.page.get_by_role("link", name=bob.user["name"], exact=True).click()
    ann.sees("You 1st, they 2nd of 2")
    ann.is_accessible()

    ann.press("Challenge")
    ann.fill("Title", "Grudge match")
    ann.page.get_by_text("Choose every rule").click()
    ann.page.get_by_label("A space takes").select_option("any")
    ann.press("Create challenge")
    ann.sees("Any card fills a space")
    assert [each["name"] for each in bob.get("/tournaments/?role=invited")["results"]] == ["Grudge match"]
    cat = server.player()
    ann.press("Invite by name")
    ann.fill("Username", cat.user["username"])
    ann.press("Invite")
    ann.sees(f"{cat.user['username']} is invited")
    assert cat.get("/tournaments/?role=invited")["results"]

    ann.open(f"/players/{bob.user['id']}").press("Remove")
    assert bob.get("/friends/")["results"]
    ann.press("Remove friend")
    ann.sees("Add as a friend")
    ann.press("Block")
    ann.press("Block them")
    ann.sees("Unblock")
    ann.follow("Rating list")
    ann.sees("Everyone starts at 1000")


def test_settings_end_a_session_change_the_password_export_and_delete(visit, server, player):
    other = server.client()
    other.token = other.post("/auth/login/", {"username": player.user["username"], "password": PASSWORD})["token"]
    ann = visit(PHONE)
    ann.expected.append("401")
    ann.open("/account").sees("Sign in to see this")
    ann.sign_in_as(player).open("/account").is_accessible()
    ann.press("End")
    ann.press("Sign out")
    expect(ann.button("End")).to_have_count(0)
    other.get("/me/", expect=401)

    ann.fill("Current password", "not the password")
    ann.fill("New password", "a brand new phrase")
    ann.press("Change password")
    expect(ann.page.get_by_role("alert").first).to_contain_text("password")
    ann.fill("Current password", PASSWORD)
    ann.press("Change password")
    ann.was_told("Your password is changed")

    with ann.page.expect_download() as download:
        ann.press("Download my data")
    assert json.loads(download.value.path().read_text())["account"]["id"] == player.user["id"]

    ann.press("Delete my account")
    ann.fill("Password", "a brand new phrase")
    ann.page.get_by_label("I understand").check()
    ann.press("Delete for good")
    ann.was_told("Your account is deleted")
    player.get("/me/", expect=401)


def test_a_browser_without_abortsignal_timeout_is_served(visit, player):
    ann = visit(PHONE)
    ann.page.route("**/js/core/browser.js", without_timeout)
    ann.sign_in_as(player).open("/me").sees("Running total")


def without_timeout(route):
    route.fulfill(response=(script := route.fetch()), body="delete AbortSignal.timeout;" + script.text())
