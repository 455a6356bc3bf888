import pytest
from django.db.models import Value
from django.db.models.functions import Concat

from tests.api import Player, url
from tests.tournaments.desk.helpers import (
    actions,
    arrive,
    codes,
    download,
    entrants,
    queries,
    rulings,
    upload,
    workbook,
)
from vegas.accounts.anonymization import anonymize
from vegas.accounts.models import Relation, User

LIST = "Name,Username,Email\nZoë,,zoe@example.org\nRobert,BOB,\n=1+1,,\n"


@pytest.fixture
def event(ann, bob):
    return ann.organize()


def test_a_preview_says_what_will_happen_and_changes_nothing(ann, event):
    preview = upload(ann, event, LIST, "import/preview/")
    assert (actions(preview), preview["added"], preview["ok"]) == (["guest", "account", "guest"], 3, True)
    assert (entrants(ann, event), rulings(ann, event), User.objects.count()) == ([], [], 2)


def test_an_import_enters_accounts_and_new_guests_and_is_logged(ann, bob, event):
    upload(ann, event, LIST)
    assert entrants(ann, event) == ["Zoë", "bob", "=1+1"]
    (logged,) = rulings(ann, event)
    assert (logged["action"], logged["actor"]["id"]) == ("import_entrants", ann.id)
    assert bob.start(event)["status"] == "playing"


def test_one_bad_row_enters_nobody(ann, event):
    refusal = upload(ann, event, LIST + "Eve,nobody,\n", status=400)
    assert refusal["errors"]["file"][0].startswith("Row 5: No player with the username nobody")
    assert (entrants(ann, event), User.objects.count()) == ([], 2)


def test_a_list_longer_than_the_seats_enters_nobody(ann, bob):
    event = ann.organize(max_players=2)
    assert "takes 2 players" in upload(ann, event, LIST, "import/preview/")["problems"][0]
    upload(ann, event, LIST, status=400)
    assert User.objects.count() == 2


def test_the_same_list_again_adds_nobody_even_after_a_guest_takes_another_name(ann, event):
    upload(ann, event, LIST)
    User.objects.filter(name="Zoë").update(name="Queen of Hearts")
    again = workbook([["Email", "Name", "Username"], ["ZOE@example.org", "zoë"], [None, None, "bob"], [None, "Dan"]])
    assert actions(upload(ann, event, LIST)) == ["already"] * 3
    assert actions(upload(ann, event, again)) == ["already", "already", "guest"]


@pytest.mark.parametrize("format", ["csv", "xlsx"])
def test_an_exported_list_imports_again(ann, event, format):
    upload(ann, event, LIST)
    arrive(codes(ann, event)["Zoë"])
    exported, next_week = download(ann, event, f"entrants.{format}"), ann.organize()
    assert actions(upload(ann, event, exported)) == ["already"] * 3
    assert actions(upload(ann, next_week, exported)) == ["account", "account", "guest"]
    assert actions(upload(ann, next_week, exported)) == ["already"] * 3
    assert entrants(ann, next_week) == ["Zoë", "bob", "=1+1"]
    assert list(codes(ann, next_week)) == ["=1+1"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("Jo,,,\nJO,,,", ["guest", "repeat"]),
        ("Jo,,a@example.org,North\nJo,,A@example.org,South", ["guest", "repeat"]),
        ("Bob,bob,,\nRobert,Bob,,", ["account", "repeat"]),
        ("Jo,,a@example.org,\nJo,,b@example.org,", ["guest", "guest"]),
        ("Jo,bob,,\nJo,,b@example.org,", ["account", "guest"]),
        ("Jo,,,North\nJo,,,South", ["guest", "error"]),
        ("Jo,,,\nJo,,a@example.org,", ["error", "guest"]),
        ("Jo,bob,,\nJo,,,", ["account", "error"]),
    ],
)
def test_repeats_and_namesakes_are_told_apart_or_named(ann, event, rows, expected):
    text = f"Name,Username,Email,Club\n{rows}"
    preview = upload(ann, event, text, "import/preview/")
    assert actions(preview) == expected
    assert any("row 2" in row["message"].lower() or "Row 3" in row["message"] for row in preview["rows"])
    if preview["ok"]:
        assert [upload(ann, event, text)["added"] for _ in range(2)] == [preview["added"], 0]


