"""One of everything, and for each operation a request that succeeds: the schema's example, with real ids."""

import json
from dataclasses import dataclass, replace
from urllib.parse import quote

from django.conf import settings

from tests.api import FIRST, LINES, Player, later, url
from tests.contract.replies import follow, operations
from tests.tournaments.competitions.helpers import Cup
from tests.tournaments.webhooks.hooks import stored
from tests.vegas.partners.apps import Backend
from tournaments import tasks
from tournaments.models import Attempt
from tournaments.webhooks.models import Endpoint
from vegas.accounts.passwords import reset_code
from vegas.accounts.subscriptions import confirmation_code
from vegas.accounts.tokens import issue_token

PASSWORD = "correct horse battery"
_AFTER_THE_CLOSE = (
    *("get_archive", "list_flags", "review_flag", "list_tournament_games"),
    *("start_late_game", "get_late_placing", "rematch"),
)


@dataclass(frozen=True)
class Call:
    method: str
    template: str
    token: str
    ids: dict
    body: object

    @property
    def path(self):
        return self.template.removeprefix("/api/v1").format(**{k: quote(str(v), "%") for k, v in self.ids.items()})

    def send(self, query="", **headers):
        headers.setdefault("authorization", f"Bearer {self.token}")
        return Player().send(self.method, self.path + query, self.body, **headers)

    def but(self, **changes):
        return replace(self, **changes)


def example_body(operation):
    if body := operation.get("requestBody"):
        return follow(body["content"]["application/json"]["examples"]["example"])["value"]
    return None


def build():
    """A call for each operation, by id. Each works on the world as it is now, and some spoil it for others."""
    world = World()
    special = world.special()
    calls = {}
    for id, (method, path, operation) in operations().items():
        own = special.get(id, {})
        ids = {name: own.get(name, value) for name, value in world.ids.items() if f"{{{name}}}" in path}
        body = example_body(operation)
        calls[id] = Call(method, path, own.get("token", world.zoe.token), ids, body and body | own.get("body", {}))
    return calls


def dump():
    print(json.dumps({id: vars(call) for id, call in build().items()}))


