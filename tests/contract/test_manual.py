"""The tables of docs/api.md say what the code does."""

import re
import sys

from django.conf import settings

from games import klondike
from games.klondike.deals import MAX_SEED_LENGTH
from tests.contract.files import ROOT
from tests.contract.replies import handlers, operations
from tournaments.desk.api.imports import MAX_ROWS_UNLESS_STAFF
from tournaments.desk.spreadsheets.entrant_lists import MAX_ROWS
from tournaments.models.tournament import MAX_DEALS, Tournament
from tournaments.services.entries import MAX_INVITED_AT_ONCE
from tournaments.webhooks.targets import MAX_URL_LENGTH
from vegas.accounts.api.fields import MAX_PASSWORD_LENGTH
from vegas.accounts.usernames import MAX_USERNAME_LENGTH
from vegas.api import idempotency, pagination, parsers
from vegas.exceptions import CODES
from vegas.http.rate_limits import Rate

SIZES = {
    "A body": [parsers.MAX_BODY_BYTES],
    "JSON nesting": [parsers.MAX_DEPTH],
    "A list or object": [parsers.MAX_ITEMS],
    "A number": [parsers.MAX_DIGITS],
    "A query": [settings.DATA_UPLOAD_MAX_NUMBER_FIELDS],
    "A page": [pagination.DEFAULT_LIMIT, pagination.MAX_LIMIT],
    "`Idempotency-Key`": [idempotency.LONGEST_KEY, idempotency.SHORTEST_ANONYMOUS_KEY],
    "A game": [klondike.MAX_MOVES],
    "A seed": [MAX_SEED_LENGTH],
    "A username": [MAX_USERNAME_LENGTH],
    "A password": [MAX_PASSWORD_LENGTH],
    "A tournament's name": [Tournament._meta.get_field("name").max_length],
    "A tournament": [MAX_DEALS],
    "An invitation": [MAX_INVITED_AT_ONCE],
    "An imported list": [MAX_ROWS_UNLESS_STAFF, MAX_ROWS],
    "A webhook's URL": [MAX_URL_LENGTH],
}
#: Each row, with the `what` of its rate.
RATES = {
    "Moves, finishes and hints": "moves",
    "Replays": "replays",
    "New games": "new games",
    "New tournaments, and new or edited series": "new tournaments",
    "New duels": "new duels",
    "Sign-ups from an address": "sign-ups from this address",
    "An app's sign-ins": "sign-ins by this app",
    "Wrong passwords for an account from an address": "failed logins",
    "Wrong passwords from an address": "failed logins from this address",
    "Wrong passwords for an account": "failed logins to this account",
    "Wrong codes from an address": "wrong codes from this address",
    "Password resets from an address": "password resets from this address",
    "Password resets for an email address": "password resets for this email address",
    "Confirmation mails asked for by a player": "confirmations",
    "Confirmation mails asked for from an address": "confirmations from this address",
    "Confirmation mails for an email address": "confirmations for this email address",
    "Notices mailed to a player": "mails to a player",
    "Reports": "reports",
    "Announcements": "announcements",
    "Friend requests": "friend requests",
    "Late placings": "late placings",
    "Archives": "archives",
    "Spreadsheet downloads": "downloads",
    "Uploaded lists": "uploaded lists",
    "Re-verifications": "re-verifications",
    "Exports of my data": "exports of your data",
    "Guests brought into an account": "guests brought along",
    "Other reads": "requests",
    "Other changes": "changes",
}
PACKAGES = ("vegas", "games", "tournaments")
WINDOWS = {60: "a minute", 900: "in 15 minutes", 3600: "an hour", 86400: "a day"}


def table(heading):
    section = (ROOT / "docs/api.md").read_text("utf-8").partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
    return [line[2:-2].split(" | ") for line in section.splitlines() if line.startswith("| ")][1:]


def every_rate():
    operations()  # which imports every view
    ours = [module for name, module in list(sys.modules.items()) if name.split(".")[0] in PACKAGES]
    named = {value for module in ours for value in vars(module).values() if type(value) is Rate}
    return named | {handler.operation.rate for handler in handlers()} - {None}


def test_the_sizes_are_those_enforced():
    stated = {what: limit.replace(",", "") for what, limit in table("Limits") if what not in RATES}
    assert {what: list(map(int, re.findall(r"\d+", limit))) for what, limit in stated.items()} == SIZES


def test_every_rate_is_stated_as_it_is_enforced():
    stated = {RATES[what]: limit for what, limit in table("Limits") if what in RATES}
    assert stated == {rate.what: f"{rate.limit:,} {WINDOWS[rate.seconds]}" for rate in every_rate()}


def test_every_error_code_is_explained():
    assert table("Errors") == [[str(status), f"`{code}`", meaning] for code, (status, meaning) in CODES.items()]


def test_the_overview_covers_every_route():
    listed = {start for starts, *_ in table("Routes") for start in re.findall(r"/([\w-]+)/", starts)}
    assert listed == {path.split("/")[3] for _, path, _ in operations().values()}
