"""Importing a list and watching its tables, on a phone."""

import os
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.system.browser.support import PHONE
from tests.system.browser.test_desk import ZONE, create, follow, press, sign_in
from tests.system.client import PATIENCE


@pytest.fixture
def page(browser, server):
    """The superuser, on the page of a new tournament."""
    with browser.new_context(**PHONE, timezone_id=ZONE, base_url=server.url) as context:
        context.set_default_timeout(PATIENCE * 1000)
        page = context.new_page()
        sign_in(page, "admin", server.admin_password)
        create(page, datetime.now(UTC) + timedelta(days=3))
        follow(page, "Import players")
        yield page


def test_an_organizer_changes_how_a_list_is_read_and_is_told_when_its_file_has_changed(page, tmp_path):
    file = tmp_path / "list.csv"
    file.write_bytes("Name;Rodina;Kontakt\nVěra;Černá;v@example.org\n".encode("cp1250"))
    page.get_by_label("Spreadsheet").set_input_files(file)
    expect(page.get_by_label("B: Rodina").locator("option:checked")).to_have_text("Left out")
    page.get_by_label("B: Rodina").select_option("last")
    expect(page.get_by_role("table")).to_contain_text("Vìra Èerná")
    page.get_by_label("Encoding").select_option("windows-1250")
    expect(page.get_by_role("table")).to_contain_text("Věra Černá")

    file.write_text("Name\nKim Roe\nAl Poe\n")
    os.utime(file, (0, file.stat().st_mtime + 60))
    press(page, "Import 1 player")
    expect(page.locator("#out-of-touch")).to_contain_text("The file has been saved again")
    page.get_by_label("Spreadsheet").set_input_files(file)
    press(page, "Import 2 players")
    expect(page.get_by_text("Imported 2 players")).to_be_visible()


def test_a_live_table_stays_where_it_was_scrolled_to(page):
    list_ = {"name": "list.csv", "mimeType": "text/csv", "buffer": b"Name\n" + b"W" * 60}
    page.get_by_label("Spreadsheet").set_input_files(list_)
    press(page, "Import 1 player")
    expect(page.get_by_text("Imported 1 player")).to_be_visible()
    # The stream may refresh the page at any moment, so each step finds the table and uses it in one call.
    page.wait_for_load_state()
    page.evaluate("Object.assign(document.querySelector('.desk .scroll'), { scrollLeft: 90 }).classList.add('old')")
    page.evaluate("document.querySelector('[data-events]').dispatchEvent(new Event('stale'))")
    expect(page.locator(".scroll.old")).to_have_count(0)
    assert page.evaluate("document.querySelector('.desk .scroll').scrollLeft") == 90
