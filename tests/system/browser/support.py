"""A person at a browser, as the tests of the table meet one."""

import json
import re
import secrets
from datetime import UTC, datetime, timedelta

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.system.client import PATIENCE, Client

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

#: Its columns end QH TS 5C 4C 3C AH AS, its stock starts 4H AC 4D, and it can be won.
FIRST = {"pysol": "1"}
#: A line on FIRST after which every card left goes straight home.
NEARLY_WON = """
    AS>F AH>F JS>1 9D>2 3H>4 D 4H>3 3C>3 QD>5 2S>F AD>F 4C>6 D AC>F D D D 3S>F D TD>1 D 4S>F 5S>F D D D 2C>F 3C>F D
    D D 6D>7 5C>7 D 8S>2 7D>2 D 8D>3 7C>3 TS>7 D D 6C>2 5H>2 2D>F KS>6 JD>5 QC>4 KD>7 QS>7 JH>7 D 3D>F D 8C>5 7H>5
    KH>2 QH>4 KC>1 D TC>7 D 6S>F D 9C>1 8H>1 TH>4 9S>4 7S>F 4D>F 5D>F D 2H>F 3H>F 4H>F 4C>F 5C>F 5H>F 6D>F 6C>F 7C>F
    7D>F 8D>F 7H>2 8C>F 8H>4 9C>F 8S>5 9D>F TD>F TC>F TH>1 JC>F TS>7 JD>F QD>F QC>F QH>6 KC>F QS>2 KD>F D
"""

#: On a loaded machine a slow reply must not pass for a cut connection. `timeOut()` ends the wait for every request.
_PATIENT = """
    const waits = [];
    AbortSignal.timeout = () => waits[waits.push(new AbortController()) - 1].signal;
    window.timeOut = () => waits.splice(0).forEach((wait) => wait.abort());
"""

#: The site polls two seconds or more apart, and its clocks tick faster. The desk polls by timeouts of over ten.
_NO_POLLS = """
    const [repeat, wait] = [setInterval, setTimeout];
    window.setInterval = (work, milliseconds) => milliseconds < 2000 && repeat(work, milliseconds);
    window.setTimeout = (work, milliseconds = 0) => milliseconds <= 10000 && wait(work, milliseconds);
"""

_NOTING = """
    window.notes = [];
    const note = ({ target }) => target.id === "toast" && notes.push(target.textContent);
    new MutationObserver((changes) => changes.forEach(note)).observe(document, { childList: true, subtree: true });
"""

_RANKS = {"A": "ace", "T": "10", "J": "jack", "Q": "queen", "K": "king"}
_SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


def card_name(card):
    return f"{_RANKS.get(card[0], card[0])} of {_SUITS[card[1]]}"


def tomorrow():
    return (datetime.now(UTC) + timedelta(days=1)).isoformat()


def organize(host, **terms):
    """A tournament on FIRST, unless `terms` say otherwise."""
    terms = {"name": "Club night", "closes_at": tomorrow(), "deals": [FIRST], **terms}
    return host.post("/tournaments/", {k: v for k, v in terms.items() if v is not None}, expect=201).json


def play_through(player, tournament, moves, deal=1):
    """Join, play these moves and finish, by the API. Returns the game's id."""
    player.post(f"/invites/{tournament['invite_code']}/")
    game = player.post(f"/tournaments/{tournament['id']}/deals/{deal}/games/", expect=201)["id"]
    player.post(f"/games/{game}/moves/", {"at": 0, "moves": moves}, expect=200)
    player.post(f"/games/{game}/finish/", expect=200)
    return game


def close(host, tournament):
    host.post(f"/tournaments/{tournament['id']}/close/", expect=202)
    host.wait_until(lambda: host.get(f"/tournaments/{tournament['id']}/")["status"] == "closed")


