"""Each takes any bytes. A reader may refuse them in its own way, and whatever it accepts must hold together."""

import io
import json
from contextlib import suppress
from pathlib import Path

from games import klondike
from games.commands.lines import read_lines
from games.klondike import Deal, Malformed
from tournaments.archive.format import digest_of
from tournaments.archive.verifying import Difference, verify_archive
from tournaments.desk.spreadsheets.entrant_lists import read_entrants
from vegas.exceptions import Problem

ARCHIVE = (Path(__file__).parents[1] / "tournaments/archive/version-1.jsonl").read_bytes()
DEAL = Deal.from_pysol(1)


def card(data):
    with suppress(Malformed):
        read = klondike.read_card(data.decode(errors="surrogateescape"))
        assert read in klondike.DECK


def moves(data):
    try:
        read = klondike.read_moves(data.decode(errors="surrogateescape"))
    except Malformed as error:
        _check_message(error)
        return
    assert klondike.read_moves([move.text for move in read]) == read
    position, log, _ = klondike.play_moves(klondike.Position(DEAL.layout, klondike.VEGAS), read)
    assert klondike.snapshot(klondike.replay(DEAL, log).position) == klondike.snapshot(position)


def deal(data):
    for _, line in read_lines(io.BytesIO(data)):
        if isinstance(line, Malformed):
            continue
        try:
            read = klondike.read_deal(line)
        except Malformed as error:
            _check_message(error)
        else:
            assert sorted(read.layout.cards) == sorted(klondike.DECK)
            assert klondike.read_deal(json.loads(json.dumps(read.as_json()))) == read


def archive(data):
    with suppress(Difference):
        verify_archive(io.BytesIO(data))


def forgery(data):
    """Changes one field of a real archive, as a byte for the line, one for the field and JSON. Mends the digests."""
    lines = [json.loads(line) for line in ARCHIVE.splitlines()]
    try:
        line = lines[data[0] % len(lines)]
        line[list(line)[data[1] % len(line)]] = json.loads(data[2:])
    except (IndexError, ValueError, RecursionError):
        return
    digest = ""
    for line in lines:
        line["digest"] = digest = digest_of(line, digest)
    archive("\n".join(map(json.dumps, lines)).encode())


def entrants(data):
    try:
        sheet = read_entrants(data, "list")
    except Problem as problem:
        problem.detail.encode()
        return
    for row in sheet.rows:
        assert row.error or 0 < len(row.name or row.username) <= 60
    shown = [*sheet.notes, *(text for row in sheet.rows for text in (row.name, row.email, row.error))]
    assert b"\0" not in "".join(shown).encode()


def _check_message(error):
    """It goes to a reply or a terminal, so it must be short and encodable."""
    assert len(str(error).encode()) < 1000


#: Each reader, with good input to start from.
READERS = {
    "card": (card, [b"AS", " 10♥\ufe0f".encode(), b"td"]),
    "moves": (moves, [b"AS>F AH>F D D AC>F U R", "as -> f2, 10♠→1; 3c > 4\r\n".encode()]),
    "deal": (deal, [json.dumps(one).encode() for one in ({"seed": "é"}, {"pysol": 1}, Deal(DEAL.layout).as_json())]),
    "archive": (archive, [ARCHIVE]),
    "entrants": (entrants, ["Vorname;Name;E-Mail\nZoë;Lee;z@example.org".encode("cp1252"), b"Ann Lee,a@example.org"]),
    "forgery": (forgery, [b'\0\5"x"', b"\6\1[1]", b"\20\3-1", b'\20\6"D AS>F"', b"\30\1null"]),
}
