"""Nobody learns of a rival's game early, and nobody but the server decides who sits or when it ends."""

import json

import pytest
from django.conf import settings

from tests.api import Player, url
from tests.tournaments.desk.admin.panel import Organizer
from tests.tournaments.duels.duelling import ask, by_the_hints, read, work
from tests.tournaments.webhooks.hooks import stored
from tournaments.models import Tournament
from tournaments.webhooks.models import Endpoint

pytestmark = pytest.mark.usefixtures("same_deal")


@pytest.fixture
def root(db):
    return Organizer("root", is_superuser=True)


def all_that_shows(player, duel, rival):
    paths = ["/duels/", "/inbox/", "/games/", f"/games/{rival.games.get().pk}/"]
    paths += [f"/players/{rival.pk}/{rest}" for rest in ("", "history/", "results/")]
    rests = ("", "entries/", "deals/", "deals/1/", "games/", "standings/", "progress/", "still-playing/", "archive/")
    paths += [url(duel["tournament"], rest) for rest in rests]
    replies = {path: player.send("GET", path) for path in paths}
    return {path: (reply.status_code, reply.get("ETag"), reply.content) for path, reply in replies.items()}


def test_nothing_that_a_player_can_read_changes_as_their_rival_plays_even_for_an_admin(ann, root, wait):
    Endpoint.objects.create(owner=root.user, url=f"{settings.PUBLIC_URL}/hooks", whole_server=True)
    hers, duel = ask(ann)["game"], ask(root)
    work()
    before = all_that_shows(root, duel, ann.user)
    assert ann.finish(ann.move(hers, by_the_hints(hers["id"])))["cards"] > 0
    work()
    assert all_that_shows(root, duel, ann.user) == before
    assert not stored().exists()


def test_the_opening_time_does_not_give_the_houses_time_away(ann, bob, wait):
    assert ask(ann, "bot")["tournament"]["opens_at"] == ask(bob, "bot", rules="vegas3")["tournament"]["opens_at"]


def test_the_first_to_finish_sees_no_cards_and_no_running_game(ann, bob):
    duel, his = ask(ann), ask(bob)["game"]
    ann.finish(duel["game"])
    work()
    duel = read(ann, duel)
    assert (list(duel["game"]["deal"]), duel["rival_game"], duel["outcome"]) == (["commitment"], None, None)
    ann.get(f"/games/{his['id']}/", 404)


def test_an_admin_who_plays_cannot_rule(ann, root):
    ask(ann)
    duel = ask(root)["tournament"]
    assert (duel["organizing"], "invite_code" in duel) == (False, False)
    for act in ("close/", "cancel/", "standings/unlock/", "invite-code/", f"entries/{ann.id}/disqualify/"):
        assert root.post(url(duel, act), {"reason": "Losing."}, 403)["code"] == "forbidden"


def test_it_is_hidden_from_everyone_else_and_has_no_code(ann, bob, root):
    duel = ask(ann)["tournament"]
    code = Tournament.objects.get().invite_code
    for other in (bob, root):
        for path in (url(duel), f"/duels/{duel['id']}/", f"/invites/{code}/"):
            other.get(path, 404)
        other.post(f"/invites/{code}/", status=404)
        other.post(url(duel, "entries/"), {"invite_code": code}, 404)


def test_the_desk_shows_nothing_of_duels(ann, root):
    duel = ask(ann)
    for model in ("tournaments/tournament", "tournaments/entry", "tournaments/ruling", "games/game"):
        assert root.browser.get(f"/admin/{model}/").context["cl"].result_count == 0
    assert root.browser.get(f"/admin/games/game/{duel['game']['id']}/change/").status_code == 404


def test_a_whole_server_webhook_hears_only_the_close(root):
    Endpoint.objects.create(owner=root.user, url=f"{settings.PUBLIC_URL}/hooks", whole_server=True)
    gus = Player("gus", is_guest=True)
    gus.finish(ask(gus, "bot")["game"])
    work()
    [payload] = [json.loads(delivery.body) for delivery in stored()]
    assert payload["type"] == "tournament.closed"
    assert [row["player"]["bot"] for row in payload["data"]["leaders"]] == [True, False]


def test_there_is_no_rematch(ann, bob):
    duel = ask(ann)
    bob.finish(ask(bob)["game"])
    ann.finish(duel["game"])
    work()
    assert "A duel has no rematch" in ann.post(url(duel["tournament"], "rematch/"), status=409)["detail"]
