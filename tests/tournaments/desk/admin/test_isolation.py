"""One organizer never reaches another's tournament, even one that is public and that they play in."""

import pytest
from django.urls import reverse

from tests.api import FIRST, later
from tests.tournaments.desk.admin.panel import LISTS, TABS, at
from tournaments.desk.admin import urls
from tournaments.desk.admin.views import actions
from tournaments.models import Entry, Ruling, Tournament

pytestmark = pytest.mark.slow


@pytest.fixture
def theirs(olga, otto, ann):
    event = olga.organize(name="Zebra Cup", visibility="public", deals=[FIRST, FIRST], time_limit=60)
    event["game"] = ann.play(event)["id"]
    otto.join(event)
    olga.patch(f"/tournaments/{event['id']}/", {"closes_at": later(hours=2)})
    event["series"] = olga.post("/series/", {"name": "Zebra League", "schedule": "weekly"}, 201)["id"]
    return event


def every_path(pages, **values):
    """Every route, so that a new one is tested too."""
    for route, name, _ in pages:
        parts = {key: value for key, value in values.items() if f":{key}>" in f"<uuid:{next(iter(values))}>{route}"}
        yield reverse(f"admin:desk-{name}", kwargs=parts).removeprefix("/admin/")


@pytest.mark.parametrize("path", ["", *LISTS])
def test_lists_and_searches_show_only_ones_own(olga, otto, root, theirs, path):
    for query in ("", "?q=a"):
        assert "Zebra" in olga.read(path + query)
        assert "Zebra" in root.read(path + query)
        assert "Zebra" not in otto.read(path + query)


def test_no_page_or_export_opens_by_its_url(otto, ann, theirs):
    parts = {"player_id": ann.id, "flag_id": ann.id, "name": "disqualify", "what": "players", "format": "csv"}
    paths = [
        *every_path(urls._TOURNAMENT, tournament_id=theirs["id"], stage=1, number=1, **parts),
        *every_path(urls._SERIES, series_id=theirs["series"], player_id=ann.id, name="end"),
        *(at(theirs, rest) for rest in ("change/", "history/", "standings.csv", "standings.xlsx")),
        f"tournaments/entry/{Entry.objects.get(player=ann.id).pk}/change/",
        f"tournaments/ruling/{Ruling.objects.get(action='extend').pk}/change/",
        f"tournaments/ruling/{Ruling.objects.get(series=theirs['series']).pk}/change/",
        f"games/game/{theirs['game']}/change/",
        f"series/series/{theirs['series']}/change/",
    ]
    for path in paths:
        assert "Zebra" not in otto.read(path, 404)
        otto.submit(path, 404, reason="Mine now")


def test_no_act_works_on_anothers_tournament(otto, ann, theirs):
    paths = [f"do/{name}/" for name in actions.TOURNAMENT_ACTIONS] + [
        f"players/{ann.id}/{n}/" for n in actions.PLAYER_ACTIONS
    ]
    for path in paths:
        otto.submit(at(theirs, path), 404, reason="Mine now", deal_number=1, minutes=1)
    otto.submit("tournaments/tournament/", action="delete_selected", _selected_action=theirs["id"], post="yes")
    assert Ruling.objects.exclude(action="create").count() == 1
    assert Tournament.objects.get(pk=theirs["id"]).status == "open"


def test_anothers_player_is_not_reached_through_ones_own_tournament(otto, ann, theirs):
    mine = otto.organize()
    otto.open(at(mine, f"players/{ann.id}/"), 404)
    otto.open(at(mine, f"players/{ann.id}/disqualify/"), 404)


def test_autocomplete_offers_only_ones_own(olga, otto, theirs):
    tournaments = "autocomplete/?app_label=tournaments&model_name=entry&field_name=tournament&term=Cup"
    assert [found["text"] for found in olga.open(tournaments).json()["results"]] == ["Zebra Cup"]
    assert otto.open(tournaments).json()["results"] == []
    otto.open("autocomplete/?app_label=tournaments&model_name=entry&field_name=player", 403)


def test_a_co_organizer_has_the_run_of_it_but_cannot_choose_others(olga, otto, event):
    assert "No full account named oto" in olga.submit(at(event, "do/co-organizers/"), co_organizers="oto")
    olga.submit(at(event, "do/co-organizers/"), co_organizers="Otto")
    for tab in TABS:
        assert "Club night" in otto.read(at(event, tab))
    assert "Only the organizer who made" in otto.submit(at(event, "do/co-organizers/"), co_organizers="")
    olga.submit(at(event, "do/co-organizers/"), co_organizers="")
    otto.open(at(event), 404)


def test_a_stranger_is_sent_to_the_login_page(client, event):
    assert client.get(f"/admin/{at(event, 'players.csv')}").url.startswith("/admin/login/")


def test_an_organizer_sees_no_practice_game_but_one_entered_in_their_own_challenge(olga, otto, ann):
    ann.finish(ann.practise())
    game = olga.finish(olga.practise())
    olga.post("/challenges/", {"game": game["id"]}, 201)
    assert [str(row.pk) for row in olga.open("games/game/").context["cl"].result_list] == [game["id"]]
    assert otto.open("games/game/").context["cl"].result_count == 0