def test_a_couple_may_share_an_address(ann, event):
    assert upload(ann, event, "Name,Email\nJo,us@example.org\nAl,us@example.org")["added"] == 2


def test_a_later_list_may_add_an_address_or_a_namesake(ann, event):
    upload(ann, event, "Name\nJo")
    later = "Name,Email\nJo,a@example.org\nJo,b@example.org"
    assert actions(upload(ann, event, later)) == ["already", "guest"]
    assert actions(upload(ann, event, later)) == ["already", "already"]


def test_someone_who_has_joined_is_not_entered_twice_and_the_guess_is_named(ann, event):
    Player("jo77", name="Jo March").join(event)
    (row,) = upload(ann, event, "Name\nJo March")["rows"]
    assert (row["action"], "If this is another person" in row["message"]) == ("already", True)


def test_an_address_never_finds_an_account_nor_lands_on_one(ann, event):
    Player("eve", email="eve@example.org").join(event)
    assert actions(upload(ann, event, "Name,Email\nEvelyn,eve@example.org")) == ["guest"]
    assert User.objects.get(name="Evelyn").email == ""


def test_a_block_reads_as_a_wrong_username(ann, bob, event):
    Relation.objects.create(player=bob.user, other=ann.user, kind="blocked")
    blocked, wrong = upload(ann, event, "Username\nbob\nxyz", "import/preview/")["rows"]
    assert (blocked["action"], blocked["message"].replace("bob", "xyz")) == ("error", wrong["message"])


def test_an_import_does_not_bring_back_the_removed(ann, event):
    upload(ann, event, LIST)
    for entry in ann.get(url(event, "entries/"))["results"][:2]:
        ann.delete(url(event, f"entries/{entry['player']['id']}/"))
    assert actions(upload(ann, event, LIST)) == ["removed", "removed", "already"]


def test_those_who_may_not_enter_are_errors(ann, bob):
    event = ann.organize(allow_guests=False, standings="after_close")
    ann.post(url(event, "standings/unlock/"), status=204)
    preview = upload(ann, event, "Name,Username\nJo,\n,ann\n,bob", "import/preview/")
    assert actions(preview) == ["error", "error", "account"]


def test_an_event_can_be_limited_to_its_list(ann, cat, event):
    Player("early").join(event)
    assert upload(ann, event, LIST, limit_to_list=True)["notes"] == [
        "Entrants who are not on this list stay entered: 1."
    ]
    assert cat.join(event, 403)["code"] == "not_invited"


def test_a_closed_event_takes_no_list(ann, event):
    ann.close(event)
    assert upload(ann, event, LIST, status=409)["code"] == "not_open"


@pytest.mark.parametrize("file", ["Name,Ann", "é"])
def test_a_file_must_be_in_base64(ann, event, file):
    assert "base64" in ann.post(url(event, "import/"), {"file": file}, 400)["errors"]["file"][0]


@pytest.mark.slow
def test_a_preview_takes_as_many_queries_for_300_rows_as_for_3(ann, event):
    User.objects.bulk_create(User(username=f"p{n}", username_key=f"p{n}") for n in range(300))

    def preview(size):
        text = "Name,Username\n" + "".join(f",p{n}\nGuest {n},\n" for n in range(size))
        return queries(lambda: upload(ann, event, text, "import/preview/"))

    assert preview(3) == preview(300)


def test_only_staff_send_a_very_long_list(ann, event):
    text = "\n".join(["Name", *(f"Guest {n}" for n in range(1001))])
    assert "Only staff" in upload(ann, event, text, status=413)["detail"]
    User.objects.filter(pk=ann.id).update(is_staff=True)
    assert upload(ann, event, text, "import/preview/")["added"] == 1001


