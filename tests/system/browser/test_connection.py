"""The table feels instant and loses nothing."""

from playwright.sync_api import expect

from tests.system.browser.support import PHONE, organize

MOVES = "**/moves/"


def hold_moves(visitor):
    """Keeps moves from reaching the server. Returns the list that their requests gather in."""
    held = []
    visitor.page.route(MOVES, lambda route: held.append(route))
    return held


def wait_for(visitor, held, count):
    # Playwright hands over requests only during one of its own calls.
    visitor.api.wait_until(lambda: visitor.page.evaluate("true") and len(held) >= count)
    return held[count - 1]


def test_a_move_shows_before_its_reply_and_later_input_waits_its_turn(visit, player):
    ann = visit().practise(player)
    held = hold_moves(ann)
    ann.card("AS").click()
    expect(ann.card("AS")).to_have_accessible_name("ace of spades, foundation 1")
    expect(ann.gauge("Score")).to_have_text("−$47")
    ann.card("AH").click()
    ann.keys("d")
    assert ann.game["moves"] == ""
    for count in (1, 2, 3):
        wait_for(ann, held, count).continue_()
    ann.has_played("AS>F AH>F D")


def test_a_cut_connection_holds_input_and_keeps_the_move(visit, device, player):
    ann = visit(device).practise(player)
    ann.expected.append("ERR_INTERNET_DISCONNECTED")
    ann.context.set_offline(True)
    ann.tap(ann.card("AS"))
    ann.sees("Reconnecting")
    ann.tap(ann.pile("stock"))
    ann.context.set_offline(False)
    ann.has_played("AS>F")
    expect(ann.page.locator(".prompt")).to_be_empty()
    ann.tap(ann.card("AH"))
    ann.has_played("AS>F AH>F")


def test_a_move_whose_reply_never_comes_is_played_once_and_impatient_taps_are_dropped(visit, player):
    ann = visit().practise(player)
    held = hold_moves(ann)
    ann.keys("d", "d", "d")
    assert wait_for(ann, held, 1).fetch().ok
    ann.page.evaluate("timeOut()")
    ann.sees("Reconnecting")
    wait_for(ann, held, 2).continue_()
    ann.settle()
    assert (ann.game["moves"], len(held)) == ("D", 2)
    expect(ann.pile("waste")).to_have_accessible_name("4 of hearts, waste")


def test_a_reload_resumes_the_game_with_the_move_that_was_on_its_way(visit, player):
    ann = visit(PHONE).practise(player, "AS>F")
    ann.expected.append("502")
    ann.page.route(MOVES, lambda route: route.fulfill(status=502, body="<h1>Bad Gateway</h1>"))
    ann.tap(ann.card("AH"))
    ann.sees("Reconnecting")
    address = ann.page.url
    ann.page.close()
    again = visit(beside=ann).open(address)
    again.has_played("AS>F AH>F")
    again.page.reload()
    expect(again.gauge("Score")).to_have_text("−$42")


def test_a_second_tab_follows_the_first(visit, player):
    first = visit().practise(player)
    second = visit(beside=first).open(first.page.url)
    second.settle()
    second.card("AS").click()
    expect(first.card("AS")).to_have_accessible_name("ace of spades, foundation 1")
    first.card("AH").click()
    expect(second.gauge("Score")).to_have_text("−$42")
    second.finish()
    first.sees("Game finished")


def test_a_move_made_behind_another_device_is_played_while_it_is_legal(visit, player):
    ann = visit().practise(player, "D")
    ann.expected.append("409")
    moves, held = f"/games/{ann.game['id']}/moves/", hold_moves(ann)
    ann.card("AS").click()
    player.post(moves, {"at": 1, "moves": "AH>F"}, expect=200)
    for count in (1, 2):
        wait_for(ann, held, count).continue_()
    ann.has_played("D AH>F AS>F")

    ann.drag("4H", "3")
    overtaken = wait_for(ann, held, 3)
    player.post(moves, {"at": 3, "moves": "D"}, expect=200)
    overtaken.continue_()
    ann.was_told("your move was not played: 4 of hearts to column 3")
    expect(ann.pile("waste")).to_have_accessible_name("ace of clubs, waste")


def test_a_finish_outlives_a_cut_and_a_move_made_elsewhere(visit, player):
    ann = visit().practise(player)
    ann.expected.append("409")
    game, held = ann.game["id"], hold_moves(ann)
    ann.card("AS").click()
    wait_for(ann, held, 1)
    ann.press("Finish")
    ann.press("Finish game")
    ann.page.evaluate("timeOut()")
    player.post(f"/games/{game}/moves/", {"at": 0, "moves": "AH>F"}, expect=200)
    for count in (2, 3):
        wait_for(ann, held, count).continue_()
    ann.sees("Game finished")
    assert ann.game["moves"] == "AH>F AS>F"


def test_a_page_that_cannot_load_offers_to_try_again(visit, player):
    ann = visit().sign_in_as(player).open(organize(player)["invite_url"])
    ann.expected.append("ERR_INTERNET_DISCONNECTED")
    ann.context.set_offline(True)
    ann.follow("Vegas")
    ann.sees("The server is out of reach")
    ann.context.set_offline(False)
    ann.press("Try again")
    ann.sees("Club night")