class World:
    """Zoe organizes everything. Max is her friend and plays; the others wait to be made something of."""

    def __init__(self):
        self.zoe = Player("zoe", password=PASSWORD, email="zoe@example.org")
        self.max, self.asker, self.pest, self.stranger, self.cheat = map(Player, ["max", "ada", "pat", "sam", "cy"])
        self.leaver, self.guest = Player("lee", password=PASSWORD), Player("gus", is_guest=True)
        # The guard refuses it, so nothing is ever sent.
        self.hook = Endpoint.objects.create(owner=self.zoe.user, url=f"{settings.PUBLIC_URL}/hooks")
        self._befriend()
        self._open_a_tournament()
        self._close_a_tournament()
        self.series = self.zoe.post("/series/", {"name": "League", "visibility": "public"}, 201)
        self.max.post(f"/series/{self.series['id']}/members/", status=201)
        self.finished = self.zoe.finish(self.zoe.move(self.zoe.practise(deal=FIRST), LINES[3]))
        issue_token(self.zoe.user)
        self.ids = {
            "code": self.open["invite_code"],
            "competition_id": self._cup().made["id"],
            "stage": 1,
            "report_id": self.max.post("/reports/", {"player": self.pest.id, "reason": "Rude."}, 201)["id"],
            "delivery_id": str(stored().filter(endpoint=self.hook).first().pk),
            "duel_id": self.zoe.post("/duels/", {"opponent": "bot"}, 201)["tournament"]["id"],
            "flag_id": str(self.flag.pk),
            "game_id": self.zoe.practise(deal={"seed": "friday night"})["id"],
            "number": 1,
            "player_id": self.max.id,
            "series_id": self.series["id"],
            "token_id": str(self.zoe.user.tokens.latest("created_at").pk),
            "tournament_id": self.open["id"],
            "verification_id": self.zoe.post(url(self.open, "verifications/"), {"reason": "Routine."}, 202)["id"],
            "webhook_id": str(self.hook.pk),
        }

    def _befriend(self):
        self.max.post("/friends/", {"username": "zoe"}, 201)
        self.zoe.post(f"/friends/{self.max.id}/accept/")
        self.asker.post("/friends/", {"username": "zoe"}, 201)
        self.zoe.post("/blocks/", {"username": "pat"}, 201)

    def _open_a_tournament(self):
        self.open = event = self.zoe.organize(deal_count=2, time_limit=3000)
        for player in (self.max, self.cheat):
            player.join(event)
        self.zoe.post(url(event, f"entries/{self.cheat.id}/disqualify/"), {"reason": "Two accounts."})
        self.zoe.post(url(event, "import/"), {"file": "TmFtZQpJdnkK"})
        [self.slip] = self.zoe.get(url(event, "links/"))["results"]

    def _close_a_tournament(self):
        self.closed = event = self.zoe.organize(deals=[FIRST])
        self.zoe.play(event, LINES[2])
        attempt = Attempt.objects.get(game=self.max.play(event, LINES[1])["id"])
        self.zoe.post(url(event, "close/"), status=202)
        tasks.close(event["id"])
        self.flag = attempt.entry.flags.create(
            tournament_id=event["id"], game=attempt.game, kind="pace", detail="Fast."
        )
        self.zoe.finish(self.zoe.post(url(event, "deals/1/late-games/"), status=201))

    def _cup(self, start=True):
        cup = Cup(players=0, start=False, host=self.zoe, visibility="public")
        cup.players = {"max": self.max, "cy": self.cheat}
        for name in cup.players:
            cup.enter(name)
        if start:
            self.zoe.post(f"{cup.path}start/", status=202)
        return cup

    def _guest_with_a_game(self):
        guest = Player("guest-ida", name="Ida", is_guest=True)
        guest.play(self.open)
        return guest.id

    def special(self):
        """Where an operation needs another caller, id or value."""
        app, root = Backend("Club"), Player("root", is_staff=True)
        staff = {"token": root.token}
        entering = {"tournament_id": app.organize()["id"], "body": {"players": [app.sign_in("ida").id]}}
        link = {"body": {"code": self.slip["url"].partition("#")[2]}}
        stranger, series_code = {"token": self.stranger.token}, {"code": self.series["invite_code"]}
        race = self.zoe.post("/challenges/", {"start": "together", "time_limit": 3000, "watch": "progress"}, 201)
        coming, won = {"competition_id": self._cup(start=False).made["id"]}, self._cup()
        won.play(max=1, cy=2)
        return {
            **dict.fromkeys(("start_competition", "hold_competition"), coming),
            "join_competition": stranger | coming,
            "leave_competition": {"token": self.max.token},
            "cancel_competition": {"competition_id": self._cup().made["id"]},
            "get_competition_archive": {"competition_id": won.made["id"]},
            "award_match": {"body": {"winner": self.max.id}},
            "set_seeds": coming | {"body": {"players": [self.cheat.id]}},
            "confirm_mail": {"body": {"code": confirmation_code(self.max.user)}},
            **{id: {"tournament_id": race["id"]} for id in ("start_race", "set_ready", "unset_ready", "list_progress")},
            **{id: {"tournament_id": self.closed["id"]} for id in _AFTER_THE_CLOSE},
            **{id: {"token": self.max.token} for id in ("start_game", "withdraw", "leave_series", "choose_team")},
            **{id: {"token": issue_token(self.leaver.user)} for id in ("log_out", "change_password", "delete_me")},
            **dict.fromkeys(("accept_invite", "join_series", "request_friend", "revoke_other_tokens"), stranger),
            **dict.fromkeys(("preview_link", "spend_link"), link),
            "accept_friend": {"player_id": self.asker.id},
            "accept_series_invite": stranger | series_code,
            # Their own, so that the others stay open for a whole run of schemathesis.
            **{id: {"tournament_id": self.zoe.organize()["id"]} for id in ("cancel_tournament", "close_tournament")},
            "end_series": {"series_id": self.zoe.post("/series/", {"name": "Spare"}, 201)["id"]},
            "claim_account": {"token": self.guest.token, "body": {"username": "gustav"}},
            "create_tournament": {"body": {"closes_at": later(hours=1)}},
            "create_webhook": {"body": {"url": self.hook.url}},
            "extend_tournament": {"body": {"closes_at": later(hours=2)}},
            "finish_game": {"body": {"at": 0}},
            "issue_recovery_link": {"player_id": self._guest_with_a_game()},
            "join_tournament": stranger | {"body": {"invite_code": self.open["invite_code"]}},
            "mark_read": {"body": {"ids": [self.zoe.get("/inbox/")["results"][0]["id"]]}},
            "merge_guest": {"body": {"token": Player("guest-una", name="Una", is_guest=True).token}},
            "preview_series_invite": series_code,
            "register": {"body": {"username": "newcomer"}},
            "reinstate": {"player_id": self.cheat.id},
            "reissue_link": {"player_id": self.slip["player"]},
            "reset_password": {"body": {"code": reset_code(self.leaver.user)}},
            "reset_total": {"body": {"at": later()}},
            "review_game": {"game_id": self.finished["id"]},
            "sign_in_app_user": {"token": app.token},
            "mail_links": staff | {"tournament_id": root.organize()["id"]},
            "list_app_players": {"token": app.token},
            "enter_players": {"token": app.token, **entering},
            "create_report": {"body": {"player": self.pest.id}},
            **dict.fromkeys(("list_reports", "dismiss_report", "set_series_listing"), staff),
            **dict.fromkeys(
                ("rename_player", "suspend_player", "lift_suspension"), staff | {"player_id": Player("rude").id}
            ),
            "set_listing": staff | {"tournament_id": self.zoe.organize(visibility="public")["id"]},
            "start_duel": stranger,
            "stream_screen_events": {"token": self.zoe.get(url(self.open, "screen/"))["url"].partition("#")[2]},
            "unblock_player": {"player_id": self.pest.id},
        }
