"""Every route, as everyone, before and after the close: the status in table.txt, and no secret."""

import logging
from functools import partial

import pytest
from django.db import transaction
from django.urls import get_resolver, path

from games.models import Deal
from tests.access.leaks import leaks, text_of
from tests.access.routes import ROLES, routes, table
from tests.access.scene import Scene
from tests.access.visits import Visitor, outcome
from tournaments.api import serializers
from tournaments.standings import visibility as standings_visibility
from tournaments.stream import stored
from vegas.config.logging import TextFormatter

EVENT = "/api/v1/tournaments/{tournament_id}/"
FOLLOWING = "GET /api/v1/events/?tournament={tournament_id}"


@pytest.fixture
def visit(db, caplog):
    """Sends one request and takes back what it did. Gives its outcome and the secrets that got out."""
    for name in ("django", "vegas", "games", "tournaments"):
        caplog.set_level(logging.INFO, name)
    caplog.handler.setFormatter(TextFormatter())

    def visit(visitor, role, route):
        caplog.clear()
        with transaction.atomic():
            response = visitor.send(role, route)
            leaked = leaks(visitor.scene, role, text_of(response), route)
            if caplog.text:
                leaked |= {f"{name} in the log" for name in leaks(visitor.scene, "anonymous", caplog.text)}
            transaction.set_rollback(True)
        return outcome(response), leaked

    return visit


def visitor_of(visibility="private", when="before"):
    scene = Scene(visibility)
    if when == "after":
        scene.close()
    return Visitor(scene)


def test_every_route_has_a_row_and_every_row_a_route():
    assert set(routes()) == set(table())


def test_a_new_route_is_found_to_have_no_row():
    patterns = [*get_resolver().url_patterns, path("peek/<uuid:game_id>/", lambda request: None)]
    assert set(routes(patterns)) - set(table()) == {"GET /peek/{game_id}/", "POST /peek/{game_id}/"}


@pytest.mark.parametrize("when", ["before", pytest.param("after", marks=pytest.mark.slow)])
@pytest.mark.parametrize("desk", [False, pytest.param(True, marks=pytest.mark.slow)], ids=["api", "desk"])
def test_everyone_gets_what_the_table_says_and_no_secret(visit, desk, when):
    visitor, faults = visitor_of(when=when), []
    for route, row in table().items():
        for role, expected in row[when].items() if (" /admin/" in route) == desk else ():
            got, leaked = visit(visitor, role, route)
            if got != expected or leaked:
                faults.append(f"{route} as {role}: {got} for {expected}, leaking {sorted(leaked) or 'nothing'}")
    assert not faults, "\n".join(faults)


@pytest.mark.slow
@pytest.mark.parametrize("when", ["before", "after"])
def test_a_public_tournament_shows_a_stranger_what_it_shows_a_rival_and_no_secret(visit, when):
    visitor = visitor_of("public", when)
    for route, row in table().items():
        if route.startswith("GET /api/v1/") and "_id}" in route and "head-to-head" not in route:
            assert visit(visitor, "stranger", route) == (row[when]["rival"], set()), route
            assert visit(visitor, "anonymous", route) in [(row[when]["rival"], set()), ("401", set())], route


@pytest.mark.slow
@pytest.mark.parametrize("when", ["before", "after"])
@pytest.mark.parametrize("visibility", ["private", "public"])
def test_a_tournament_can_be_followed_by_whoever_can_get_it_and_tells_no_secret(visit, visibility, when):
    visitor = visitor_of(visibility, when)
    for role in ROLES:
        outcome, _ = visit(visitor, role, f"GET {EVENT}")
        assert visit(visitor, role, FOLLOWING) == (outcome, set()), role


@pytest.mark.slow
def test_the_check_reads_a_stream(visit, monkeypatch):
    visitor = visitor_of()
    monkeypatch.setattr(stored, "message", partial(stored.message, moves=visitor.scene.line))
    assert "moves" in visit(visitor, "rival", FOLLOWING)[1]


@pytest.mark.slow
def test_the_check_finds_a_revealed_deal(visit):
    visitor = visitor_of()
    Deal.objects.update(revealed=True)
    assert visit(visitor, "rival", f"GET {EVENT}deals/{{number}}/") == ("200", {"seed", "salt", "unseen card"})


@pytest.mark.slow
def test_the_check_finds_a_board_with_its_cards_showing(visit):
    visitor = visitor_of()
    visitor.scene.entrant.user.games.update(open_cards=True)
    assert visit(visitor, "entrant", "POST /api/v1/games/{game_id}/moves/") == ("200", {"unseen card"})


@pytest.mark.slow
def test_the_check_finds_a_hidden_score_in_a_reply_a_download_and_a_page(visit, monkeypatch):
    visitor = visitor_of()
    monkeypatch.setattr(standings_visibility, "may_see_standings", lambda *anyone: True)
    desk = "/admin/tournaments/tournament/{tournament_id}/standings/"
    for route in (f"{EVENT}standings/", f"{EVENT}standings.csv", f"{EVENT}standings.xlsx", desk):
        assert visit(visitor, "organizer", f"GET {route}") == ("200", {"score"}), route


@pytest.mark.slow
def test_the_check_finds_what_the_close_opens_if_it_comes_early(visit):
    visitor = visitor_of()
    visitor.scene.organizer.close(visitor.scene.event)  # behind the scene's back
    desk = "GET /admin/tournaments/tournament/{tournament_id}/deals/"
    assert "par" in visit(visitor, "rival", f"GET {EVENT}deals/{{number}}/")[1]
    assert "par" in visit(visitor, "organizer", desk)[1]
    assert "moves" in visit(visitor, "rival", "GET /api/v1/games/{game_id}/")[1]
    assert {"moves", "unseen card"} <= visit(visitor, "organizer", "GET /admin/games/game/{object_id}/change/")[1]


@pytest.mark.slow
def test_the_check_reads_the_log_and_the_headers(visit, monkeypatch):
    visitor = visitor_of()
    code = visitor.scene.event["invite_code"]
    monkeypatch.setattr(serializers, "caveats_of", lambda event: logging.getLogger("tournaments").info(code) or [])
    assert visit(visitor, "organizer", f"GET {EVENT}") == ("200", {"code in the log"})
    echoed = visitor.scene.rival.send("GET", "/me/", x_request_id=code)
    assert leaks(visitor.scene, "rival", text_of(echoed)) == {"code"}