def test_a_preview_shows_how_each_column_was_read_and_takes_changes(ann, event):
    text = "Friday\nName;Club;Contact\nŽofie;Šťastní;z@example.org".encode("cp1250")
    assert "Choose its encoding" in upload(ann, event, text, "import/preview/", 400)["detail"]
    preview = upload(ann, event, text, "import/preview/", encoding="CP1250")
    assert (preview["encoding"], preview["header_row"]) == ("windows-1250", 2)
    assert preview["columns"][1] == {"letter": "B", "heading": "Club", "meaning": "ignore", "examples": ["Šťastní"]}
    assert [column["meaning"] for column in preview["columns"]] == ["name", "ignore", "email"]
    upload(ann, event, text, encoding="windows-1250", header_row=2, columns={"Club": "last"})
    assert entrants(ann, event) == ["Žofie Šťastní"]
    assert "columns" in upload(ann, event, LIST, status=400, columns={"A": "age"})["errors"]


def test_addresses_headed_username_are_usernames_only_if_they_are_accounts(ann, event):
    text = "Username,Name\nkim@example.org,Kim"
    (row,) = upload(ann, event, text, "import/preview/")["rows"]
    assert (row["action"], row["email"]) == ("guest", "kim@example.org")
    Player("kim@example.org")
    assert actions(upload(ann, event, text)) == ["account"]


def test_a_list_imported_garbled_and_then_right_mends_the_names_and_adds_nobody(ann, event):
    text = "Name,Email\nИван Орлов,us@example.org\nАнна Орлов,us@example.org\nПётр,".encode("cp1251")
    assert upload(ann, event, text)["added"] == 3
    right = ["Иван Орлов", "Анна Орлов", "Пётр"]
    assert actions(upload(ann, event, text, encoding="windows-1251")) == ["already"] * 3
    assert (entrants(ann, event), list(codes(ann, event))) == (right, right)
    assert actions(upload(ann, event, text)) == ["already"] * 3
    assert entrants(ann, event) == right


def test_another_name_at_a_listed_address_is_a_second_person_and_is_pointed_out(ann, event):
    upload(ann, event, "Name,Email\nИван,us@example.org")
    (row,) = upload(ann, event, "Name,Email\nАнна,us@example.org")["rows"]
    assert (row["action"], "Иван was listed with this address" in row["message"]) == ("guest", True)


def test_a_name_in_turkish_capitals_is_a_repeat(ann, event):
    text = "Name,Email\nIlgın Çiçek,i@example.org\nILGIN ÇİÇEK,i@example.org"
    assert actions(upload(ann, event, text)) == ["guest", "repeat"]


def test_an_address_that_a_later_list_adds_is_kept(ann, event):
    upload(ann, event, "Name\nJo")
    upload(ann, event, "Name,Email\nJo,jo@example.org")
    assert b"jo@example.org" in download(ann, event, "entrants.csv")


def test_an_export_imports_on_a_server_that_knows_none_of_its_players(ann, bob, event):
    upload(ann, event, LIST + "Jo,,a@example.org\n")
    for name in ("jo1", "jo2", "gone"):
        Player(name, name="Jo").join(event)
    User.objects.filter(username__in=["jo1", "jo2"]).update(is_guest=True, username=Concat(Value("guest-"), "username"))
    anonymize(User.objects.get(username="gone"))
    exported, there = download(ann, event, "entrants.csv"), ann.organize()
    User.objects.exclude(pk=ann.id).update(username_key=Concat(Value("other-"), "username_key"))

    preview = upload(ann, there, exported, "import/preview/")
    assert actions(preview) == ["guest", "error", "guest", "guest", "guest", "guest", "removed"]
    mended = exported.replace(b",bob,", b",,")
    assert [upload(ann, there, mended)["added"] for _ in range(2)] == [6, 0]
    again = download(ann, there, "entrants.csv")
    assert (b"zoe@example.org" in again, b"a@example.org" in again, b"Deleted" in again) == (True, True, False)
