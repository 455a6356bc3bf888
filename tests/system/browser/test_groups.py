"""A group of friends, from its link to its second season."""

from playwright.sync_api import expect

from tests.system.browser.support import DESKTOP, PHONE
from tests.system.client import wait_until

#: The server's clock is real, so the first round moves back by more than a season, and the next falls due.
_A_SEASON_LATER = """
from datetime import timedelta
from django.db.models import F
from django.utils import timezone
Occurrence.objects.filter(series="{id}").update(starts_at=F("starts_at") - timedelta(days=40))
Series.objects.filter(pk="{id}").update(due_at=timezone.now())
"""


def play(visitor):
    visitor.press("Play")
    visitor.settle()
    visitor.finish()


def test_two_guests_start_a_group_by_its_link_and_reach_its_second_season(server, visit):
    ann = visit(DESKTOP).open("/")
    ann.press("Start a group")
    ann.fill("Your name", "Ann")
    ann.fill("Name of the group", "Breakfast club")
    ann.page.get_by_label("Deals in a round").select_option("1")
    ann.is_accessible()
    ann.press("Start the group")
    ann.sees("You host this group")
    page, link = ann.page.url, ann.page.get_by_label("Invite link").input_value()
    path = f"/series/{page.rpartition('/')[2]}/"

    bob = visit(PHONE).open(link)
    bob.fill("Your name", "Bob")
    bob.press("Join")
    expect(bob.page.get_by_label("Invite link")).to_have_value(link)
    for member in (bob, ann):
        play(member)
    wait_until(lambda: ann.api.get(f"{path}table/")["occurrences"] == 1, what="the round to close early")
    server.manage("shell", "-v0", "-c", _A_SEASON_LATER.format(id=path.split("/")[2]))
    wait_until(lambda: ann.api.get(path)["season_number"] == 2, what="the second season")

    bob.open(page).sees("Won by")
    bob.sees("The table starts when this season’s first round closes.")
    play(bob)
    play(ann.open(page))
    wait_until(lambda: ann.api.get(f"{path}table/")["occurrences"] == 1, what="the round to close early")
    bob.open(page).sees("You have played 2 rounds in a row.")
    bob.is_accessible()
    bob.follow("See the last round")
    bob.page.evaluate("navigator.clipboard.writeText = async (text) => { window.copied = text; }; null")
    bob.press("Copy result")
    assert wait_until(lambda: bob.page.evaluate("window.copied")).endswith(f"🔥 2 in a row\n{link}")

    ann.open(page).press("Edit")
    ann.page.get_by_label("League").select_option("4")
    ann.press("Save")
    ann.sees("Season 2, group 1 of 1")
    ann.press("Pause")
    ann.sees("Paused")
    ann.press("End")
    ann.press("End it")
    ann.sees("No more rounds")
