import io
from datetime import date
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.tournaments.desk.helpers import workbook
from tournaments.desk.spreadsheets import entrant_lists, files
from tournaments.desk.spreadsheets.entrant_lists import read_entrants
from tournaments.desk.spreadsheets.formulas import guard, unguard
from vegas.exceptions import Problem

CLEAN = "Name,Username,Email\nZoë O’Brien,,zoe@example.org\nBob Stone,bob,\n"
TABLE = [line.split(",") for line in CLEAN.splitlines()]
ENTITY = b'<!DOCTYPE x [<!ENTITY a "A2">]>'
PEOPLE = [("Zoë O’Brien", "", "zoe@example.org"), ("Bob Stone", "bob", "")]


def read(data, filename="list"):
    return read_entrants(data.encode() if isinstance(data, str) else data, filename)


def people(data):
    rows = read(data).rows
    assert [row.error for row in rows if row.error] == []
    return [(row.name, row.username, row.email) for row in rows]


def names(data):
    return [name for name, _, _ in people(data)]


def refusal(data, filename="list"):
    with pytest.raises(Problem) as raised:
        read(data, filename)
    return raised.value


def rezipped(data, change):
    with ZipFile(io.BytesIO(data)) as old, ZipFile(file := io.BytesIO(), "w", ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name.endswith("sheet1.xml") else old.read(name))
    return file.getvalue()


def open_document(rows, tail=""):
    def cell(text):
        return f'<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>'

    body = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    spaces = (f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text"))
    with ZipFile(file := io.BytesIO(), "w", ZIP_DEFLATED) as new:
        new.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        new.writestr("META-INF/manifest.xml", "<manifest/>")
        new.writestr(
            "content.xml",
            f"<office:document-content {' '.join(spaces)}><office:body><office:spreadsheet>"
            f'<table:table table:name="List">{body}{tail}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return file.getvalue()


def with_a_stray_cell(place):
    return rezipped(workbook([*TABLE, ["x"]]), lambda xml: xml.replace(b'r="A4"', f'r="{place}"'.encode()))


#: How LibreOffice ends a sheet that has been formatted whole.
EMPTY_ROWS = (
    '<table:table-row table:number-rows-repeated="1048573">'
    '<table:table-cell table:number-columns-repeated="16384"/></table:table-row>'
)
SAVED = {
    "clean": CLEAN,
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "Excel's Unicode text": CLEAN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
    "big-endian UTF-16": f"\ufeff{CLEAN}".encode("utf-16-be"),
    "Windows-1252": CLEAN.replace(",", ";").encode("cp1252"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "separator line": "sep=;\n" + CLEAN.replace(",", ";"),
    "title": f"Players\nFriday, 7 pm, back room, bring a phone\n\n{CLEAN}",
    "blank rows": CLEAN.replace("\n", "\n,,\n  \n"),
    "stray spaces": CLEAN.replace(",", " , ").replace("Bob S", "Bob\xa0 S"),
    "decomposed accents": CLEAN.replace("ë", "e\u0308"),
    "order and case": "E-MAIL,Paid,user_name,Full Name*\nzoe@example.org,y,,Zoë O’Brien\n,n,bob,Bob Stone",
    "split names": "Surname,Prénom,Login,Email (optional)\nO’Brien,Zoë,-,Zoë <zoe@example.org>\nStone,Bob,bob,n/a",
    "header on each page": CLEAN.replace("Bob", "Name,Username,Email\nBob"),
    "total": f"{CLEAN}Total,2,\n",
    "workbook": workbook(TABLE),
    "Excel 97": Path(__file__).with_name("club.xls").read_bytes(),
    "OpenDocument": open_document(TABLE, EMPTY_ROWS),
    "workbook with a cell far to the right": with_a_stray_cell("XFD3"),
    "workbook with an empty sheet": workbook([], TABLE),
    "workbook with notes": workbook([["Read me"]], [["Friday"], [], *([None, *row] for row in TABLE)]),
    "workbook with a hidden list": workbook(TABLE, [["Name"], ["Old"]], hidden=[2]),
    "workbook that understates its size": rezipped(workbook(TABLE), lambda xml: xml.replace(b"A1:C3", b"A1:A1")),
}


@pytest.mark.slow
@pytest.mark.parametrize("how", SAVED)
def test_a_list_reads_the_same_however_it_was_saved(how):
    assert people(SAVED[how]) == PEOPLE


@pytest.mark.parametrize("name", ["李雷", "Иван", "🂡🎉", "Nguyễn Thị", "Lee, Ann", "007", "=1+1"])
def test_any_name_comes_through_a_list_of_one_column(name):
    assert names(f"Name\n{name}\n") == [name]


@pytest.mark.parametrize(
    "text",
    [
        "Vorname;Name\nAnn;Lee",
        "Prénom;Nom\nAnn;Lee",
        "Name,Surname\nAnn,Lee",
        "Name,First name\nAnn Lee,Ann",
        "Player,Name\n17,Ann Lee",
        "Player\nAnn Lee",
        "Entrants\nName\nAnn Lee",
    ],
)
def test_the_whole_name_is_found_under_the_usual_headings(text):
    assert names(text) == ["Ann Lee"]


def test_rows_are_numbered_as_a_spreadsheet_shows_them():
    assert [row.number for row in read('Friday\n\nName\n"Ann\nLee"\n\nBob').rows] == [4, 6]
    assert [row.number for row in read(workbook([[], ["Name"], [], [1234]])).rows] == [4]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("Name,Email\n,ann@example.org", "no name"),
        ("Name,Email\nAnn,ann@", "“ann@” is not an email"),
        ("Name,Email\nLee, Ann,ann@example.org", "more cells than the header"),
        ("Name\n" + "x" * 61, "longer than 60"),
        ("Name\n#N/A", "formula's error"),
        ("Name,Email\nEmail,Name", "second header"),
        (workbook([["Name"], [date(2030, 5, 1)]]), "date"),
        (workbook([["First name", "Last name"], ["Ann", "#REF!"]]), "formula's error"),
    ],
    ids=range(8),
)
def test_a_bad_row_names_its_cause(data, cause):
    (row,) = read(data).rows
    assert row.number == 2
    assert cause in row.error


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "empty"),
        ("Ann\nBob", "No header"),
        ("Name\n\n", "Nobody is listed"),
        ("Email\nann@example.org", "no Name or Username column"),
        ("Name,Full name\nAnn Lee,Bob Stone", "A “Name” and B “Full name” are both read as"),
        ('Name,Notes\nAnn,"late\nBob,', "Row 2 opens a quotation mark"),
        ('Name\n"' + "x" * 200_000, "far too long"),
        (b"\xd0\xcf\x11\xe0 an old workbook", "CSV UTF-8 or as XLSX"),
        (workbook(TABLE)[:-100], "damaged"),
        (rezipped(workbook(TABLE), lambda xml: xml[:-40]), "damaged"),
        (rezipped(workbook(TABLE), lambda xml: ENTITY + xml.replace(b'r="A2"', b'r="&a;"')), "damaged"),
        (workbook(TABLE, TABLE), "“Sheet 1” and “Sheet 2”"),
    ],
    ids=range(12),
)
def test_a_bad_or_ambiguous_file_names_its_cause(data, cause):
    assert cause in refusal(data).errors["file"][0]


