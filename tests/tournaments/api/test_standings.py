from datetime import datetime

import pytest
from django.utils import timezone

from tests.api import FIRST, LINES, Player, ranks, sweep, url
from tests.crowds import crowd
from tests.games.wins import EASY, easy_line
from tournaments import tasks
from tournaments.models import Standing, Table
from tournaments.standings import tables
from vegas.accounts.models import Relation


def test_provisional_standings_count_finished_games_and_final_ones_all(ann, bob, cat, wait):
    event = ann.organize(deals=[FIRST, FIRST])
    ann.join(event)
    done = bob.play(event, LINES[1], deal=2)
    cat.join(event)
    running = cat.move(cat.start(event), LINES[3])
    table = ann.standings(event)
    assert (table["final"], table["me"], ranks(table)) == (False, None, [(1, "bob", -99), (2, "cat", -104)])
    assert [row["scores"] for row in table["results"]] == [[None, -47], [None, None]]
    assert not any("games" in row for row in table["results"])

    wait(hours=1)
    sweep()
    table = ann.standings(event)
    assert (table["final"], ranks(table)) == (True, [(1, "cat", -89), (2, "bob", -99)])
    assert [row["games"] for row in table["results"]] == [[running["id"], None], [None, done["id"]]]


def test_a_total_of_nothing_is_a_score(ann):
    event = ann.organize(deals=[EASY] * 5)
    ann.play(event, easy_line())
    assert repr(ann.standings(event)["me"]["points"]) == "0"


def test_the_best_attempt_counts_and_the_tiebreak_chooses_between_equals(ann, bob, wait):
    event = ann.organize(deals=[FIRST], attempts=3, tiebreak="time")
    for player, moves, seconds in [(ann, 2, 30), (ann, 2, 10), (ann, 1, 1), (bob, 2, 20)]:
        player.join(event, 200 if player.get(f"/invites/{event['invite_code']}/")["entry"] else 201)
        game = player.move(player.start(event), LINES[moves])
        wait(seconds=seconds)
        player.finish(game)
    assert ranks(ann.standings(event)) == [(1, "ann", -42), (2, "bob", -42)]


def test_120_tied_players_page_through_as_120_rows(ann):
    event = ann.organize()
    crowd(event, 120)
    ann.close(event)
    rows = list(ann.pages(url(event, "standings/?limit=7")))
    assert len({row["player"]["id"] for row in rows}) == len(rows) == 120
    assert {(row["rank"], row["points"]) for row in rows} == {(1, -52)}


def test_paging_stays_on_one_table_while_results_arrive(ann, bob):
    event = ann.organize(deals=[FIRST])
    crowd(event, 4)
    first = ann.standings(event, "?limit=2")
    bob.play(event, LINES[3])
    rows = [*first["results"], *ann.pages(first["next"])]
    assert len({row["player"]["id"] for row in rows}) == len(rows) == 4


@pytest.mark.slow
@pytest.mark.parametrize(("place", "first"), [(1, 1), (2, 1), (5, 3), (8, 5), (9, 5)])
def test_around_me_is_a_full_page_with_the_same_rank_as_everywhere(ann, place, first):
    event = ann.organize(deals=[EASY], visibility="public")
    players = [Player(f"p{rank}") for rank in range(1, 10)]
    for rank, player in enumerate(players, 1):
        player.play(event, easy_line(10 - rank))
    page = players[place - 1].standings(event, "?around=me&limit=5")
    assert [row["rank"] for row in page["results"]] == list(range(first, first + 5))
    assert page["me"] == page["results"][place - first] == ann.standings(event)["results"][place - 1]
    assert [row["rank"] for row in players[place - 1].pages(page["next"])] == list(range(first + 5, 10))


def test_around_me_starts_at_the_top_for_someone_outside_the_field(ann, bob):
    event = ann.organize()
    bob.play(event)
    assert ann.standings(event, "?around=me")["results"] == ann.standings(event)["results"] != []


def test_the_friends_filter_keeps_ranks_in_the_whole_field(ann, bob, cat):
    Relation.objects.create(player=ann.user, other=cat.user, kind="friend")
    event = ann.organize(deals=[FIRST])
    for player, cards in ((ann, 1), (bob, 3), (cat, 2)):
        player.play(event, LINES[cards])
    assert ranks(ann.standings(event, "?friends=true")) == [(2, "cat", -42), (3, "ann", -47)]


def test_after_play_opens_to_an_entrant_with_nothing_left_to_play(ann, bob, wait):
    event = ann.organize(standings="after_play", deal_count=2, attempts=2, time_limit=60)
    for deal in (1, 1, 2):
        bob.play(event, deal=deal)
        assert bob.standings(event, status=403)["code"] == "standings_hidden"
    bob.start(event, 2)
    bob.standings(event, status=403)
    wait(seconds=60)
    assert bob.standings(event)["me"]["rank"] == 1
    ann.standings(event, status=403)


def test_after_close_hides_them_from_everyone_until_then(ann, anonymous):
    event = ann.organize(standings="after_close", visibility="public")
    ann.play(event)
    ann.standings(event, status=403)
    anonymous.standings(event, status=403)
    ann.close(event)
    assert anonymous.standings(event)["final"] is True


def test_an_organizer_who_unlocks_hidden_standings_can_never_play(ann, bob):
    event = ann.organize(standings="after_close")
    bob.play(event)
    bob.post(url(event, "standings/unlock/"), status=403)
    ann.post(url(event, "standings/unlock/"), status=204)
    assert ann.standings(event)["field"] == 1
    ann.join(event, 403)


def test_an_organizer_who_has_entered_cannot_unlock_them(ann):
    event = ann.organize(standings="after_close")
    ann.join(event)
    assert ann.post(url(event, "standings/unlock/"), status=403)["code"] == "standings_hidden"


@pytest.mark.parametrize("worker", [True, False])
def test_a_large_fields_standings_are_at_most_five_seconds_old(ann, wait, monkeypatch, worker):
    monkeypatch.setattr(tables, "SMALL", 0)
    event = ann.organize()
    ann.play(event)
    assert ann.standings(event)["field"] == 0
    wait(seconds=2 if worker else 5)
    if worker:
        tasks.refresh_standings()
    table = ann.standings(event)
    assert (table["field"], datetime.fromisoformat(table["as_of"])) == (1, timezone.now())


def test_only_the_final_table_is_kept(ann, bob, wait):
    event = ann.organize()
    for player in (ann, bob):
        player.play(event)
        player.standings(event)
    ann.close(event)
    wait(minutes=2)
    tasks.forget_old_standings()
    assert (Table.objects.get().final, Standing.objects.count(), ann.standings(event)["field"]) == (True, 2, 2)


@pytest.mark.parametrize("standings", ["live", "after_play"])
def test_a_cancelled_tournament_serves_no_ranks(ann, bob, standings):
    event = ann.organize(standings=standings)
    bob.play(event)
    ann.post(url(event, "standings/unlock/"), status=204)
    ann.post(url(event, "cancel/"))
    for viewer in (ann, bob):
        for route in ("standings/", "standings/?around=me", "standings.csv", "standings.xlsx"):
            assert "cancelled" in viewer.get(url(event, route), 403)["detail"]
    ann.post(url(event, "standings/unlock/"), status=403)
