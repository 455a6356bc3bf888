import hashlib
import json
import random

import pytest
from playwright.sync_api import expect

from games import klondike
from tests.system.browser.support import FIRST, NEARLY_WON, PHONE, close, organize, play_through

MARKUP = "<img src=x onerror=alert(1)>"
CLUB = "http://club.test"


def named(server, name):
    player = server.player()
    player.user = player.send("PATCH", "/me/", {"name": name}, expect=200).json
    return player


@pytest.fixture(scope="module")
def ann(server):
    return named(server, "Ann")


@pytest.fixture(scope="module")
def closed(server, ann):
    tournament = organize(ann, name=MARKUP, visibility="public", deals=[FIRST, {"pysol": "2"}])
    play_through(ann, tournament, "AS>F")
    play_through(named(server, MARKUP), tournament, "AS>F D U AH>F")
    close(ann, tournament)
    return f"/tournaments/{tournament['id']}"


def test_anyones_game_is_replayed_without_a_request_a_move_and_names_stay_text(visit, device, ann, closed):
    me = visit(device).sign_in_as(ann).open(closed)
    expect(me.page.locator("h1")).to_have_text(MARKUP)
    me.standings(f"1 {MARKUP} −$94 −$42 –", "2 Ann (you) −$99 −$47 –")
    me.follow("−$42: replay deal 1")
    expect(me.page.locator("h1")).to_have_text(f"{MARKUP}’s game")
    me.sees("Par is +$208")
    requests = []
    me.page.on("request", lambda request: "/api/" in request.url and requests.append(request.url))
    me.press("Step on")
    me.sees("Move 1 of 4: ace of spades to its foundation")
    me.press("Play")
    expect(me.page.locator(".caption")).to_have_text("Move 4 of 4: ace of hearts to its foundation−$42")
    assert not requests
    me.is_accessible()


def test_a_closed_deal_shows_its_spread_and_par_line_and_can_be_played_late(visit, closed):
    late = visit(PHONE).open(closed)
    expect(late.page.locator(".spread")).to_have_accessible_name("1 player at −$47, 1 player at −$42")
    late.press("Par line")
    late.page.get_by_role("slider").press("End")
    expect(late.page.locator(".caption strong")).to_have_text("+$208")
    late.press("Close")
    late.page.get_by_role("combobox").select_option("2")
    late.sees("Par: −$22")
    late.press("Play it unranked")
    late.settle()
    late.finish()
    late.sees("Your unranked play would have come 3rd of 3")


def test_the_review_plots_where_the_best_score_fell(visit, player):
    me = visit().practise(player, [*NEARLY_WON.split()[:28], *"DDDDDD"])
    me.finish()
    expect(me.page.locator(".plot")).to_have_accessible_name("The best reachable score went from +$208 to +$43.")
    me.page.get_by_text("Where par slipped away").click()
    me.page.locator("details").get_by_role("button", name="Show").click()
    me.sees("Move 32 of 34")
    me.press("Watch the par line")
    expect(me.page.get_by_role("heading", name="The par line")).to_be_visible()


def test_a_par_that_is_not_proved_shows_as_at_least(visit, player):
    def unproved(route):
        reply = route.fetch()
        review = reply.json()
        route.fulfill(
            response=reply, json=review | ({"par": review["par"] | {"exact": False}} if "par" in review else {})
        )

    me = visit().practise(player)
    me.page.route("**/review/", unproved)
    me.finish()
    me.sees("Par is at least +$208")


def test_cards_swapped_after_play_fail_the_check_even_with_a_commitment_to_match(visit, server):
    def swap(route):
        game = route.fetch().json()
        if layout := game["deal"].get("layout"):
            layout["stock"].reverse()
            cards = " ".join(card for pile in [*layout["tableau"], layout["stock"]] for card in pile)
            game["deal"]["commitment"] = hashlib.sha256(f"{game['deal']['salt']}:{cards}".encode()).hexdigest()
        route.fulfill(json=game)

    me = visit().open("/")
    me.press("Deal me in")
    me.settle()
    me.page.route(f"**/api/v1/games/{me.game['id']}/", swap)
    me.finish()
    me.sees("The cards do not match their commitment")


