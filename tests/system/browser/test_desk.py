"""A club evening, run from the admin panel alone."""

import csv
import re
import secrets
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from openpyxl import Workbook
from playwright.sync_api import expect

from tests.system.client import PASSWORD, PATIENCE, wait_until

ZONE = "Australia/Adelaide"
CLUB = ["Zoë Martin", "=1+1", "Tom Reed", *(f"Member {number}" for number in range(4, 201))]


@pytest.fixture
def page(browser, server):
    """Fails the test if a page throws, or asks anything of another host."""
    with browser.new_context(timezone_id=ZONE, base_url=server.url) as context:
        context.set_default_timeout(PATIENCE * 1000)
        faults = []
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("request", lambda request: request.url.startswith(server.url) or faults.append(request.url))
        yield context.new_page()
        assert faults == []


def follow(page, name):
    page.locator("#content").get_by_role("link", name=name, exact=True).click()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def sign_in(page, username, password):
    page.context.clear_cookies()
    page.goto("/admin/")
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password").fill(password)
    page.keyboard.press("Enter")
    page.wait_for_url("/admin/")


def become_an_organizer(page, server):
    username = f"club-{secrets.token_hex(4)}"
    sign_in(page, "admin", server.admin_password)
    follow(page, "Add an organizer")
    page.get_by_label("Username").fill(username)
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Make organizer")
    expect(page.get_by_text("is now an organizer")).to_be_visible()
    sign_in(page, username, PASSWORD)


def create(page, closes_at):
    follow(page, "New tournament")
    expect(page.get_by_label("Time zone")).to_have_value(ZONE)
    page.get_by_label("Name", exact=True).fill("Club night")
    page.get_by_label("Closes", exact=True).fill(f"{closes_at:%Y-%m-%dT%H:%M}")
    expect(page.get_by_label("Game numbers", exact=True)).to_be_hidden()
    page.get_by_text("PySolFC game numbers").click()
    page.get_by_label("Game numbers", exact=True).fill("1")
    press(page, "Create tournament")
    return f"/tournaments/{page.get_by_role('link', name='Overview').get_attribute('href').split('/')[-2]}/"


def import_the_club(page, file):
    def choose(*rows):
        workbook = Workbook()
        for row in [["Autumn members"], [], ["Name", "Username"], *rows]:
            workbook.active.append(row)
        for cell in workbook.active["A"]:
            cell.data_type = "s"
        workbook.save(file)
        with page.expect_file_chooser() as chooser:
            page.get_by_label("Spreadsheet").click()
        chooser.value.set_files(file)

    follow(page, "Import players")
    choose(["Zoë Martin"], ["Tom Reed", "no-such-account"])
    expect(page.get_by_role("row").filter(has_text="Error")).to_contain_text("5Tom Reed")
    choose(*([name] for name in CLUB))
    page.get_by_label("Let nobody else join").check()
    press(page, "Import 200 players")
    expect(page.get_by_text("Imported 200 players")).to_be_visible()


def scan_slips(page, server, count):
    with page.expect_popup() as popup:
        follow(page, "Print QR slips")
    expect(popup.value.locator(".slip .qr")).to_have_count(len(CLUB))
    links = popup.value.locator(".slip a").all_inner_texts()[:count]
    popup.value.close()
    players = [server.client() for _ in links]
    for player, link in zip(players, links, strict=True):
        player.token = player.post("/auth/link/", {"code": link.partition("#")[2]})["token"]
    return players


def play(player, tournament, moves):
    game = f"/games/{player.post(f'{tournament}deals/1/games/', expect=201)['id']}/"
    player.post(f"{game}moves/", {"at": 0, "moves": moves}, expect=200)
    return game


def confirm(page, act, reason):
    page.get_by_label("Reason").fill(reason)
    press(page, act)


def test_an_organizer_creates_imports_watches_extends_closes_disqualifies_and_exports(page, server, tmp_path):
    closes_at = (datetime.now(ZoneInfo(ZONE)) + timedelta(days=2)).replace(hour=22, minute=0, second=0, microsecond=0)
    become_an_organizer(page, server)
    tournament = create(page, closes_at)
    import_the_club(page, tmp_path / "club.xlsx")
    zoe, formula, tom = scan_slips(page, server, 3)

    follow(page, "Overview")
    expect(page.locator(".tiles")).to_contain_text("200 Not started")
    zoe.post(play(zoe, tournament, "AS>F AH>F") + "finish/")
    tom.post(play(tom, tournament, "AS>F AH>F D D AC>F") + "finish/")
    unfinished = play(formula, tournament, "AS>F")
    expect(page.locator(".tiles")).to_contain_text("197 Not started 1 Playing 2 Done")
    expect(page.get_by_role("row").nth(1)).to_have_text(re.compile(r"1\s+Tom Reed\s*guest-\w+\s+−\$37"))

    follow(page, "Extend…")
    confirm(page, "Extend the deadline", "The hall opened late")
    expect(page.get_by_text("The deadline is extended")).to_be_visible()
    assert datetime.fromisoformat(formula.get(unfinished)["deadline"]) == closes_at + timedelta(minutes=30)

    follow(page, "Close now…")
    press(page, "Close now")
    expect(page.locator(".desk header .badge")).to_have_text("Closed")

    follow(page, "Tom Reed")
    follow(page, "Step through it")
    press(page, "Next move")
    expect(page.get_by_role("status")).to_contain_text("Move 1 of 5 · A♠ to its foundation")
    page.get_by_role("slider").press("End")
    expect(page.get_by_role("status")).to_contain_text("−$37")
    page.go_back()
    follow(page, "Disqualify…")
    confirm(page, "Disqualify", "Played on two phones")
    wait_until(lambda: zoe.get(tournament + "standings/")["revision"] == 2)

    follow(page, "Fair play")
    follow(page, "Re-verify…")
    press(page, "Re-verify the games")
    expect(page.get_by_text("no differences")).to_be_visible()

    follow(page, "Standings")
    with page.expect_download() as download:
        follow(page, "Standings as CSV")
    rows = list(csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert [(row["Rank"], row["Name"], row["Deal 1"]) for row in rows] == [
        ("1", "Zoë Martin", "-42"),
        ("2", "'=1+1", "-47"),
    ]

    follow(page, "Audit log")
    expect(page.get_by_role("row").filter(has_text="Played on two phones")).to_contain_text("Tom Reed")
