import re

import pytest
from playwright.sync_api import expect

from games.klondike.cards import DECK
from tests.system.browser.support import DESKTOP, NEARLY_WON, PHONE, organize

ON_ITS_SIDE = {**PHONE, "viewport": {"width": 640, "height": 360}}
#: Once its stock is drawn, nothing can move.
HOPELESS = {"pysol": "10"}


def test_a_card_is_dragged_into_place_and_goes_back_if_it_does_not_fit(visit, device, player):
    ann = visit(device).practise(player, "AS>F AH>F JS>1 9D>2 3H>4 D")
    ann.drag("4H", "1")
    ann.sees("The 4 of hearts cannot go there.")
    ann.drag("4H", "3")
    ann.has_played("AS>F AH>F JS>1 9D>2 3H>4 D 4H>3")


def test_a_run_moves_with_the_card_that_is_dragged(visit, player):
    ann = visit().practise(player, "AS>F AH>F JS>1 9D>2 3H>4 D 4H>3 3C>3 QD>5 2S>F AD>F")
    ann.drag("4C", "6")
    expect(ann.card("3H")).to_have_accessible_name("3 of hearts, column 6")


def test_the_whole_table_is_played_by_keyboard_and_narrated(visit, player):
    ann = visit().practise(player)
    ann.keys("Tab")
    expect(ann.pile("stock")).to_be_focused()
    ann.keys("ArrowLeft", "Enter")
    ann.has_played("AS>F")
    ann.sees("ace of spades to its foundation. Turned the jack of spades. Score −$47")
    ann.keys(" ", "ArrowRight", "ArrowDown", " ")
    ann.has_played("AS>F JS>1")
    ann.keys("ArrowLeft", "f", "u", "d")
    ann.has_played("AS>F JS>1 U D")
    ann.keys("w", "3")
    ann.has_played("AS>F JS>1 U D 4H>3")
    expect(ann.page.get_by_role("group", name="column 3, 2 face down").get_by_role("button")).to_have_count(2)


def test_a_double_click_plays_one_card(visit, player):
    ann = visit().practise(player)
    ann.card("AS").dblclick()
    ann.keys("d")
    ann.has_played("AS>F D")


def test_a_double_tap_plays_one_card(visit, player):
    ann = visit(PHONE).practise(player)
    # As iOS sends them, uncounted. Their times are set, so that they are close on any machine.
    ann.page.evaluate(
        "window.taps = [1, 2].map(() => new MouseEvent('click', { bubbles: true, detail: 1 }));"
        "Object.defineProperty(taps[1], 'timeStamp', { value: taps[0].timeStamp + 200 })"
    )
    ann.card("AS").evaluate("(card) => card.dispatchEvent(taps[0])")
    ann.card("JS").evaluate("(card) => card.dispatchEvent(taps[1])")
    ann.keys("d")
    ann.has_played("AS>F D")


@pytest.mark.parametrize("screen", [PHONE, ON_ITS_SIDE], ids=["phone", "on its side"])
def test_a_hint_covers_no_button_and_a_tap_only_dismisses_it(visit, player, screen):
    ann = visit(screen).practise(player, "D " * 24, deal=HOPELESS)
    ann.page.evaluate("window.setTimeout = () => {}")  # so that the note stays
    ann.press("Hint")
    toast = ann.page.locator("#toast")
    expect(toast).not_to_be_empty()
    for button in ann.page.locator(".prompt button, .tool").all():
        button.click(trial=True)
    toast.tap()
    expect(toast).to_be_empty()
    assert ann.game["status"] == "playing"


def test_the_rest_of_a_won_game_goes_up_with_one_tap(visit, device, player):
    ann = visit(device, motion="no-preference").practise(player, NEARLY_WON.split()[:-1])
    expect(ann.button("Send up the rest")).to_have_count(0)
    ann.tap(ann.pile("stock"))
    ann.press("Send up the rest")
    ann.sees("You won!")
    assert ann.game["score"] == 208


