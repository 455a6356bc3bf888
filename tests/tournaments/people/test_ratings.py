import random
from collections import Counter

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.api import Player, later
from tests.crowds import statements
from tests.races import at_once
from tests.tournaments.people.events import (
    RATED,
    befriend,
    cancel,
    catch_up,
    disqualify,
    held,
    played,
    reinstate,
    staff,
)
from tests.tournaments.people.stored import stored
from tests.vegas.accounts.people import PASSWORD
from tournaments.models import Standing, Tournament
from tournaments.people import ratings, tasks
from tournaments.people.models import RatedTournament, Rating
from tournaments.people.skill import NEWCOMER, rate
from vegas.accounts.models import User


@pytest.fixture
def boss(db):
    return staff()


def listed():
    return {row["player"]["username"]: (row["mu"], row["sigma"], row["events"]) for row in Player().pages("/ratings/")}


def from_scratch(guests=()):
    """Every closed, rated event once, in closing order."""
    skills, counts = {}, Counter()
    for event in Tournament.objects.filter(rated=True, state="closed").order_by("closed_at"):
        rows = Standing.objects.final().filter(table__tournament=event).values_list("entry__player__username", "rank")
        ranks = {name: rank for name, rank in rows if name not in guests}
        if len(ranks) > 1:
            skills.update(zip(ranks, rate([skills.get(n, NEWCOMER) for n in ranks], [*ranks.values()]), strict=True))
            counts.update(ranks.keys())
    return {name: (*skill, counts[name]) for name, skill in skills.items()}


def test_a_rated_event_moves_ratings_once(boss, ann, bob, cat):
    held(boss, {ann: 20, bob: 3, cat: 3}, **RATED)
    catch_up()
    catch_up()
    page = cat.get("/ratings/")
    assert [(row["rank"], row["rating"], row["change"]) for row in page["results"]] == [
        (1, 1116, 116),
        (2, 958, -42),
        (2, 958, -42),
    ]
    assert (page["me"]["player"]["username"], page["me"]["rank"]) == ("cat", 2)
    assert cat.get(f"/players/{ann.id}/")["rating"]["rating"] == 1116
    assert cat.get(f"/players/{ann.id}/results/")["results"][0]["rating_change"] == 116
    assert listed() == from_scratch()


@pytest.mark.slow
def test_unrated_running_cancelled_and_lonely_events_rate_nobody(boss, ann, bob):
    held(boss, {ann: 20, bob: 3})
    held(boss, {ann: 20}, **RATED)
    played(boss, {ann: 20, bob: 3}, **RATED)
    cancel(boss, played(boss, {ann: 20, bob: 3}, **RATED))
    catch_up()
    assert ann.get("/ratings/") == {"results": [], "next": None, "me": None}


@pytest.mark.slow
def test_a_guest_stays_out_of_an_event_even_when_it_is_rebuilt_after_they_sign_up(boss, ann, bob, cat):
    zoe = Player("guest-1", is_guest=True)
    event = held(boss, {zoe: 52, ann: 20, bob: 3, cat: 1}, **RATED)
    catch_up()
    before = listed()
    assert before == from_scratch(guests={"guest-1"})
    zoe.post("/me/account/", {"username": "zoe", "password": PASSWORD})
    for rule in (disqualify, reinstate):
        rule(boss, event, cat)
        catch_up()
        assert listed() == from_scratch(guests={"zoe"})
    assert listed() == before
    held(boss, {zoe: 52, ann: 20}, **RATED)
    catch_up()
    assert listed()["zoe"][2] == 1


