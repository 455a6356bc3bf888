"""A guest's new phone, and a projector at a private tournament."""

from playwright.sync_api import expect

from tests.system.browser.support import PHONE, organize, play_through


def test_a_host_brings_a_guest_back_and_the_old_phone_can_undo_it(visit, player):
    tournament = organize(player)
    old = visit(PHONE).open(f"/invite/{tournament['invite_code']}")
    old.fill("Your name", "Zoë")
    old.press("Play")
    old.settle()
    old.finish()

    host = visit(PHONE).sign_in_as(player).open(f"/tournaments/{tournament['id']}")
    host.follow("Zoë")
    host.press("They have changed phone")
    host.fill("Reason", "Dropped it")
    host.press("Make a recovery link")
    link = host.page.get_by_text("/link#").inner_text()
    host.is_accessible()

    new = visit(PHONE).open(link)
    new.press("Get my account back")
    new.sees("Standings")
    recovered = new.api
    new.page.close()
    assert recovered.get("/me/")["id"] == old.api.get("/me/")["id"]

    old.open("/").sees("Another device signed in with it")
    old.is_accessible()
    old.press("I did not ask for it")
    old.was_told("signed out")
    expect(old.page.locator(".recovery")).to_be_hidden()
    recovered.get("/me/", expect=401)


def test_the_desk_s_projector_view_follows_a_private_tournament(visit, server, player):
    tournament = organize(player)
    desk = visit().page
    desk.goto(f"{server.url}/admin/tournaments/tournament/{tournament['id']}/")
    desk.get_by_label("Username").fill("admin")
    desk.get_by_label("Password").fill(server.admin_password)
    desk.keyboard.press("Enter")
    hall = visit().open(desk.get_by_role("link", name="Projector view").get_attribute("href"))
    hall.sees("Scores appear here")
    play_through(player, tournament, "AS>F")
    hall.standings(f"1 {player.user['name']} −$47")
