from functools import partial

import pytest

from tests.api import Player, later, url
from tests.races import at_once
from tests.tournaments.competitions.helpers import Cup, settle
from tournaments.competitions import advancing
from tournaments.people.tasks import tell_players

pytestmark = pytest.mark.django_db


def test_a_cup_runs_to_its_champion_by_itself():
    cup = Cup(players=6)
    assert cup.pairs() == [["p1", None], ["p4", "p5"], ["p2", None], ["p3", "p6"]]
    cup.play(p4=2, p5=1, p3=1, p6=1)
    assert [match["decided_by"] for match in cup.rounds[0]["matches"]] == ["bye", "tiebreak", "bye", "seed"]
    assert cup.pairs() == [["p1", "p5"], ["p2", "p3"]]
    cup.favourites_win()
    cup.play(p1=2, p2=1)
    assert [(one["name"], one["status"]) for one in cup.rounds] == [
        (name, "closed") for name in ("Quarter-finals", "Semi-finals", "Final")
    ]
    assert cup.places() == [(1, "p2"), (2, "p1"), (3, "p3"), (3, "p5"), (5, "p4"), (5, "p6")]
    assert (cup.read()["status"], cup.read("standings/")["final"]) == ("closed", True)
    assert cup.verify().games == 10


def test_a_player_is_told_of_their_match_and_finds_it():
    cup = Cup(players=3)
    tell_players()
    lucky, third = cup.players["p1"], cup.players["p3"]
    assert "match" in [notice["kind"] for notice in third.get("/inbox/")["results"]]
    [round] = third.get(f"{cup.path}rounds/")["results"]
    assert [player["username"] for player in round["mine"]["players"]] == ["p2", "p3"]
    event = lucky.get(f"/tournaments/{round['tournament']}/")
    assert (event["entry"], event["competition"]) == (None, cup.made["id"])
    assert lucky.post(url(event, "entries/"), status=403)["code"] == "forbidden"
    assert third.delete(url(event, "entries/me/"), status=403)["code"] == "forbidden"


def test_a_qualifier_takes_latecomers_and_sends_on_only_those_who_played(wait):
    cup = Cup({"format": "field", "advance": 3}, {"format": "swiss", "rounds": 9}, players=1)
    cup.play(p1=3)
    for name in ("p2", "p3", "p4"):
        cup.enter(name)
    assert len(cup.places()) == 4
    cup.play(p2=1)
    wait(hours=1)
    settle()
    assert cup.enter("p5", 409)["code"] == "not_open"
    assert cup.pairs() == [["p2", "p1"]]
    cup.favourites_win()
    assert cup.places() == [(1, "p1"), (2, "p2"), (3, "p3"), (3, "p4")]
    assert "everyone has met after 3" in cup.read()["outlook"][1]["note"]
    assert cup.verify().entrants == 4


def test_groups_have_tables_and_send_their_best_on():
    cup = Cup({"format": "round_robin", "group_size": 3, "advance": 1}, {"format": "knockout"}, players=6)
    for _ in range(4):
        cup.favourites_win()
    table = cup.players["p4"].get(f"{cup.path}stages/1/table/")
    assert [(row["group"], row["rank"], row["seed"], row["points"]) for row in table["results"]] == [
        *[(1, 1, 1, 3), (1, 2, 4, 2), (1, 3, 5, 1)],
        *[(2, 1, 2, 3), (2, 2, 3, 2), (2, 3, 6, 1)],
    ]
    assert table["me"]["player"]["username"] == "p4"
    assert [rank for rank, _ in cup.places()] == [1, 2, 3, 3, 5, 5]
    cup.verify()


def test_it_opens_at_its_time_or_is_cancelled_for_lack_of_players(wait):
    cup = Cup(players=2, start=False, opens_at=later(hours=1))
    lonely = Cup(players=0, start=False, opens_at=later(hours=1), host=cup.host)
    assert "two players" in cup.host.post(f"{lonely.path}start/", status=409)["detail"]
    settle()
    assert (cup.read()["status"], cup.rounds) == ("scheduled", [])
    wait(hours=1)
    settle()
    assert [one["status"] for one in (cup.read(), *cup.rounds)] == ["open", "open"]
    assert (lonely.read()["status"], "two players" in lonely.read()["cancel_reason"]) == ("cancelled", True)


def test_a_qualifier_that_nobody_plays_ends_it_with_a_note(wait):
    cup = Cup({"format": "field", "advance": 2}, {"format": "knockout"}, players=2)
    wait(hours=1)
    settle()
    assert (cup.read()["status"], "ended early" in cup.read()["note"]) == ("closed", True)
    cup.verify()


def test_the_next_round_waits_for_its_pause_a_hold_or_a_set_time(wait):
    cup = Cup({"format": "swiss", "rounds": 3, "pause": 60})
    cup.favourites_win()
    assert cup.rounds[-1]["status"] == "scheduled"
    cup.host.post(f"{cup.path}hold/")
    wait(days=9)
    settle()
    assert (cup.rounds[-1]["status"], cup.rounds[-1]["opens_at"]) == ("scheduled", None)
    cup.host.post(f"{cup.path}start/", status=202)
    cup.host.post(f"{cup.path}start/", {"opens_at": later(minutes=30)}, 202)
    cup.favourites_win()
    wait(minutes=29)
    assert cup.rounds[-1]["status"] == "scheduled"
    wait(minutes=1)
    cup.favourites_win()
    assert cup.verify().games == 12


def test_a_round_may_be_a_race(wait):
    cup = Cup({"format": "knockout", "start": "together", "time_limit": 120, "watch": "progress"}, players=2)
    wait(seconds=5)
    cup.play(p2=1)
    wait(seconds=120)
    settle()
    assert cup.places() == [(1, "p2"), (2, "p1")]
    cup.verify()


