"""One tournament with something to hide, and one of everything else that a route can name."""

from random import Random

from django.conf import settings
from django.contrib.auth.models import Group
from django.contrib.contenttypes.models import ContentType
from django.test import Client
from django.utils import timezone

from games import klondike
from games.analysis.models import Par
from tests.api import Player, sweep, url
from tests.tournaments.competitions.helpers import Cup
from tests.tournaments.desk.admin.panel import Organizer
from tests.tournaments.webhooks.hooks import stored
from tests.vegas.partners.apps import Backend
from tournaments.models import Attempt, Tournament
from tournaments.webhooks.models import Endpoint
from vegas.accounts.subscriptions import unsubscribe_url
from vegas.accounts.suspensions import suspend
from vegas.events.log import number_new_events

PASSWORD = "correct horse battery"
PAR = 37
_OF_A_COMPETITION = ("/award/", "/do/start-round/", "/do/hold/", "/do/seeds/", "{player_id}/withdraw/")


def seeds_with_two_aces_up():
    """In place of the server's random seeds, so that every deal can be scored on at once."""
    chance = Random(8)
    while True:
        seed = f"{chance.getrandbits(128):032x}"
        if len(_aces_up(klondike.Deal.from_seed(seed))) == 2:
            yield seed


def _aces_up(deal):
    return [column[-1] for column in deal.layout.tableau if column[-1][0] == "A"]


class Scene:
    """Two secret deals, with standings hidden until a player is done, and a series whose round stays open.

    The entrant has finished deal 1 with two cards and is playing deal 2. Routes name their games and their account.
    They are in a duel with the house too, and meet the rival in the final of a cup.
    The rival is playing deal 1, and may sign in to the desk. The organizer has not entered.
    """

    def __init__(self, visibility="private"):
        self.anonymous, self.stranger, self.entrant = Player(), _signed_in("sam"), _signed_in("eve")
        self.rival = Organizer("rob", password=PASSWORD)
        self.organizer = Organizer("olga", password=PASSWORD)
        self.superuser = Organizer("root", password=PASSWORD, is_superuser=True)
        # No worker runs here, so nothing is ever sent.
        self.hook = Endpoint.objects.create(owner=self.organizer.user, url=f"{settings.PUBLIC_URL}/hooks")
        self.series = self.organizer.post("/series/", {"name": "League", "visibility": visibility}, 201)
        for player in (self.entrant, self.rival):
            player.post(f"/series/invites/{self.series['invite_code']}/", status=201)
        self.entrant.post("/friends/", {"username": "rob"}, 201)
        self.rival.post(f"/friends/{self.entrant.id}/accept/")
        self._play(visibility)
        self._keep_records()
        self._compete(visibility)
        self.duel = self.entrant.post("/duels/", {"opponent": "bot"}, 201)["tournament"]
        number_new_events()

    def _play(self, visibility):
        event = self.organizer.organize(deal_count=2, time_limit=3000, standings="after_play", visibility=visibility)
        self.event, self.tournament = event, Tournament.objects.get(pk=event["id"])
        self.line = " ".join(f"{ace}>F" for ace in _aces_up(self.tournament.deals.first().deal.open()))
        self.finished = self.entrant.play(event, self.line)
        self.playing = self.entrant.start(event, deal=2)
        self.rival.join(event)
        self.rival.start(event)
        Par.objects.update(cards=PAR, exact=True, done_at=timezone.now())
        sweep()

    def _keep_records(self):
        event, attempt = self.event, Attempt.objects.get(game=self.finished["id"])
        self.entry = attempt.entry
        self.flag = self.entry.flags.create(tournament=self.tournament, game=attempt.game, kind="pace", detail="Fast.")
        self.organizer.post(url(event, "import/"), {"file": "TmFtZQpJdnkK"})
        [self.slip] = self.organizer.get(url(event, "links/"))["results"]
        self.link_code = self.slip["url"].partition("#")[2]
        self.verification = self.organizer.post(url(event, "verifications/"), {"reason": "Routine."}, 202)
        self.delivery = stored().filter(endpoint=self.hook).get(event__contains="finished")
        self.backend, self.suspended = Backend("Club"), Player("sue")
        self.app = self.backend.app
        suspend(self.suspended.user.pk, None, "Spam.")
        self.report = self.stranger.post("/reports/", {"player": self.entrant.id, "reason": "Rude."}, 201)

    def _compete(self, visibility):
        self.cup = Cup(players=0, start=False, host=self.organizer, visibility=visibility)
        for player in (self.entrant, self.rival):
            player.post(f"/invites/{self.cup.made['invite_code']}/", status=201)
        self.organizer.post(f"{self.cup.path}start/", status=202)

    def close(self):
        self.organizer.close(self.event)
        self.tournament.refresh_from_db()
        assert self.tournament.is_closed
        number_new_events()

    def ids(self):
        """What fills each blank of a route."""
        return {
            "tournament_id": self.event["id"],
            "id": self.event["id"],
            "code": self.event["invite_code"],
            "number": 1,
            "stage": 1,
            "report_id": self.report["id"],
            "event_id": self.event["id"],
            "competition_id": self.cup.made["id"],
            "game_id": self.finished["id"],
            "player_id": self.entrant.id,
            "token_id": self.entrant.user.tokens.get().pk,
            "duel_id": self.duel["id"],
            "flag_id": self.flag.pk,
            "verification_id": self.verification["id"],
            "series_id": self.series["id"],
            "webhook_id": self.hook.pk,
            "delivery_id": self.delivery.pk,
            "content_type_id": ContentType.objects.get_for_model(Tournament).pk,
            "object_id": self.event["id"],
            "app_label": "tournaments",
            "url": "nowhere/",
        }

    def other_ids(self):
        """For the routes that hold this text."""
        rows = {
            "moderation/report": self.report["id"],
            "partners/app": self.app.pk,
            "webhooks/endpoint": self.hook.pk,
            "webhooks/delivery": self.delivery.pk,
            "series/series": self.series["id"],
            "tournaments/entry": self.entry.pk,
            "tournaments/ruling": self.tournament.rulings.first().pk,
            "games/game": self.finished["id"],
            "accounts/user": self.entrant.id,
            "auth/group": Group.objects.get().pk,
        }
        return {
            **{f"/admin/{model}/": {"object_id": id} for model, id in rows.items()},
            **{key: {"game_id": self.playing["id"]} for key in ("/moves/", "/finish/", "hint/")},
            **{key: {"player_id": self.slip["player"]} for key in ("{player_id}/link/", "/new-slip/")},
            **{key: {"tournament_id": self.cup.made["id"]} for key in _OF_A_COMPETITION},
            "/unsubscribe/": {"code": unsubscribe_url(self.stranger.user).rpartition("/")[2]},
            "/series/invite": {"code": self.series["invite_code"]},
        }


def _signed_in(username):
    """A player with a session, but no right to the desk."""
    player = Player(username, password=PASSWORD)
    player.browser = Client()
    player.browser.force_login(player.user)
    return player
