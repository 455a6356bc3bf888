import pytest
from django.core.management import CommandError, call_command

from tests.api import url
from tests.tournaments.desk.helpers import entrants


@pytest.fixture
def file(tmp_path):
    (tmp_path / "list.csv").write_bytes("Friday\nName;Username\nZoë;\n;bob\n".encode("cp1252"))
    return tmp_path / "list.csv"


def test_a_dry_run_prints_what_the_import_then_does(ann, bob, file, capsys):
    event = ann.organize()
    call_command("import_entrants", event["id"], file, "--dry-run")
    preview = capsys.readouterr().out
    assert preview.startswith("guest\tZoë\t\t\naccount\tbob\tbob\t\nWould enter 2.")
    assert entrants(ann, event) == []
    call_command("import_entrants", event["invite_code"].lower(), file, "--limit-to-list")
    assert capsys.readouterr().out == preview.replace("Would enter", "Entered")
    assert (entrants(ann, event), ann.get(url(event))["invited_only"]) == (["Zoë", "bob"], True)


def test_a_bad_row_fails_the_command_and_is_named(ann, file, capsys):
    with pytest.raises(CommandError, match="Nobody was entered"):
        call_command("import_entrants", ann.organize()["id"], file)
    assert "Row 4: No player with the username bob" in capsys.readouterr().err


def test_a_wrong_tournament_or_path_is_named(ann, file):
    with pytest.raises(CommandError, match="No tournament has the id or invite code friday"):
        call_command("import_entrants", "friday", file)
    with pytest.raises(CommandError, match="No such file"):
        call_command("import_entrants", ann.organize()["id"], file.with_name("absent.csv"))


def test_the_columns_the_encoding_and_the_header_can_be_chosen(ann, file, capsys):
    event = ann.organize()
    file.write_bytes("Łucja;Gdańsk;Żak\n".encode("cp1250"))
    flags = ["--encoding=cp1250", "--header-row=0", "--column", "A=first", "--column", "C=last"]
    call_command("import_entrants", event["id"], file, *flags)
    assert entrants(ann, event) == ["Łucja Żak"]
    assert capsys.readouterr().err.startswith("Column A: first\nColumn B: ignore\nColumn C: last\n")