def test_a_guessed_encoding_and_a_dropped_total_are_mentioned():
    assert read(CLEAN).notes == []
    assert "Windows-1252" in read(SAVED["Windows-1252"]).notes[0]
    assert read(SAVED["total"]).notes == ["Row 4 is a total, and is left out."]


@pytest.mark.parametrize("place", ["XFD1048576", "CV900000"])
def test_one_far_away_cell_is_refused_and_does_not_take_the_memory(place):
    assert "stray cell" in refusal(with_a_stray_cell(place)).detail


def test_a_number_in_a_workbook_reads_as_it_was_typed():
    assert people(workbook([["Username"], [1234]])) == [("", "1234", "")]


def test_a_file_past_a_limit_is_refused(monkeypatch):
    assert "MB at most" in refusal(b"x" * (files.MAX_BYTES + 1)).detail
    assert "unzipped" in refusal(rezipped(workbook(TABLE), lambda xml: xml + b" " * files.MAX_UNZIPPED_BYTES)).detail
    monkeypatch.setattr(files, "MAX_LINES", 10)
    assert "rows at most" in refusal(CLEAN + "\n" * 10).detail
    far_down = rezipped(workbook(TABLE), lambda xml: xml.replace(b'r="A3"', b'r="A999"'))
    assert "rows at most" in refusal(far_down).detail
    monkeypatch.setattr(entrant_lists, "MAX_ROWS", 1)
    assert "people at most" in refusal(CLEAN).detail


@settings(derandomize=True, deadline=None, database=None)
@given(st.sampled_from([b"", b"Name,Email\n", b"\xff\xfe", b"PK\3\4"]), st.binary(max_size=40))
def test_any_bytes_give_printable_rows_or_a_refusal(start, rest):
    try:
        rows = read(start + rest).rows
    except Problem:
        return
    assert all(b"\0" not in (row.name + row.email + row.error).encode() for row in rows)


@settings(derandomize=True, deadline=None, database=None)
@given(st.text("'=+-@; \"a", max_size=8))
def test_guarded_text_starts_no_formula_and_reads_back(text):
    assert not any(cell.startswith(tuple("=+-@")) for cell in guard(text).split(";"))
    assert unguard(guard(text)) == text
