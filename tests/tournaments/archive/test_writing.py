import io

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.api import FIRST, LINES, Player, sweep, url
from tests.tournaments.archive.events import eventful
from tests.tournaments.archive.helpers import download, lines_of, of_type, verified
from tournaments.archive import writing
from tournaments.archive.verifying import verify_archive
from tournaments.models import Entry, Ruling
from tournaments.services import rulings
from tournaments.standings import tables
from vegas.accounts.models import User

pytestmark = pytest.mark.django_db


def test_it_waits_for_the_close_and_is_for_those_who_may_see_the_tournament(ann, bob, anonymous):
    event, cancelled = ann.organize(), ann.organize()
    ann.post(url(cancelled, "cancel/"))
    for unclosed in (event, cancelled):
        assert ann.get(url(unclosed, "archive/"), 409)["code"] == "not_closed"
    ann.close(event)
    bob.get(url(event, "archive/"), 404)
    anonymous.get(url(event, "archive/"), 404)
    response = ann.send("GET", url(event, "archive/"))
    assert (response.streaming, response["Content-Type"]) == (True, "application/jsonl")
    assert verify_archive(io.BytesIO(response.getvalue())).commitments == event["commitments"]


def test_it_holds_what_the_api_shows(anonymous, wait):
    _, event = eventful(wait)
    lines = lines_of(download(anonymous, event))
    shown = [{**row, "player": row["player"]["id"]} for row in anonymous.standings(event)["results"]]
    for name in ("rank", "player", "points", "cards", "games"):
        assert [line[name] for line in of_type(lines, "standing")] == [row[name] for row in shown]
    for game in of_type(lines, "game"):
        assert game["moves"] == anonymous.get(f"/games/{game['id']}/")["moves"]
    actions = ["grant_attempt", "grant_time", "remove", "extend", "void_deal", "close", "disqualify"]
    assert [line["action"] for line in of_type(lines, "ruling")] == actions
    assert verified(lines).heading["revision"] == 2


def test_what_only_organizers_know_is_left_out(ann, bob):
    event = ann.organize()
    bob.join(event)
    ann.delete(url(event, f"entries/{bob.id}/"), {"reason": "Rude"})
    ann.close(event)
    Ruling.objects.create(tournament_id=event["id"], action=Ruling.Action.REVIEW_FLAG, reason="Suspicious")
    archive = download(ann, event).decode()
    assert not [secret for secret in (bob.id, "Rude", "Suspicious", event["invite_code"]) if secret in archive]


def test_a_challenge_made_from_a_practice_game_verifies(ann, bob, wait):
    game = ann.finish(ann.move(ann.practise(deal=FIRST), LINES[2]))
    wait(hours=1)
    event = ann.post("/challenges/", {"game": game["id"], "tiebreak": "time", "max_players": 2}, 201)
    bob.play(event, LINES[3])
    sweep()
    assert verified(lines_of(download(bob, event))).heading["source_game"] == game["id"]


def test_an_offline_tournament_that_ran_to_its_deadline_verifies(ann, wait):
    event = ann.organize(play="offline", attempts=2)
    ann.play(event)
    ann.start(event)
    wait(hours=2)
    sweep()
    ann.post(url(event, "deals/1/late-games/"), status=201)
    assert verified(lines_of(download(ann, event))).heading["games"] == 2


def test_a_revision_during_a_download_does_not_reach_it(wait, monkeypatch):
    host, event = eventful(wait)
    before = download(host, event)
    monkeypatch.setattr(writing, "_CHUNK_BYTES", 1)
    chunks = writing.archive_of(event["id"])
    first = next(chunks)
    rulings.disqualify(host.user, event["id"], User.objects.get(username="ann").pk, "")
    wait(hours=1)
    tables.delete_old_tables()
    assert first + b"".join(chunks) == before != download(host, event)


def test_a_revision_while_it_is_being_gathered_is_taken_whole(wait, monkeypatch):
    host, event = eventful(wait)
    read_standings = writing.standing_lines

    def revise_first(tournament):
        rulings.disqualify(host.user, event["id"], User.objects.get(username="ann").pk, "")
        yield from read_standings(tournament)

    monkeypatch.setattr(writing, "standing_lines", revise_first)
    assert verified(lines_of(download(host, event))).heading["revision"] == 3


@pytest.mark.slow
def test_it_takes_as_many_queries_for_300_entrants_as_for_3(ann):
    def queries(size):
        event = ann.organize()
        players = User.objects.bulk_create(
            User(username=f"{size}-{n}", username_key=f"{size}-{n}") for n in range(size)
        )
        Entry.objects.bulk_create(Entry(tournament_id=event["id"], player=player) for player in players)
        for n in range(size // 30 + 1):
            Player(f"keen-{size}-{n}").play(event)
        ann.close(event)
        with CaptureQueriesContext(connection) as captured:
            download(ann, event)
        return len(captured)

    assert queries(3) == queries(300)