def test_whoever_withdraws_is_not_waited_for_or_paired_again_and_keeps_their_place():
    cup = Cup()
    cup.play(p1=1, p4=2, p2=1)
    cup.players["p3"].delete(f"{cup.path}entries/me/")
    settle()
    assert cup.pairs() == [["p1", "p2"]]
    cup.host.delete(f"{cup.path}entries/{cup.players['p1'].id}/")
    assert (cup.pairs(), cup.rounds[-1]["tournament"]) == ([["p2", None]], None)
    assert cup.places() == [(1, "p2"), (2, "p1"), (3, "p3"), (3, "p4")]
    assert cup.enter("p1", 403)["code"] == "removed"
    cup.verify()


def test_a_ruling_pairs_the_next_round_again_until_a_game_starts_in_it():
    cup = Cup()
    cup.favourites_win()
    final = cup.rounds[-1]["tournament"]
    cup.award("p4")
    assert (cup.pairs(), cup.rounds[-1]["tournament"]) == ([["p2", "p4"]], final)
    cup.players["p1"].start({"id": final}, status=403)
    cup.play(p4=1)
    first = {"id": cup.rounds[0]["tournament"]}
    cup.host.post(url(first, f"entries/{cup.players['p2'].id}/disqualify/"), {"reason": "Two accounts."})
    settle()
    assert (cup.pairs(), cup.rounds[0]["matches"][1]["decided_by"]) == ([["p2", "p4"]], "ruling")
    cup.play(p2=2)
    assert cup.places() == [(1, "p4"), (2, "p2"), (2, "p3"), (4, "p1")]
    cup.verify()


def test_an_award_after_the_end_revises_the_places():
    cup = Cup(players=2)
    cup.favourites_win()
    cup.award("p2")
    cup.award("p1", number=2, status=404)
    assert (cup.places(), cup.read()["revision"]) == ([(1, "p2"), (2, "p1")], 2)
    assert cup.verify().heading["revision"] == 2


def test_a_cancelled_round_is_dealt_again_and_a_cancelled_competition_takes_its_round_along():
    cup = Cup(players=2)
    first = {"id": cup.rounds[0]["tournament"]}
    cup.host.post(url(first, "cancel/"))
    settle()
    assert (cup.rounds[0]["tournament"] != first["id"], cup.rounds[0]["status"]) == (True, "open")
    cup.host.post(f"{cup.path}cancel/")
    assert [one["status"] for one in (cup.read(), *cup.rounds)] == ["cancelled", "cancelled"]


def test_seeds_can_be_chosen_until_a_game_starts():
    cup = Cup()
    seeds = {"players": [cup.players[name].id for name in ("p3", "p4")]}
    cup.host.expect(204, "PUT", f"{cup.path}seeds/", seeds)
    assert cup.pairs() == [["p3", "p2"], ["p4", "p1"]]
    cup.play(p1=1)
    assert cup.host.expect(409, "PUT", f"{cup.path}seeds/", seeds)["code"] == "already_started"
    log = cup.host.get(f"/tournaments/{cup.made['id']}/rulings/")["results"]
    assert [line["action"] for line in log] == ["set_seeds", "start", "create"]


def test_only_the_stages_that_have_not_begun_can_change():
    cup = Cup({"format": "field", "advance": 2}, {"format": "knockout"})
    first, _ = cup.read()["stages"]
    changed = cup.host.patch(cup.path, {"name": "Open", "stages": [first, {"format": "swiss"}]})
    assert (changed["name"], changed["stages"][1]["deal_count"], changed["stages"][1]["pause"]) == ("Open", 3, 60)
    assert cup.host.patch(cup.path, {"stages": [{"format": "swiss"}]}, 409)["code"] == "already_started"


@pytest.mark.parametrize(
    ("stages", "complaint"),
    [
        ([{"format": "field"}, {"format": "knockout"}], "Stage 1, advance"),
        ([{"format": "swiss", "advance": 2}], "last stage"),
        ([{"format": "knockout", "rounds": 2}], "Only a swiss"),
        ([{"format": "swiss", "start": "together"}], "time limit"),
        ([{"format": "swiss", "rated": True, "rules": {"undo": "safe"}}], "Only staff"),
        ([{"format": "swiss", "open_for": 59}], "60"),
        ([{"format": "swiss", "deals": [{"seed": "x"}]}], "no such field"),
    ],
)
def test_stages_that_make_no_sense_are_refused_by_name(ann, stages, complaint):
    assert complaint in ann.post("/competitions/", {"name": "Cup", "stages": stages}, 400)["detail"]


def test_a_roster_is_no_tournament_to_play_close_or_list():
    cup = Cup()
    cup.host.post(url(cup.made, "close/"), status=404)
    cup.players["p1"].start(cup.made, status=404)
    cup.host.patch(url(cup.made), {"closes_at": later(hours=1)}, 400)
    assert [one["name"] for one in cup.host.pages("/tournaments/")] == ["Cup: Semi-finals"]
    assert [one["id"] for one in cup.players["p1"].pages("/competitions/?status=open&mine=true")] == [cup.made["id"]]
    Player("sam").get(cup.path, 404)


@pytest.mark.django_db(transaction=True)
def test_workers_that_race_pair_a_round_once(monkeypatch):
    cup = Cup()
    monkeypatch.setattr("tests.tournaments.competitions.helpers.advance_competitions", lambda: None)
    cup.favourites_win()
    at_once(*[partial(advancing.catch_up, cup.made["id"])] * 4)
    assert [one["name"] for one in cup.host.pages("/tournaments/")] == ["Cup: Final", "Cup: Semi-finals"]
