import base64
import secrets

from playwright.sync_api import expect

from tests.system.browser.support import PHONE, close, organize, play_through
from tests.system.client import PASSWORD


def sign_in(visitor, username, password):
    visitor.fill("Username", username)
    visitor.fill("Password", password)
    visitor.page.keyboard.press("Enter")


def test_a_guest_keeps_their_account_and_finds_their_running_total_on_another_device(visit):
    username = f"ann-{secrets.token_hex(4)}"
    phone = visit(PHONE).open("/")
    phone.expected.append("400")
    phone.press("Deal me in")
    phone.settle()
    phone.finish()
    phone.follow("Guest")
    phone.press("Keep my account")
    sign_in(phone, username, "short")
    expect(phone.page.get_by_role("alert").last).to_contain_text("too short")
    expect(phone.page.get_by_label("Password")).to_be_focused()
    phone.is_accessible()
    sign_in(phone, username, PASSWORD)
    phone.was_told("Your account is ready")

    desk = visit().open("/")
    desk.expected.append("401")
    desk.press("Sign in")
    sign_in(desk, username, "not the password")
    expect(desk.page.get_by_role("alert")).to_contain_text("password")
    sign_in(desk, username, PASSWORD)
    desk.follow(username)
    expect(desk.page.locator(".amount")).to_have_text("−$52")
    desk.is_accessible()
    signed_in = desk.api
    desk.press("Sign out")
    expect(desk.button("Sign in")).to_be_visible()
    signed_in.get("/me/", expect=401)


def test_friends_are_asked_and_accepted_and_then_filter_the_standings(visit, server):
    ann, bob, stranger = players = [server.player() for _ in range(3)]
    tournament = organize(ann)
    for player, moves in zip(players, ["D", "AS>F", "AS>F AH>F"], strict=True):
        play_through(player, tournament, moves)
    rows = [f"1 {stranger.user['name']} −$42", f"2 {bob.user['name']} −$47", f"3 {ann.user['name']} (you) −$52"]

    asking = visit().sign_in_as(ann).open("/me")
    asking.fill("Friend’s username", bob.user["username"])
    asking.press("Add friend")
    asking.sees("Take back")
    asked = visit(PHONE).sign_in_as(bob).open("/")
    asked.is_accessible()
    asked.press("Accept")
    expect(asked.button("Accept")).to_have_count(0)

    asking.open(f"/tournaments/{tournament['id']}").standings(*rows)
    asking.press("Friends")
    asking.standings(*rows[1:])
    asking.press("Everyone")
    asking.follow(stranger.user["name"])
    asking.press("Add as a friend")
    asking.was_told("You have asked")
    assert len(stranger.get("/friends/?status=incoming")["results"]) == 1


def test_an_invitation_by_name_waits_in_the_lobby(visit, server, player):
    organize(server.player(), players=[player.user["username"]])
    ann = visit().sign_in_as(player).open("/")
    ann.follow("invites you")
    ann.press("Join and play")
    ann.settle()
    assert ann.game["kind"] == "tournament"


def test_a_tournament_for_accounts_lets_a_newcomer_make_one(visit, player):
    ann = visit(PHONE).open(organize(player, allow_guests=False)["invite_url"])
    ann.press("Create an account")
    sign_in(ann, f"ann-{secrets.token_hex(4)}", PASSWORD)
    ann.sees("Playing as")
    ann.press("Play")
    ann.settle()
    assert ann.game["kind"] == "tournament"


def test_a_one_time_link_is_spent_by_its_button_and_not_by_opening_it(visit, player):
    path = f"/tournaments/{organize(player)['id']}"
    assert player.post(f"{path}/import/", {"file": base64.b64encode(b"name\nAnn Lee\n").decode()})["added"] == 1
    [slip] = player.get(f"{path}/links/")["results"]
    scanner = visit().open(slip["url"])
    scanner.sees("This seat is for Ann Lee")
    scanner.is_accessible()

    ann = visit(PHONE).open(slip["url"])
    ann.press("Take my seat")
    ann.sees("Not played")
    assert (ann.page.url, ann.api.get("/me/")["id"]) == (ann.url + path, slip["player"])

    scanner.expected.append("409")
    scanner.page.reload()
    scanner.sees("This link has been used")


def test_a_reset_link_sets_a_password_and_signs_out_every_other_browser(visit, server, player):
    old = visit().sign_in_as(player).open("/")
    script = (
        "from vegas.accounts import models, passwords\n"
        f"print(passwords.reset_code(models.User.objects.get(pk='{player.user['id']}')))"
    )
    ann = visit(PHONE).open("/reset#" + server.manage("shell", "-v0", "-c", script).strip())
    ann.is_accessible()
    ann.fill("New password", "a brand new phrase")
    ann.press("Save and sign in")
    ann.was_told("Your password is changed")
    login = {"username": player.user["username"], "password": "a brand new phrase"}
    server.client().post("/auth/login/", login, expect=200)

    old.expected.append("401")
    old.page.reload()
    old.sees("Play today’s deal")
    old.sees("You have been signed out")


def test_a_series_invite_leads_to_its_round_and_its_season_table(visit, device, player):
    series = player.post("/series/", {"name": "Office league", "schedule": "weekly"}, expect=201)
    ann = visit(device).open(series["invite_url"])
    ann.fill("Your name", "Ann")
    ann.press("Join")
    ann.follow("Go to this round")
    ann.press("Play deal 1")
    ann.settle()
    ann.finish()
    close(player, {"id": ann.game["tournament"]})
    ann.open(f"/series/{series['id']}").standings("1 Ann (you) −$52 1")
    ann.is_accessible()
