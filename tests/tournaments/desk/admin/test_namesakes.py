import pytest

from tests.api import Player, url
from tests.tournaments.desk.admin.panel import at
from tests.tournaments.desk.helpers import arrive, upload
from tournaments.models import Attempt, Flag
from tournaments.series.models import Member
from vegas.accounts.models import User

pytestmark = pytest.mark.slow

LIST = "Name,Email\nZoë Martin,first@example.org\nZoë Martin,second@example.org\nDan,"


@pytest.fixture
def zoes(olga, event):
    upload(olga, event, LIST)
    slips = olga.get(url(event, "links/"))["results"]
    return [arrive(slip["url"].partition("#")[2]) for slip in slips[:2]]


def found(organizer, event, text):
    steps = organizer.open(at(event, f"players/?q={text}")).context["steps"]
    return [str(step.entry.player_id) for step in steps]


def test_every_page_that_shows_a_player_tells_namesakes_apart(olga, event, zoes):
    series, player = olga.post("/series/", {"name": "League"}, 201), f"players/{zoes[1].id}/"
    Member.objects.create(series_id=series["id"], player_id=zoes[1].id)
    attempt = Attempt.objects.get(game=zoes[1].play(event)["id"])
    flag = Flag.objects.create(tournament_id=event["id"], entry=attempt.entry, game=attempt.game, kind="pace")
    olga.close(event)
    own = ["", "players/", "standings/", "fair-play/", f"fair-play/{flag.pk}/", player, f"{player}disqualify/"]
    members = f"series/series/{series['id']}/members/"
    others = [
        "tournaments/entry/",
        "games/game/",
        f"games/game/{attempt.game_id}/",
        members,
        f"{members}{zoes[1].id}/remove/",
    ]
    pages = [at(event, rest) for rest in own] + others
    assert [page for page in pages if "second@example.org" not in olga.read(page)] == []


def test_the_username_stands_in_for_an_address(olga, event, zoes):
    dan = User.objects.get(name="Dan")
    assert f"Dan {dan.username}" in olga.read(at(event, "players/"))
    assert dan.username in olga.open(at(event, "slips/")).text
    assert found(olga, event, dan.username) == [str(dan.pk)]


def test_a_guest_who_took_another_name_is_shown_and_found_as_listed(olga, event, zoes):
    zoes[0].patch("/me/", {"name": "Ace"})
    assert "Ace listed as Zoë Martin, first@example.org" in olga.read(at(event, "players/"))
    assert found(olga, event, "martin zoe") == [zoes[0].id, zoes[1].id]
    assert found(olga, event, "SECOND@example") == [zoes[1].id]
    listed = olga.read("tournaments/entry/?q=zoe+first")
    assert ("first@" in listed, "second@" in listed) == (True, False)


def test_another_organizer_neither_sees_nor_finds_a_listed_address(otto, zoes):
    own = otto.organize()
    zoes[0].play(own)
    pages = [at(own, "players/"), at(own, f"players/{zoes[0].id}/remove/"), "tournaments/entry/", "games/game/"]
    assert [page for page in pages if "first@" in otto.read(page)] == []
    assert (found(otto, own, "first"), found(otto, own, "zoe")) == ([], [zoes[0].id])


def test_search_ignores_case_and_accents_and_takes_signs_as_text(olga, event):
    typed = {
        "Zoë": ["zoe", "ZOË", "zoe\u0308"],
        "Rene": ["René"],
        "Işık": ["isik", "IŞIK"],
        "Łukasz Strauß": ["strauss lukasz", "STRAUẞ"],
        "Søren Kjær": ["soren kjaer"],
        "Nguyễn": ["nguyen"],
        "Пётр": ["ПЕТР"],
        "Οδυσσέας": ["ΟΔΥΣΣΕΑΣ"],
        "김민수": ["민수"],
        "O’Neil": ["o'neil"],
        "علی\u200cرضا": ["علیرضا"],
        "[a-z]^\\.*": ["[a-z]", "^\\", ".*"],
    }
    players = {name: Player(f"p{number}", name=name) for number, name in enumerate(typed)}
    for player in players.values():
        player.join(event)
    results = {text: found(olga, event, text) for texts in typed.values() for text in texts}
    assert results == {text: [players[name].id] for name, texts in typed.items() for text in texts}
    every_sign = "".join(f"%{code:02x}" for code in range(33, 127))
    assert found(olga, event, every_sign) == []


def test_a_recovery_link_is_issued_at_the_desk_and_shown_only_to_its_issuer(olga, root, event, zoes):
    zoes[0].play(event)
    page = at(event, f"players/{zoes[0].id}/")
    assert "New personal link" not in olga.read(page)
    olga.submit(f"{page}recover/", reason="New phone")
    code = olga.open(page).text.partition("/link#")[2].partition('"')[0]
    assert code not in root.open(page).text
    assert arrive(code).id == zoes[0].id
    assert code not in olga.open(page).text
