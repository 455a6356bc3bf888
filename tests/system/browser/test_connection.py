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


def test_a_move_made_behind_another_device_is_replaced_by_the_true_game(visit, player):
    ann = visit().practise(player)
    ann.expected.append("409")
    held = hold_moves(ann)
    ann.card("AS").click()
    player.post(f"/games/{ann.game['id']}/moves/", {"at": 0, "moves": "AH>F D"}, expect=200)
    wait_for(ann, held, 1).continue_()
    expect(ann.card("AH")).to_have_accessible_name("ace of hearts, foundation 1")
    expect(ann.card("AS")).to_have_accessible_name("ace of spades, column 7")


def test_a_page_that_cannot_load_offers_to_try_again(visit, player):
    ann = visit().sign_in_as(player).open(organize(player)["invite_url"])
    ann.expected.append("ERR_INTERNET_DISCONNECTED")
    ann.context.set_offline(True)
    ann.follow("Vegas")
    ann.sees("The server is out of reach")
    ann.context.set_offline(False)
    ann.press("Try again")
    ann.sees("Club night")
