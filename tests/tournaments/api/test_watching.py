import pytest
from django.utils import timezone

from games.models import Game
from tests.api import FIRST, LINES, Player, url
from tests.tournaments.desk.helpers import WHY
from tournaments.series.models import Series

pytestmark = pytest.mark.django_db


@pytest.fixture
def host():
    return Player("host")


def playing(event, name, moves="D", deal=1):
    player = Player(name)
    player.join(event)
    return player, player.move(player.start(event, deal), moves)


def counts(rows):
    return [(row["player"]["username"], row["status"], row["cards"], row["move_count"]) for row in rows]


def test_progress_lists_most_cards_first_across_pages(host):
    event = host.organize(deals=[FIRST], watch="progress", visibility="public")
    playing(event, "ann", LINES[1])
    bob, game = playing(event, "bob", LINES[3])
    playing(event, "cy", LINES[0])
    bob.finish(game)
    rows = list(Player().pages(url(event, "progress/?limit=1")))
    assert counts(rows) == [("bob", "finished", 3, 5), ("ann", "playing", 1, 1), ("cy", "playing", 0, 1)]
    host.get(f"/games/{game['id']}/", 404)


def test_progress_costs_two_queries_and_shows_an_overdue_game_as_finished(host, django_assert_num_queries):
    event = host.organize(watch="progress", visibility="public")
    playing(event, "ann"), playing(event, "bob", "D D")
    Game.objects.filter(player__username="bob").update(deadline=timezone.now())
    with django_assert_num_queries(2):
        rows = Player().get(url(event, "progress/"))["results"]
    assert counts(rows) == [("ann", "playing", 0, 1), ("bob", "finished", 0, 2)]


def test_progress_is_hidden_by_default_and_once_cancelled(host):
    assert host.get(url(host.organize(), "progress/"), 403)["code"] == "standings_hidden"
    event = host.organize(watch="progress")
    Player("stranger").get(url(event, "progress/"), 404)
    host.post(url(event, "cancel/"))
    assert host.get(url(event, "progress/"), 403)["code"] == "standings_hidden"


def test_a_disqualified_player_and_late_games_are_not_watched(host):
    event = host.organize(deals=[FIRST], watch="boards")
    (ann, game), _ = playing(event, "ann"), playing(event, "bob")
    host.post(url(event, f"entries/{ann.id}/disqualify/"), WHY)
    host.get(f"/games/{game['id']}/", 404)
    host.close(event)
    late = ann.post(url(event, "deals/1/late-games/"), status=201)
    host.get(f"/games/{late['id']}/", 404)
    assert counts(host.pages(url(event, "progress/"))) == [("bob", "finished", 0, 1)]


def test_a_spectator_sees_the_board_as_its_player_does_and_can_do_nothing(host):
    event = host.organize(deals=[FIRST], watch="boards", visibility="public")
    ann, game = playing(event, "ann", LINES[2])
    path = f"/games/{game['id']}/"
    seen = Player().get(path)
    assert seen == ann.get(path)
    assert (list(seen["deal"]), set(seen["board"]["stock"])) == (["commitment"], {None})
    host.move(game, "D", 404)
    host.post(f"{path}finish/", status=404)
    host.get(f"{path}hint/", 404)
    assert host.get(f"{path}review/", 409)["code"] == "not_finished"
    ann.finish(game)
    assert list(host.get(path)["deal"]) == ["commitment"]
    assert host.get(f"{path}review/", 409)["code"] == "not_closed"
    host.post(url(event, "cancel/"))
    host.get(path, 404)


def test_a_private_tournaments_boards_are_for_those_who_may_see_it(host):
    _, game = playing(host.organize(watch="boards"), "ann")
    host.get(f"/games/{game['id']}/")
    Player("stranger").get(f"/games/{game['id']}/", 404)


def test_offline_play_shows_a_spectator_no_covered_card(host):
    event = host.organize(deals=[FIRST], watch="boards", play="offline")
    _, game = playing(event, "ann")
    assert None not in game["board"]["stock"]
    board = host.get(f"/games/{game['id']}/")["board"]
    assert {*board["stock"], *(card for column in board["tableau"] for card in column["down"])} == {None}
    host.close(event)
    assert host.get(f"/games/{game['id']}/")["board"] == game["board"]


