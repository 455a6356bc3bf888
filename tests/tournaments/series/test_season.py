import random
from datetime import timedelta
from uuid import UUID

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from tests.api import LINES, Player, ranks, sweep, url
from tests.tournaments.series.helpers import current, join, path, start
from tournaments.models import Entry, Standing, Table, Tournament
from tournaments.series import season, tasks
from tournaments.series.models import Member, Series
from tournaments.services import rulings
from vegas.accounts.models import User


@pytest.fixture
def play_day(ann, wait):
    """Each player plays that many cards home in the open tournament, which then runs out."""

    def play(series, cards):
        event = current(ann, series)
        for player, count in cards.items():
            player.play(event, LINES[count])
        wait(days=1)
        sweep()
        return event

    return play


def table(viewer, series, query=""):
    return viewer.get(path(series, f"table/{query}"))


def store_results(series, results, absent_points=-52):
    """One closed occurrence in which each player had those points."""
    now, number = timezone.now(), Tournament.objects.count() + 1000
    stored = Series.objects.get(pk=series["id"])
    terms = stored.terms | {"organizer": stored.organizer, "opens_at": now, "closes_at": now}
    event = Tournament.objects.create(**terms, state="closed", revision=1)
    stored.occurrences.create(number=number, starts_at=now - timedelta(days=number), tournament=event)
    final = Table.objects.create(tournament=event, final=True, as_of=now, absent_points=absent_points)
    entries = Entry.objects.bulk_create(Entry(tournament=event, player=player) for player in results)
    Standing.objects.bulk_create(
        Standing(table=final, entry=entry, position=n, rank=n, points=results[entry.player], results="-")
        for n, entry in enumerate(entries, 1)
    )


def crowd(size):
    return User.objects.bulk_create(User(username=f"p{size}-{n}", username_key=f"p{size}-{n}") for n in range(size))


@pytest.mark.slow
def test_staying_away_counts_as_no_cards_and_equal_totals_share_a_rank(play_day, ann, bob, cat):
    series = start(ann)
    play_day(series, {ann: 1, bob: 3, cat: 2})
    play_day(series, {ann: 2, cat: 0})
    assert ranks(table(ann, series)) == [(1, "ann", -89), (1, "bob", -89), (3, "cat", -94)]
    assert [row["played"] for row in table(ann, series)["results"]] == [2, 1, 2]
    ann.patch(path(series), {"best_of": 1})
    assert sorted(ranks(table(ann, series))) == [(1, "bob", -37), (2, "ann", -42), (2, "cat", -42)]


@pytest.mark.slow
def test_only_closed_tournaments_count(play_day, ann, wait):
    series = start(ann)
    ann.play(event := current(ann, series), LINES[3])
    assert (table(ann, series)["occurrences"], table(ann, series)["results"]) == (0, [])
    ann.post(url(event, "cancel/"))
    wait(days=1)
    play_day(series, {ann: 1})
    assert (table(ann, series)["occurrences"], table(ann, series)["me"]["points"]) == (1, -47)


def test_it_follows_a_revision(play_day, ann, bob):
    series = start(ann)
    join(bob, series)
    first = play_day(series, {ann: 1, bob: 3})
    play_day(series, {ann: 1, bob: 1})
    before = ann.send("GET", path(series, "table/"))
    assert ranks(before.json()) == [(1, "bob", -84), (2, "ann", -94)]
    ann.get(path(series, "table/"), 304, if_none_match=before["ETag"])
    rulings.disqualify(ann.user, UUID(first["id"]), bob.user.pk, "")
    assert ranks(ann.get(path(series, "table/"), if_none_match=before["ETag"])) == [(1, "ann", -94), (2, "bob", -99)]


@pytest.mark.parametrize("best_of", [None, 1, 3, 20])
def test_totals_are_exact_sums_of_each_players_best(ann, best_of):
    series, players, choose = start(ann, best_of=best_of), crowd(12), random.Random(best_of or 0)
    hundredths = {player.username: [] for player in players}
    for day in range(8):
        absent = choose.randrange(3000)
        results = {player: absent + choose.randrange(7000) for player in choose.sample(players, 5 if day else 12)}
        store_results(series, {player: value / 100 for player, value in results.items()}, absent / 100)
        for player in players:
            hundredths[player.username].append(results.get(player, absent))
    due = {name: sum(sorted(values, reverse=True)[:best_of]) / 100 for name, values in hundredths.items()}
    assert {name: points for _, name, points in ranks(table(ann, series))} == due


def test_paging_neither_repeats_nor_skips_through_ties_or_a_new_result(ann):
    series, players = start(ann), crowd(9)
    store_results(series, dict.fromkeys(players, 3))
    page = table(ann, series, "?limit=4")
    store_results(series, dict.fromkeys(players[::2], 208))
    assert table(ann, series)["occurrences"] == 2
    rows = [*page["results"], *ann.pages(page["next"])]
    assert sorted(row["player"]["username"] for row in rows) == [player.username for player in players]


def test_a_page_can_be_centred_on_me_or_kept_to_my_friends(ann):
    series, players = start(ann), crowd(8)
    store_results(series, {player: -n for n, player in enumerate([*players[:4], ann.user, *players[4:]])})
    ann.user.relations.create(other=players[7], kind="friend")
    assert [row[0] for row in ranks(table(ann, series, "?around=me&limit=3"))] == [4, 5, 6]
    assert [row[0] for row in ranks(table(ann, series, "?friends=true"))] == [5, 9]


def test_a_large_table_is_served_as_stored_and_a_worker_keeps_it_fresh(ann, monkeypatch):
    monkeypatch.setattr(season, "SMALL", 2)
    series, players = start(ann), crowd(3)
    store_results(series, dict.fromkeys(players, 3))
    assert table(ann, series)["occurrences"] == 1
    store_results(series, dict.fromkeys(players, 3))
    assert table(ann, series)["occurrences"] == 1
    tasks.refresh_large_seasons()
    assert table(ann, series)["occurrences"] == 2


@pytest.mark.slow
def test_every_list_takes_as_many_queries_at_300_rows_as_at_3(db, wait):
    def queries(size):
        host, players = Player(f"host{size}"), crowd(size)
        series = start(host)
        Member.objects.bulk_create(Member(series_id=series["id"], player=player) for player in players)
        store_results(series, dict.fromkeys(players, 3))
        stored = Series.objects.get(pk=series["id"]).stored_terms
        for _ in range(size):
            store_results(series, {})
            Series.objects.create(organizer=host.user, stored_terms=stored, starts_at=timezone.now())
        table(host, series)
        counts = []
        for route in ("/series/", *(path(series, rest) for rest in ("members/", "occurrences/", "table/"))):
            with CaptureQueriesContext(connection) as captured:
                assert len(host.get(f"{route}?limit=200")["results"]) >= min(size, 200)
            counts.append(len(captured))
        return counts

    assert queries(3) == queries(300)
