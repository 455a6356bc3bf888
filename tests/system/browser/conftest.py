"""One real Chromium for every browser test: the one that TEST_CHROMIUM names, or else the one on PATH."""

import asyncio
import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.system.browser.support import DESKTOP, PHONE, Visitor
from tests.system.client import PATIENCE

COMMANDS = ["chromium", "chromium-browser", "google-chrome"]
ABSENT = "The browser tests need Chromium: put `chromium` on PATH, or name it in TEST_CHROMIUM."

expect.set_options(timeout=PATIENCE * 1000)


def find_chromium():
    named = os.environ.get("TEST_CHROMIUM")
    if found := next(filter(None, map(shutil.which, [named] if named else COMMANDS)), None):
        return found
    if named or os.environ.get("CI") == "true":
        pytest.fail(ABSENT, pytrace=False)
    pytest.skip(ABSENT)


@pytest.fixture(scope="session")
def browser():
    executable = find_chromium()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=executable, args=["--disable-gpu"], timeout=PATIENCE * 1000
        )
        browser.loop = asyncio.get_running_loop()
        yield browser
        asyncio._set_running_loop(browser.loop)
        browser.close()


@pytest.fixture(autouse=True)
def _loop_lent_to_the_test(browser):
    """Playwright leaves its loop marked as running, and Django refuses queries while one is."""
    asyncio._set_running_loop(browser.loop)
    yield
    asyncio._set_running_loop(None)


@pytest.fixture
def visit(browser, server):
    """`visit(PHONE)` is a new person, and `visit(beside=them)` their second tab. A console error fails the test."""
    visitors = []

    def visit(device=DESKTOP, *, beside=None, motion="reduce"):
        context = beside.context if beside else browser.new_context(**device, reduced_motion=motion, locale="en-US")
        visitors.append(Visitor(context, server.url))
        return visitors[-1]

    yield visit
    errors = [error for visitor in visitors for error in visitor.errors]
    for context in {visitor.context for visitor in visitors}:
        context.close()
    assert not errors


@pytest.fixture(params=[PHONE, DESKTOP], ids=["phone", "desktop"])
def device(request):
    return request.param


@pytest.fixture
def player(server):
    return server.player()
