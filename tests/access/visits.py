"""Sending a route a request that is well formed, so that only the caller and the moment decide the reply."""

from copy import deepcopy

from tests.access.scene import PASSWORD
from tests.api import FIRST, later
from tests.tournaments.desk.admin.panel import USUAL, local
from vegas.accounts.passwords import reset_code
from vegas.accounts.subscriptions import confirmation_code

_REASON = {"reason": "Routine."}
_LIST = {"file": "TmFtZQpJZGEK"}
_ACCOUNT = {"username": "newcomer", "password": PASSWORD}


def _bodies(scene):
    """By how the route ends. The first that fits is sent."""
    return {
        "/auth/register/": _ACCOUNT,
        "/auth/guest/": {"name": "Gus"},
        "/auth/login/": {"username": "sam", "password": PASSWORD},
        "/auth/password-reset/": {"email": "sam@example.org"},
        "/auth/password-reset/confirm/": {"code": reset_code(scene.stranger.user), "password": PASSWORD},
        "/auth/app/": {"user_id": "1"},
        **{key: {"code": scene.link_code} for key in ("/auth/link/", "/auth/link/preview/")},
        "/me/account/": _ACCOUNT,
        "/me/password/": {"current_password": PASSWORD, "new_password": PASSWORD},
        "/me/merge/": {"token": scene.stranger.token},
        "/me/delete/": {"password": PASSWORD},
        **{key: {"username": "root"} for key in ("/friends/", "/blocks/")},
        "/replays/": {"deal": FIRST, "moves": "D"},
        "/moves/": {"at": 0, "moves": "D"},
        "/v1/tournaments/": {"name": "Another", "closes_at": later(hours=1)},
        **{key: {"name": "Another"} for key in ("{tournament_id}/", "/v1/series/", "{series_id}/")},
        "{tournament_id}/invitations/": {"players": ["sam"]},
        "/extend/": {"closes_at": later(hours=2), **_REASON},
        "/grant-attempt/": {"deal": 1, **_REASON},
        "/grant-time/": {"seconds": 60, **_REASON},
        "/co-organizers/": {"co_organizers": ["sam"]},
        "{flag_id}/review/": {"verdict": "dismissed", **_REASON},
        **dict.fromkeys(("/void/", "/disqualify/", "/reinstate/", "/link/", "/verifications/"), _REASON),
        **dict.fromkeys(("/import/", "/import/preview/"), _LIST),
        "/recovery-link/": _REASON,
        "/auth/mail/": {"code": confirmation_code(scene.stranger.user)},
        "/reports/": {"player": scene.superuser.id, **_REASON},
        "/rename/": {"name": "Plain"},
        "/suspension/": _REASON,
        "/listing/": {"listing": "unlisted"},
        "/entrants/": {"players": [scene.stranger.id]},
        "{series_id}/invitations/": {"player": scene.stranger.id},
        "/announcements/": {"text": "Lunch."},
        "/v1/competitions/": {"name": "Another", "stages": [{"format": "knockout", "open_for": 600}]},
        "{competition_id}/": {"name": "Another"},
        "/seeds/": {"players": [scene.rival.id]},
        "/awards/": {"winner": scene.entrant.id, **_REASON},
        "/team/": {"team": None, **_REASON},
        "/webhooks/": {"url": scene.hook.url},
    }


def _forms(scene):
    """The same for the desk. A form ignores the fields that it lacks, so one serves every act."""
    act = {"deal_number": 1, "minutes": 1, "usernames": "sam", "co_organizers": "sam", "verdict": "dismissed"}
    return {
        "/partners/app/": {"action": "issue_key", "_selected_action": scene.app.pk},
        "/webhooks/endpoint/": {"action": "rotate_secret", "_selected_action": scene.hook.pk},
        "/webhooks/delivery/": {"action": "resend", "_selected_action": scene.delivery.pk},
        "/delete/": {"post": "yes"},
        "": {**USUAL, **act, **_REASON, "closes_at": local(hours=2), "text": "Lunch."},
    }


_QUERIES = {
    "/admin/search/": "?s=e&extended=1",
    "/admin/autocomplete/": "?app_label=tournaments&model_name=entry&field_name=tournament",
}


class Visitor:
    def __init__(self, scene):
        self.scene, self.ids, self.other_ids = scene, scene.ids(), scene.other_ids()
        self.bodies, self.forms = _bodies(scene), _forms(scene)

    def send(self, role, route):
        method, template = route.split()
        ids = self.ids | next((ids for text, ids in self.other_ids.items() if text in template), {})
        path, player = template.format(**ids) + _QUERIES.get(template, ""), getattr(self.scene, role)
        if path.startswith("/api/v1/"):
            body = None if method == "GET" else _by_ending(self.bodies, template)
            # A stream then tells all that has happened.
            headers = {"last_event_id": "0"} if "/events/" in path else {}
            return player.send(method, path.removeprefix("/api/v1"), body, **headers)
        browser = getattr(player, "browser", player.http)
        cookies = deepcopy(browser.cookies)
        response = browser.get(path) if method == "GET" else browser.post(path, _by_ending(self.forms, template))
        browser.cookies = cookies
        return response


def _by_ending(choices, template):
    return next((choice for ending, choice in choices.items() if template.endswith(ending)), None)


def outcome(response):
    """As the table writes it."""
    return "out" if response.get("Location", "").startswith("/admin/login/") else str(response.status_code)
