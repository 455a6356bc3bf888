from itertools import pairwise

from playwright.sync_api import expect

from tests.system.browser.support import PHONE


def test_a_review_leads_with_a_verdict_shows_the_better_move_and_plays_on(visit, player):
    me = visit(PHONE).practise(player, "AS>F AH>F" + " D" * 24)
    me.finish()
    expect(me.page.locator(".judgement")).to_contain_text("You ")
    me.sees("Moves that mattered")
    markers = [marker.bounding_box() for marker in me.page.locator(".plot .marker").all()]
    assert len(markers) == 3
    assert all(left["x"] + left["width"] <= right["x"] for left, right in pairwise(markers))
    me.is_accessible()

    me.button("Show").first.click()
    me.sees("Played: draw")
    expect(me.page.locator(".board .played")).to_have_count(1)
    expect(me.page.locator(".board .hinted")).to_have_count(2)
    shown = int(me.page.get_by_role("slider").input_value())
    me.press("Better")
    expect(me.page.locator(".board .hinted")).to_have_count(0)

    reviewed = me.game
    me.press("Play on from here, unranked")
    me.settle()
    assert (me.game["status"], me.game["moves"].split()) == ("playing", reviewed["moves"].split()[:shown])
    assert me.game["deal"]["layout"] == reviewed["deal"]["layout"]


def test_the_expert_gives_a_hint_at_the_table(visit, player):
    me = visit(PHONE).practise(player)
    me.press("Expert")
    me.was_told("Expert: Play the ace of spades home.")
    expect(me.page.locator(".board .hinted")).to_have_count(2)
    me.is_accessible()


def test_a_profile_plots_the_accuracy_of_reviewed_games(visit, player):
    rows = [{"game": None, "finished_at": "2030-01-31T19:00:00Z", "accuracy": value} for value in (90, 60)]
    me = visit(PHONE).sign_in_as(player)
    me.open("/me").sees("Finish a game without hints")
    me.page.route("**/accuracy/*", lambda route: route.fulfill(json={"results": rows, "next": None}))
    me.open("/me")
    expect(me.page.locator(".plot")).to_have_accessible_name("Accuracy, oldest first: 60%, 90%.")
    me.is_accessible()
