import csv
import io

import pytest
from openpyxl import load_workbook

from tests.api import FIRST, LINES, Player, url
from tests.tournaments.desk.helpers import WHY, download, upload
from tournaments.desk.spreadsheets import exporting
from tournaments.models import Table

HEADER = ["Rank", "Name", "Username", "Points", "Deal 1", "Deal 2"]


@pytest.fixture
def event(ann):
    event = ann.organize(deals=[FIRST, FIRST], name='Zoë\'s "night"; 1/2')
    Player("zoe", name="Zoë").play(event, LINES[2], deal=2)
    Player("-sum", name="=1+1").play(event, LINES[1])
    return event


def table(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


def test_csv_keeps_text_as_text_numbers_as_numbers_and_a_skipped_deal_empty(ann, event):
    data = download(ann, event, "standings.csv")
    assert data.startswith(b"\xef\xbb\xbfRank")
    assert table(data) == [HEADER, ["1", "Zoë", "zoe", "-94", "", "-42"], ["2", "'=1+1", "'-sum", "-99", "-47", ""]]


def test_a_workbook_does_the_same_with_typed_cells(ann, event):
    sheet = load_workbook(io.BytesIO(download(ann, event, "standings.xlsx"))).active
    assert list(sheet.values) == [(*HEADER,), (1, "Zoë", "zoe", -94, None, -42), (2, "=1+1", "-sum", -99, -47, None)]
    assert (sheet["B3"].data_type, sheet["E3"].data_type) == ("s", "n")


def test_the_file_s_name_says_whether_the_standings_are_final(ann, event):
    def name():
        return ann.send("GET", url(event, "standings.csv"))["Content-Disposition"]

    assert name() == "attachment; filename*=utf-8''zo%C3%ABs-night-12-provisional-standings.csv"
    ann.close(event)
    assert name().endswith("-12-standings.csv")


def test_a_void_deal_is_marked_and_empty(ann, event):
    ann.post(url(event, "deals/2/void/"), WHY)
    assert [row[5] for row in table(download(ann, event, "standings.csv"))] == ["Deal 2 (void)", "", ""]


@pytest.mark.parametrize("name", ["standings.csv", "standings.xlsx"])
def test_standings_are_hidden_from_whoever_may_not_see_them(ann, anonymous, event, name):
    anonymous.get(url(event, name), 404)
    hidden = ann.organize(standings="after_close", visibility="public")
    assert {who.get(url(hidden, name), 403)["code"] for who in (ann, anonymous)} == {"standings_hidden"}
    ann.close(hidden)
    assert download(anonymous, hidden, name)


def test_a_slow_download_outlives_its_table(ann, event):
    response = ann.send("GET", url(event, "standings.csv"))
    Table.objects.all().delete()
    data = b"".join(response.streaming_content)
    assert (len(table(data)), len(data)) == (3, int(response["Content-Length"]))


@pytest.mark.parametrize("name", ["standings.csv", "standings.xlsx"])
def test_a_table_deleted_before_it_is_read_is_an_error_and_not_a_short_file(ann, event, monkeypatch, name):
    def table_for(*arguments, find=exporting.table_for):
        (found := find(*arguments)).rows.all().delete()
        return found

    monkeypatch.setattr(exporting, "table_for", table_for)
    assert "Download them again" in ann.get(url(event, name), 409)["detail"]


def test_the_entrant_list_holds_only_addresses_that_this_event_listed(ann):
    event, other = ann.organize(), ann.organize()
    Player("eve", email="private@example.org").join(event)
    upload(ann, event, "Name,Email\nDan,dan@example.org")
    rows = table(download(ann, event, "entrants.csv"))
    assert [(row[0], row[2]) for row in rows] == [("Name", "Email"), ("eve", ""), ("Dan", "dan@example.org")]
    ann.user.organized.get(pk=event["id"]).links.update(spent_at=event["created_at"])
    upload(ann, other, f"Username\n{rows[2][1]}")
    assert table(download(ann, other, "entrants.csv"))[1] == ["Dan", rows[2][1], "", "entered"]


def test_where_only_a_win_scores_a_deal_s_column_holds_the_cards(ann, bob):
    event = ann.organize(deals=[FIRST], rules={"preset": "klondike"}, ranking="wins")
    bob.play(event, LINES[2])
    assert table(download(ann, event, "standings.csv"))[1] == ["1", "bob", "bob", "0", "2"]
