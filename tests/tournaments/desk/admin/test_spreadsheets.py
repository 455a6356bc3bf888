import re
from html import escape

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.api import LINES
from tests.tournaments.desk.admin.panel import at
from tournaments.desk import personal_links
from tournaments.models import Entry, Tournament

LIST = "Name;Username\nZoë Martin;\nTom Reed;\n;ann\n"


def upload(organizer, event, text, **fields):
    file = SimpleUploadedFile("club.csv", text.encode("cp1252"))
    return organizer.browser.post(
        f"/admin/{at(event, 'import/')}", {"file": file, **fields}, headers={"HX-Request": "1"}
    )


def import_list(organizer, event, text, **fields):
    return upload(organizer, event, text, previewed=upload(organizer, event, text).context["digest"], **fields)


def test_a_list_is_previewed_and_then_imported(olga, ann, event):
    assert "Import 3 players" in upload(olga, event, LIST).text
    assert not Entry.objects.exists()
    assert import_list(olga, event, LIST, limit_to_list="on")["HX-Redirect"].endswith("/players/")
    page = olga.read(at(event, "players/"))
    assert "Imported 3 players. Print QR slips to give the 2 new guests a way in." in page
    assert re.search(r"Zoë Martin guest-\w+ Not started", page)
    assert Tournament.objects.get().invited_only


def test_only_the_file_that_was_previewed_is_imported(olga, ann, event):
    digest = upload(olga, event, LIST).context["digest"]
    assert "Import 1 player<" in upload(olga, event, "Name\nSomeone Else\n", previewed=digest).text
    assert not Entry.objects.exists()


def test_a_faulty_row_is_shown_by_number_and_nobody_is_imported(olga, event):
    response = import_list(olga, event, LIST)
    assert [(row.number, row.username) for row in response.context["rows"]] == [(4, "ann")]
    assert "Nothing can be imported yet" in response.text
    assert "<button" not in response.text
    assert not Entry.objects.exists()


@pytest.mark.parametrize(("text", "message"), [("", "empty"), ("Colour;Size\nred;9\n", "Name")])
def test_a_file_that_is_no_list_gets_a_message(olga, event, text, message):
    response = upload(olga, event, text)
    [error] = response.context["form"].errors["file"]
    assert message in error
    assert escape(error) in response.text


def test_slips_hold_each_unspent_link_and_a_lost_one_is_replaced(olga, ann, anonymous, event):
    import_list(olga, event, LIST)
    zoe, tom = map(personal_links.slip_of, personal_links.unspent_links(olga.user, event["id"]).order_by("pk"))
    page = olga.open(at(event, "slips/")).text
    assert (page.count('class="qr"'), zoe.url in page, tom.url in page) == (2, True, True)
    anonymous.post("/auth/link/", {"code": zoe.url.partition("#")[2]})
    assert zoe.url not in olga.open(at(event, "slips/")).text
    for lost in (zoe, tom):
        path = f"/admin/{at(event, f'players/{lost.player_id}/new-slip/')}"
        [(new, _)] = olga.browser.post(path, {"reason": "Lost"}, follow=True).context["slips"]
        assert (new.name, new.url == lost.url) == (lost.name, False)


def test_standings_and_players_are_downloaded(olga, ann, event):
    ann.play(event, LINES[1], deal=2)
    assert olga.open(at(event, "standings.csv")).getvalue().decode().splitlines()[1] == "1,ann,ann,-99,,-47"
    assert b"ann" in olga.open(at(event, "players.csv")).getvalue()
    assert olga.open(at(event, "standings.xlsx")).getvalue().startswith(b"PK")
    olga.open(at(event, "games.csv"), 404)


def test_a_list_that_cannot_be_read_still_offers_its_columns(olga, event):
    text, choice = "Colour;Who\nred;Kim Roe\n", {"column-B": "name"}
    assert 'name="column-B"' in upload(olga, event, text).text
    digest = upload(olga, event, text, **choice).context["digest"]
    assert "Import 1 player<" in upload(olga, event, text, previewed=digest, **{"column-A": "name"}).text
    assert not Entry.objects.exists()
    upload(olga, event, text, previewed=digest, **choice)
    assert Entry.objects.get().player.name == "Kim Roe"
