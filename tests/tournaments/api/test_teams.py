from base64 import b64encode
from io import BytesIO

import pytest

from tests.api import FIRST, LINES, Player, ranks, url
from tournaments.archive.verifying import verify_archive

TERMS = {"deals": [FIRST], "teams": ["Red", "Blue"], "divisions": ["Open", "Junior"], "team_size": 2}


def join(player, event, status=201, **labels):
    return player.post(f"/invites/{event['invite_code']}/", labels, status)


@pytest.fixture
def event(ann):
    event = ann.organize(**TERMS)
    field = {
        "r1": ("Red", "Open", 3),
        "b1": ("Blue", "Junior", 2),
        "b2": ("Blue", "Open", 2),
        "b3": ("Blue", "Junior", 1),
    }
    for name, (team, division, cards) in field.items():
        join(player := Player(name), event, team=team, division=division)
        player.play(event, LINES[cards])
    return event


def test_a_team_has_its_best_players_points_and_a_missing_one_counts_as_no_cards(ann, event):
    teams = ann.get(url(event, "teams/"))["results"]
    assert [(team["rank"], team["team"], team["points"], len(team["players"])) for team in teams] == [
        (1, "Blue", -42 - 42, 2),
        (2, "Red", -37 - 52, 1),
    ]


def test_a_division_has_ranks_of_its_own_on_every_page(ann, event):
    assert ranks(ann.standings(event, "?division=Junior")) == [(1, "b1", -42), (2, "b3", -47)]
    assert [row["rank"] for row in ann.pages(url(event, "standings/?division=Open&limit=1"))] == [1, 2]
    assert "Choose from Open, Junior" in ann.standings(event, "?division=Senior", 400)["detail"]


def test_teams_are_hidden_with_the_standings(ann):
    assert ann.get(url(ann.organize(standings="after_close", **TERMS), "teams/"), 403)["code"] == "standings_hidden"


def test_a_player_chooses_until_they_start_and_an_organizer_at_any_time(ann, bob, event):
    assert "no team named" in join(bob, event, 400, team="Green")["detail"]
    assert join(bob, event, team="red")["team"] == "Red"
    assert bob.patch(url(event, "entries/me/"), {"team": None})["team"] is None
    bob.start(event)
    bob.patch(url(event, "entries/me/"), {"team": "Blue"}, 409)
    assert ann.post(url(event, f"entries/{bob.id}/team/"), {"team": "Blue"})["team"] == "Blue"
    assert "Move them" in ann.patch(url(event), {"teams": ["Red"]}, 400)["detail"]
    assert "same name" in ann.patch(url(event), {"divisions": ["Open", "Junior", "OPEN"]}, 400)["detail"]


def test_teams_are_exported_imported_and_archived(ann, event):
    listed = ann.send("GET", url(event, "entrants.csv")).getvalue()
    assert listed.decode("utf-8-sig").splitlines()[:2] == [
        "Name,Username,Email,Status,Team,Division",
        "r1,r1,,entered,Red,Open",
    ]
    other = ann.organize(**TERMS)
    for text in (listed, b"Name;Club;Category\nIvy;blue;JUNIOR\nr1;Blue;\n"):
        rows = ann.post(url(other, "import/"), {"file": b64encode(text).decode()})["rows"]
    assert [(row["team"], row.get("division")) for row in rows] == [("Blue", "Junior"), ("Blue", None)]
    entries = {row["player"]["name"]: (row["team"], row["division"]) for row in ann.pages(url(other, "entries/"))}
    assert (entries["r1"], entries["b2"], entries["Ivy"]) == (("Blue", "Open"), ("Blue", "Open"), ("Blue", "Junior"))
    wrong = ann.post(url(other, "import/"), {"file": b64encode(b"Name,Team\nJo,Green\n").decode()}, 400)
    assert "Row 2: There is no team named" in wrong["detail"]
    ann.close(event)
    archive = ann.send("GET", url(event, "archive/")).getvalue()
    assert b'{"rank":1,"team":"Blue","points":-84}' in archive
    assert verify_archive(BytesIO(archive)).entrants == 4
