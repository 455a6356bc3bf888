"""All that a player can do by API they can do on the site, except what is listed here."""

import re

from tests.contract.replies import operations
from vegas.web.views import STATIC

#: Groups of operations for the admin panel's users and for other programs.
NOT_FOR_PLAYERS = {"organizing", "webhooks", "schema", "moderation", "apps"}

UNUSED = {
    "sign_in_app_user": "It is for an app's own server, which holds a key.",
    "replay": "The site replays a log by itself, with no request for a frame.",
    "create_tournament": "A player's own tournament is a challenge. The admin panel makes the others.",
    "get_archive": "The file is for `vegas verify`. The site checks each deal's commitment by itself.",
    "unlock_standings": "It bars the host from playing, so only the admin panel offers it.",
    "list_series_rulings": "The admin panel shows audit logs.",
    "list_matches": "A round comes with its first 128 matches and mine, which is as many as a page shows.",
    "list_waiting": "It is for an organizer, and the admin panel shows it.",
    **dict.fromkeys(("get_calendar", "get_series_calendar"), "Pages link to the `calendar_url` that they are given."),
    **dict.fromkeys(("pause_series", "resume_series", "end_series", "replace_series_code"), "`act` builds the path."),
    **dict.fromkeys(
        (
            *("create_competition", "edit_competition", "start_competition", "hold_competition", "cancel_competition"),
            *("set_seeds", "award_match", "withdraw_player", "get_competition_archive"),
        ),
        "A competition is run from the admin panel.",
    ),
    **dict.fromkeys(("join_competition", "list_competition_entries"), "The site uses its twin under /tournaments/."),
}

_ADDRESS = re.compile(r"""(?P<call>\b(?:post|create|deliver|request)\([^()`/]*)?["`](?P<path>/[^"`?\s]*)""")


def requests_in(source):
    """Pairs of a method and a path, with `{}` for each value. The method is GET unless the call names one."""
    if named := re.search(r"const path = `(.*)`", source):
        source = re.sub(r"(?<=[( ])path(?=[,)])", f"`{named[1]}`", source.replace("${path}", named[1]))
    source = source.replace("${ROOT}", "")
    for call, path in _ADDRESS.findall(re.sub(r"\$\{[^{}]*\}", "{}", source)):
        for method in re.findall(r'"([A-Z]+)"', call) or ["POST" if call else "GET"]:
            yield method, path[: path.rindex("/") + 1]


def test_every_route_for_players_is_used_by_a_page_or_has_a_reason():
    sent = {request for file in STATIC.rglob("*.js") for request in requests_in(file.read_text("utf-8"))}
    unused = {
        id
        for id, (method, path, operation) in operations().items()
        if not NOT_FOR_PLAYERS.intersection(operation["tags"])
        and (method.upper(), re.sub(r"{\w+}", "{}", path.removeprefix("/api/v1"))) not in sent
    }
    assert unused == UNUSED.keys()
