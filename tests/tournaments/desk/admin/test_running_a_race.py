import pytest

from tests.api import FIRST, LINES, later, url
from tests.tournaments.desk.admin.panel import USUAL, at, local
from tournaments.models import Tournament
from tournaments.series.models import Series

pytestmark = pytest.mark.slow

NEW = "tournaments/tournament/add/"


@pytest.fixture
def race(olga):
    return olga.organize(start="together", time_limit=300, watch="progress", deals=[FIRST])


def test_a_race_needs_only_its_minutes(olga):
    assert "A race needs a time limit" in olga.submit(NEW, **USUAL, start="together")
    page = olga.submit(NEW, **USUAL, start="together", minutes=5, watch="boards")
    made = Tournament.objects.get()
    assert (made.awaiting_start, made.time_limit, made.watch) == (True, 300, "boards")
    assert "5 minutes for the whole race" in page
    assert "opens when its host starts it" in page


def test_any_other_tournament_still_needs_a_closing_time(olga):
    assert "This field is required" in olga.submit(NEW, **USUAL)


def test_a_series_can_be_watched(olga):
    olga.resubmit("series/series/add/", name="League", starts_at=local(hours=1), watch="progress")
    assert Series.objects.get().terms["watch"] == "progress"


def test_the_host_sees_who_is_ready_starts_it_and_follows_it(olga, ann, bob, race, wait):
    ann.join(race), bob.join(race)
    ann.post(url(race, "entries/me/ready/"), status=204)
    assert "1 of 2 ready Start the race bob Not ready ann Ready" in olga.read(at(race))
    assert "Start the race" not in olga.submit(at(race, "do/start/"))
    assert "olga Started the race" in olga.read(at(race, "log/"))
    wait(seconds=5)
    ann.move(ann.start(race), LINES[1]), bob.play(race, LINES[3])
    assert "bob 3 Finished 5 ann 1 Playing 1" in olga.read(at(race))
    assert "The settings are saved" in olga.resubmit(at(race, "settings/"), name="Final")


def test_a_race_can_be_given_a_time_and_made_to_wait_again(olga, race):
    def after(**changes):
        assert "The settings are saved" in olga.resubmit(at(race, "settings/"), **changes)
        return Tournament.objects.get()

    assert after(name="Final").awaiting_start
    timed = after(opens_at=local(hours=2))
    assert (timed.awaiting_start, (timed.closes_at - timed.opens_at).total_seconds()) == (False, 300)
    waiting = after(opens_at="")
    assert (waiting.awaiting_start, waiting.closes_at > timed.closes_at) == (True, True)
    assert "to when the host starts it" in olga.read(at(race, "log/"))
    assert after(start="anytime").status == "open"


def test_an_unwatched_tournament_shows_no_progress(olga, ann, event):
    ann.play(event)
    assert "Cards home" not in olga.read(at(event))


@pytest.mark.parametrize("act", ["close", "cancel"])
def test_stopping_play_first_shows_who_is_still_playing(olga, ann, bob, cat, act):
    event = olga.organize(standings="after_close", closes_at=later(hours=1))
    assert "Nobody who has joined is still playing" in olga.read(at(event, f"do/{act}/"))
    ann.join(event), bob.join(event), bob.start(event), cat.play(event)
    page = olga.read(at(event, f"do/{act}/"))
    assert "2 players have not finished. bob In a game now ann Has a game to start" in page