class Visitor:
    """One tab. `errors` collects what its console complains of, except the failed requests in `expected`."""

    def __init__(self, context, url):
        self.context, self.url, self.page = context, url, context.new_page()
        self.errors, self.expected = [], []
        self.page.set_default_timeout(PATIENCE * 1000)
        self.page.add_init_script(_PATIENT + _NOTING)
        self.page.on("pageerror", lambda error: self.errors.append(f"{error}\n{error.stack}"))
        self.page.on("console", self._note)

    def _note(self, message):
        if message.type == "error" and not any(text in message.text for text in self.expected):
            self.errors.append(f"{message.text} ({message.location['url']})")

    def open(self, path):
        self.page.goto(path if "://" in path else self.url + path)
        expect(self.page.locator("main h1")).to_be_attached()
        return self

    def sign_in_as(self, player):
        """As a player of the API, without the form."""
        session, once = json.dumps({"token": player.token, "user": player.user}), secrets.token_hex()
        self.page.add_init_script(
            f"if (location.host && !localStorage['{once}']) "
            f"localStorage['{once}'] = localStorage['vegas.session'] = JSON.stringify({session})"
        )
        return self

    def never_polls(self):
        """So that what its pages learn, they learn from the event stream."""
        self.page.add_init_script(_NO_POLLS)
        return self

    def practise(self, player, moves="", **terms):
        """Sit at a practice game in which `moves` have been played."""
        game = player.post("/games/", {"deal": FIRST, **terms}, expect=201)["id"]
        if moves:
            player.post(f"/games/{game}/moves/", {"at": 0, "moves": moves}, expect=200)
        self.sign_in_as(player).open(f"/games/{game}").settle()
        return self

    @property
    def api(self):
        """A client with this visitor's token."""
        return Client(self.url, self.page.evaluate("JSON.parse(localStorage['vegas.session']).token"))

    @property
    def game(self):
        """The game on this page, as the server has it."""
        return self.api.get("/games/" + re.search(r"/games/([\w-]+)", self.page.url)[1], expect=200).json

    @property
    def _front(self):
        """The open dialog, or else the page."""
        return self.page.locator("dialog[open], body:not(:has(dialog[open]))")

    def button(self, name):
        return self._front.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def follow(self, name):
        self.page.get_by_role("link", name=name).first.click()

    def fill(self, label, text):
        self._front.get_by_label(label).fill(text)

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def was_told(self, text):
        """By a passing note, which may have gone before a loaded machine looks."""
        Client.wait_until(lambda: text in self.page.evaluate("notes.join()"), what=f"the note {text}")

    def card(self, card):
        return self.page.get_by_role("button", name=re.compile(f"^{card_name(card)},"))

    def pile(self, pile):
        """Its top card or its space. `pile` is stock, waste, F1 to F4 or 1 to 7."""
        return self.page.locator(f'.handle[data-pile="{pile}"]').last

    def gauge(self, label):
        return self.page.locator(f'.rail dt:has-text("{label}") + dd')

    def standings(self, *rows):
        """Wait for these rows, each given as its cells with spaces between."""
        patterns = [re.compile(r"^\s*" + r"\s*".join(map(re.escape, row.split())) + r"\s*$") for row in rows]
        expect(self.page.locator(".ranked tbody tr")).to_have_text(patterns)

    def settle(self):
        """Wait until the table is drawn and every move is acknowledged."""
        expect(self.page.locator('.board.ready[aria-busy="false"]')).to_be_visible()

    def tap(self, handle):
        if self.page.evaluate("navigator.maxTouchPoints"):
            handle.tap()
        else:
            handle.click()

    def drag(self, card, pile):
        """With a finger on a phone, and otherwise with the mouse."""
        start, end = (_near_the_top(handle.bounding_box()) for handle in (self.card(card), self.pile(pile)))
        if self.page.evaluate("navigator.maxTouchPoints"):
            screen = self.context.new_cdp_session(self.page)
            halfway = {axis: (start[axis] + end[axis]) / 2 for axis in "xy"}
            for kind, points in [("Start", [start]), ("Move", [halfway]), ("Move", [end]), ("End", [])]:
                screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        else:
            self.page.mouse.move(**start)
            self.page.mouse.down()
            self.page.mouse.move(**end, steps=3)
            self.page.mouse.up()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def has_played(self, moves):
        """Wait until the server's log is this, and the table has caught up."""
        Client.wait_until(lambda: self.game["moves"] == moves, what=f"the log to be {moves}")
        self.settle()

    def finish(self):
        self.press("Finish")
        self.press("Finish game")
        self.sees("Game finished")

    def is_accessible(self):
        """No serious axe-core finding, and nothing wider than the screen."""
        found = Axe().run(self.page, options={"resultTypes": ["violations"]}).response["violations"]
        serious = [
            (rule["id"], [node["html"] for node in rule["nodes"]])
            for rule in found
            if rule["impact"] in ("serious", "critical")
        ]
        assert not serious
        assert self.page.evaluate("document.documentElement.scrollWidth") <= self.page.viewport_size["width"]


def _near_the_top(box):
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + 8}