def test_an_entrant_watches_a_deal_only_once_they_are_done_with_it(host):
    event = host.organize(deal_count=2, attempts=2, watch="boards")
    ann, first = playing(event, "ann")
    first, second = (f"/games/{game['id']}/" for game in (first, ann.start(event, 2)))
    bob = Player("bob")
    bob.join(event)
    bob.get(first, 404)
    bob.play(event)
    bob.get(first, 404)
    last = bob.start(event)
    bob.get(first, 404)
    bob.finish(last)
    bob.get(first)
    bob.get(second, 404)
    host.post(url(event, f"entries/{bob.id}/grant-attempt/"), {"deal": 1, **WHY})
    bob.get(first, 404)


def test_being_out_does_not_make_an_entrant_a_spectator(host):
    event = host.organize(watch="boards", visibility="public")
    _, game = playing(event, "ann")
    bob = Player("bob")
    bob.join(event)
    host.post(url(event, f"entries/{bob.id}/disqualify/"), WHY)
    bob.get(f"/games/{game['id']}/", 404)
    host.delete(url(event, f"entries/{bob.id}/"))
    bob.get(f"/games/{game['id']}/", 404)


def test_the_game_to_beat_cannot_be_watched_since_it_shows_its_deal(host):
    game = host.finish(host.move(host.practise(), "D"))
    host.post("/challenges/", {"game": game["id"], "watch": "boards", "visibility": "public"}, 201)
    Player().get(f"/games/{game['id']}/", 404)


@pytest.mark.parametrize(
    ("terms", "field"),
    [
        ({"watch": "progress", "standings": "after_play"}, "watch"),
        ({"watch": "boards", "ranking": "par"}, "watch"),
        ({"watch": "boards", "rated": True, "rules": {"preset": "vegas", "undo": "safe"}}, "rated"),
        ({"watch": "all"}, "watch"),
    ],
)
def test_terms_that_do_not_go_with_watching_are_refused(terms, field):
    staff = Player("staff", is_staff=True)
    assert list(staff.organize(400, **terms)["errors"]) == [field]
    assert list(staff.post("/series/", {"name": "League", **terms}, 400)["errors"]) == [field]


def test_only_boards_carry_the_caveat_and_watch_is_fixed_once_a_game_starts(host):
    event = host.organize(watch="progress")
    assert event["caveats"] == []
    assert [caveat["code"] for caveat in host.patch(url(event), {"watch": "boards"})["caveats"]] == ["watched"]
    playing(event, "ann")
    assert host.patch(url(event), {"watch": "none"}, 409)["code"] == "already_started"


def test_a_series_hands_watch_to_its_rounds_and_cannot_be_a_race(host):
    series = host.post("/series/", {"name": "League", "watch": "progress"}, 201)
    assert series["watch"] == host.get(f"/tournaments/{series['current']}/")["watch"] == "progress"
    assert list(host.post("/series/", {"name": "League", "start": "together"}, 400)["errors"]) == ["start"]


def test_a_series_stored_without_watch_is_unwatched(host):
    path = f"/series/{host.post('/series/', {'name': 'League'}, 201)['id']}/"
    stored = Series.objects.get()
    del stored.stored_terms["watch"]
    stored.save()
    assert host.get(path)["watch"] == "none"
    assert host.patch(path, {"watch": "boards"})["watch"] == "boards"


def unfinished(viewer, event):
    return [(row["player"]["username"], row["playing"]) for row in viewer.pages(url(event, "still-playing/?limit=1"))]


def test_a_host_sees_who_is_still_playing_whatever_the_terms(host):
    event = host.organize(deal_count=2, standings="after_close")
    ann, bob, cy, out = map(Player, ["ann", "bob", "cy", "out"])
    ann.join(event), out.join(event)
    host.post(url(event, f"entries/{out.id}/disqualify/"), WHY)
    bob.play(event), cy.play(event), cy.play(event, deal=2)
    playing(event, "dee")
    assert unfinished(host, event) == [("dee", True), ("ann", False), ("bob", False)]
    host.post(url(event, "deals/2/void/"), WHY)
    host.post(url(event, f"entries/{cy.id}/grant-attempt/"), {"deal": 1, **WHY})
    assert unfinished(host, event) == [("dee", True), ("ann", False), ("cy", False)]


def test_a_host_who_plays_cannot_time_a_rivals_game_while_standings_are_hidden(host):
    event = host.post("/challenges/", {}, 201)
    playing(event, "ann")
    assert unfinished(host, event) == [("host", None), ("ann", None)]
    host.play(event)
    assert unfinished(host, event) == [("ann", True)]