@pytest.mark.slow
def test_a_close_that_commits_late_still_takes_its_place_in_the_order(boss, ann, bob, cat):
    slow = played(boss, {ann: 20, bob: 3}, **RATED)
    held(boss, {bob: 20, cat: 3, ann: 1}, **RATED)
    catch_up()
    boss.close(slow)
    Tournament.objects.filter(pk=slow["id"]).update(closed_at=later(minutes=-5))
    catch_up()
    assert listed() == from_scratch()


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_closes_and_rulings_in_any_order_end_as_a_fresh_run_would(boss, wait, seed):
    random_, players, events = random.Random(seed), [Player(name) for name in "abcde"], []
    for _ in range(20):
        wait(seconds=1)
        if len(events) < 2 or random_.random() < 0.2:
            field = random_.sample(players, random_.randint(2, 4))
            events.append((held(boss, {player: random_.randint(0, 3) for player in field}, **RATED), field))
        else:
            event, field = random_.choice(events)
            random_.choice([disqualify, disqualify, reinstate])(boss, event, random_.choice(field))
        # One event at most, so that the next ruling lands in the middle of a rebuild.
        ratings.reader.catch_up()
        ratings.rate_owed(for_seconds=0)
        if random_.random() < 0.3:
            catch_up()
            assert listed() == from_scratch()
    catch_up()
    assert listed() == from_scratch()


@pytest.mark.slow
def test_a_crash_in_a_rebuild_leaves_the_list_whole_and_the_rest_owed(boss, ann, bob, cat, monkeypatch, wait, caplog):
    first = held(boss, {ann: 20, bob: 3, cat: 1}, **RATED)
    wait(seconds=1)
    held(boss, {ann: 2, bob: 3, cat: 9}, **RATED)
    catch_up()
    before = listed()
    disqualify(boss, first, ann)
    ratings.reader.catch_up()
    ratings.rate_owed(for_seconds=0)
    with monkeypatch.context() as broken:
        broken.setattr(RatedTournament, "finish", lambda *_, **__: 1 / 0)
        catch_up()
    assert "ZeroDivisionError" in caplog.text
    assert listed() == before
    wait(seconds=5)
    catch_up()
    assert listed() == from_scratch() != before


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_two_workers_rate_each_event_once(boss, ann, bob):
    for cards in range(4):
        held(boss, {ann: cards, bob: 2}, **RATED)
    at_once(tasks.rate_events, tasks.rate_events, tasks.catch_up)
    catch_up()
    assert listed() == from_scratch()
    assert Rating.objects.count() == 8


def test_events_that_closed_during_an_outage_are_rated_afterwards(wait, boss, ann, bob):
    held(boss, {ann: 20, bob: 3}, **RATED)
    wait(days=2)
    tasks.catch_up()
    catch_up()
    assert list(listed()) == ["ann", "bob"]


def test_idle_sweeps_only_read(boss, ann, bob):
    held(boss, {ann: 20, bob: 3}, **RATED)
    catch_up()
    for sweep, reads in ((tasks.tell_players, 3), (tasks.rate_events, 4)):
        sweep()  # past the events that the notices wrote
        with CaptureQueriesContext(connection) as queries:
            sweep()
        assert [query["sql"].split()[0] for query in queries if "advisory" not in query["sql"]] == ["SELECT"] * reads


def test_my_friends_are_ranked_among_ourselves(boss, ann, bob, cat, anonymous):
    held(boss, {ann: 20, bob: 3, cat: 1}, **RATED)
    catch_up()
    befriend(bob, cat)
    rows = cat.pages("/ratings/?friends=true")
    assert [(row["rank"], row["player"]["username"]) for row in rows] == [(1, "bob"), (2, "cat")]
    anonymous.get("/ratings/?friends=true", 401)


@pytest.mark.slow
def test_the_list_costs_the_same_at_3_players_and_300_and_ties_share_a_rank_across_pages(anonymous):
    def cost_with(numbers):
        stored([User.objects.bulk_create(User(username=n, username_key=n) for n in numbers)], tied=11)
        catch_up()
        return statements(lambda: anonymous.get("/ratings/?limit=200"))

    assert cost_with(range(3)) == cost_with(range(3, 300))
    rows = list(anonymous.pages("/ratings/?limit=7"))
    values = [row["rating"] for row in rows]
    assert len({row["player"]["id"] for row in rows}) == 300
    assert values == sorted(values, reverse=True)
    assert [row["rank"] for row in rows] == [values.index(value) + 1 for value in values]