def test_a_dead_position_is_flagged_at_once_and_the_spent_stock_does_nothing(visit, device, player):
    ann = visit(device).practise(player, "D " * 23, deal=HOPELESS)
    offers = ann.page.locator(".prompt")
    expect(offers).to_be_empty()
    ann.tap(ann.pile("stock"))
    expect(offers.get_by_role("button")).to_have_text(["Undo", "Finish", "Fresh deal"])
    expect(ann.gauge("Passes left")).to_have_text("0")
    ann.is_accessible()
    ann.tap(ann.pile("stock"))
    offers.get_by_role("button", name="Undo").click()
    ann.has_played("D " * 24 + "U")
    expect(offers).to_be_empty()

    dead = ann.game["id"]
    ann.tap(ann.pile("stock"))
    offers.get_by_role("button", name="Fresh deal").click()
    expect(ann.gauge("Stock")).to_have_text("24")
    player.wait_until(lambda: player.get(f"/games/{dead}/")["status"] == "finished")


def test_the_waste_turns_over_while_passes_are_left(visit, player):
    ann = visit(PHONE).practise(player, "D " * 8, rules="vegas3")
    expect(ann.gauge("Passes left")).to_have_text("2")
    ann.press("Turn the waste over")
    ann.has_played("D " * 8 + "R")
    expect(ann.gauge("Stock")).to_have_text("24")
    ann.press("Rules")
    ann.sees("The stock turns 3 cards at a time. You get 3 passes through it.")
    ann.is_accessible()


def test_a_hint_lights_its_card_and_says_why(visit, player):
    ann = visit().practise(player)
    ann.press("Hint")
    ann.was_told("Hint: ace of spades to its foundation.")
    expect(ann.page.locator(".hinted")).to_have_count(2)


def test_a_thoughtful_game_shows_its_stock_in_order(visit, player):
    ann = visit(PHONE).practise(player, rules="thoughtful")
    ann.press("Stock")
    cards = ann.page.locator("dialog").get_by_role("img", name=" of ")
    expect(cards).to_have_count(24)
    expect(cards.nth(1)).to_have_accessible_name("ace of clubs")


def test_finishing_asks_first(visit, player):
    ann = visit().practise(player, "AS>F")
    ann.press("Finish")
    ann.sees("with 1 card home, for −$47")
    ann.press("Keep playing")
    ann.keys("d")
    ann.has_played("AS>F D")


def test_a_timed_game_counts_down_by_the_servers_clock_and_offers_only_what_its_rules_allow(visit, player):
    tournament = organize(player, time_limit=3000, rules={"undo": "none"})
    ann = visit().sign_in_as(player)
    ann.page.add_init_script("const trueNow = Date.now; Date.now = () => trueNow() + 86_400_000")
    ann.open(tournament["invite_url"]).sees("runs for 50 minutes")
    ann.press("Play")
    expect(ann.gauge("Time left")).to_have_text(re.compile(r"^4\d:\d\d$"))
    expect(ann.page.locator(".tool")).to_have_text(["Rules", "Finish"])
    player.post(f"/tournaments/{tournament['id']}/close/", expect=202)
    ann.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    ann.sees("Time is up")


@pytest.mark.parametrize(
    ("screen", "strip"), [(PHONE, 24), (DESKTOP, 27), (ON_ITS_SIDE, 20)], ids=["phone", "desktop", "on its side"]
)
def test_the_longest_possible_column_fits_with_every_card_readable(visit, player, screen, strip):
    king, *run = [rank + "SH"[n % 2] for n, rank in enumerate("KQJT98765432A")]
    rest = iter(card for card in DECK if card != king and card not in run)
    tableau = [[next(rest) for _ in range(size)] for size in (1, 2, 3, 4, 5, 6, 6)]
    tableau[6].append(king)
    layout = {"tableau": tableau, "stock": [*run, *rest]}
    ann = visit(screen).practise(player, " ".join(f"D {card}>7" for card in run), deal={"layout": layout})
    board = ann.page.locator(".board").bounding_box()
    boxes = [ann.card(card).bounding_box() for card in (king, *run)]
    assert min(box["height"] for box in boxes) >= strip
    assert boxes[-1]["y"] + boxes[-1]["height"] <= board["y"] + board["height"] <= screen["viewport"]["height"]
    assert boxes[-1]["x"] + boxes[-1]["width"] <= screen["viewport"]["width"]