def test_on_plain_http_the_commitment_is_checked_and_a_result_is_copied(visit, server, ann, closed):
    me = visit().sign_in_as(ann)
    # Browsers trust a loopback address as they do HTTPS, so the test's own server answers under another name.
    me.page.route(
        f"{CLUB}/**", lambda route: route.fulfill(response=route.fetch(url=route.request.url.replace(CLUB, server.url)))
    )
    me.open(CLUB + closed)
    assert me.page.evaluate("[crypto.subtle, crypto.randomUUID, navigator.clipboard].every(api => !api)")
    me.sees("The cards match their commitment")
    me.press("Copy result")
    expect(me.page.get_by_label("Text to copy")).to_have_value(
        f"♠ Vegas Solitaire: {MARKUP}\n🥈 I came 2nd of 2 with −$99.\n{'⬜' * 10}\n{'⬜' * 10}\n{CLUB}{closed}"
    )
    me.press("Close")
    me.press("Play it unranked")
    me.settle()
    me.page.unroute_all(behavior="ignoreErrors")


def test_a_result_copied_while_others_play_gives_no_score(visit, player):
    tournament = organize(player)
    play_through(player, tournament, "AS>F")
    me = visit().sign_in_as(player).open(f"/tournaments/{tournament['id']}")
    me.context.grant_permissions(["clipboard-read", "clipboard-write"])
    me.press("Copy result")
    me.was_told("Copied.")
    copied = me.page.evaluate("navigator.clipboard.readText()")
    assert copied == f"♠ Vegas Solitaire: Club night\n🎴 I am 1st of 1 so far. Your turn.\n{tournament['invite_url']}"


def test_the_projector_follows_a_public_tournament_to_its_close(visit, server, ann):
    tournament = organize(ann, visibility="public")
    hall = visit().open(f"/tournaments/{tournament['id']}/screen")
    hall.sees("Scores appear here")
    play_through(ann, tournament, "AS>F")
    hall.standings("1 Ann −$47")
    hall.is_accessible()
    hall.press("Full screen")
    expect(hall.page.locator(".screen:fullscreen")).to_be_visible()
    close(ann, tournament)
    hall.sees("Final standings")


def test_the_browsers_sha256_agrees_with_pythons_at_every_length(visit):
    texts = [letter * length for letter in "a♠" for length in range(200)]
    script = "async texts => texts.map((await import('/static/web/js/core/sha256.js')).sha256)"
    digests = visit().open("/me").page.evaluate(script, texts)
    assert digests == [hashlib.sha256(text.encode()).hexdigest() for text in texts]


def test_replayed_frames_are_the_referees_positions(visit):
    page, chance = visit().open("/me").page, random.Random(1)
    script = """async (game) => {
        const [layout, moves, rules, boards] = JSON.parse(game);
        const { framesOf, pilesOf } = await import("/static/web/js/cards/piles.js");
        const same = (frame, at) => JSON.stringify(frame) === JSON.stringify(pilesOf(boards[at]));
        return framesOf(layout, moves, rules).filter(same).length;
    }"""
    for rules in ("vegas", "klondike3", {"preset": "vegas3", "spaces": "any"}):
        deal, rules = klondike.read_deal(FIRST), klondike.read_rules(rules)
        position = klondike.Position(deal.layout, rules)
        moves, boards = [], [klondike.view(position, reveal=True)["board"]]
        for _ in range(200):
            choices = position.legal_moves() if moves else klondike.read_moves("AS>F3")
            moves.append(position.play(chance.choice(choices)).text)
            boards.append(klondike.view(position, reveal=True)["board"])
        layout = {"tableau": list(map(list, deal.layout.tableau)), "stock": list(deal.layout.stock)}
        assert page.evaluate(script, json.dumps([layout, moves, rules.as_json(), boards])) == len(boards)
