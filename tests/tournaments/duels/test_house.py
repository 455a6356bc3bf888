import json
from datetime import datetime
from itertools import pairwise

import pytest
from click.testing import CliRunner

from games import klondike
from games.models import Game
from tests.api import url
from tests.tournaments.desk.admin.panel import Organizer
from tests.tournaments.duels.duelling import ask, by_the_hints, read, work
from tournaments.archive.command import verify
from tournaments.duels import pace
from tournaments.duels.models import HouseGame
from tournaments.duels.tasks import play_for_the_house
from vegas.accounts.models import HOUSE_ID, User

pytestmark = pytest.mark.usefixtures("same_deal")


def houses_game():
    return Game.objects.get(player=HOUSE_ID)


def seconds_taken(game):
    return (datetime.fromisoformat(game["finished_at"]) - datetime.fromisoformat(game["started_at"])).total_seconds()


def verified_archive(player, duel):
    archive = b"".join(player.send("GET", url(duel["tournament"], "archive/")).streaming_content)
    done = CliRunner().invoke(verify, ["-"], input=archive)
    assert done.exit_code == 0, done.output
    return [json.loads(line) for line in archive.splitlines()]


@pytest.mark.parametrize("rules", ["vegas", "klondike3"])
def test_unwatched_it_follows_the_hints_at_once_in_a_believable_time(ann, wait, rules):
    duel = ask(ann, "bot", rules=rules)
    ann.finish(duel["game"])
    work()
    game = ann.get(f"/games/{read(ann, duel)['rival_game']['id']}/")
    assert game["move_count"] > 20
    assert by_the_hints(game["id"]).startswith(game["moves"])
    assert all(790 <= later - earlier <= 3510 for earlier, later in pairwise(game["move_times"]))
    assert game["move_times"][-1] / 1000 - 0.001 <= seconds_taken(game) <= 300
    assert [line.get("bot") for line in verified_archive(ann, duel) if line["type"] == "entrant"] == [None, True]


def test_it_runs_out_of_time_like_anyone(ann, wait, monkeypatch):
    monkeypatch.setattr(pace, "_time_for", lambda move: (40, 40))
    duel = ask(ann, "bot")
    ann.finish(duel["game"])
    work()
    game = read(ann, duel)["rival_game"]
    assert (game["move_count"], seconds_taken(game)) == (7, 300)
    verified_archive(ann, duel)


def test_a_free_seat_goes_to_it_after_ten_minutes(ann, wait):
    duel = ask(ann)
    ann.finish(duel["game"])
    wait(seconds=599)
    work()
    assert read(ann, duel)["rival"] is None
    wait(seconds=1)
    work()
    duel = read(ann, duel)
    assert (duel["rival"]["bot"], duel["outcome"], duel["rating_change"]) == (True, "lost", None)
    verified_archive(ann, duel)


def test_it_still_plays_after_hours_of_outage(ann, wait):
    duel = ask(ann)
    wait(hours=5)
    work()
    assert read(ann, duel)["outcome"] == "lost"


def test_the_sweep_ends_a_live_wait_within_15_seconds(ann, wait):
    ask(ann, "live")
    wait(seconds=13)
    play_for_the_house()
    assert not Game.objects.exists()
    wait(seconds=1)
    play_for_the_house()
    assert Game.objects.count() == 2


def test_asking_ends_it_with_no_worker(ann, wait):
    ask(ann, "live")
    wait(seconds=15)
    duel = ask(ann, "live", 200)
    assert (duel["game"]["status"], duel["rival"]["bot"]) == ("playing", True)


def test_watched_it_moves_at_a_human_pace_and_carries_on_after_an_outage(ann, wait):
    duel = ask(ann, "live")
    wait(seconds=15)
    ann.finish(read(ann, duel)["game"])
    for _ in range(20):
        wait(seconds=1)
        play_for_the_house()
    [row] = [row for row in ann.get(url(duel["tournament"], "progress/"))["results"] if row["player"]["bot"]]
    assert (row["status"], 4 <= row["move_count"] <= 24) == ("playing", True)

    assert HouseGame.objects.get().claim()  # by a worker that is then killed
    wait(seconds=270)
    work()
    assert houses_game().moves == by_the_hints(houses_game().pk)
    assert (read(ann, duel)["outcome"], HouseGame.objects.count()) == ("lost", 0)
    verified_archive(ann, duel)


def test_its_plan_is_the_same_from_any_point_of_the_game():
    deal = klondike.Deal.from_seed("duel")
    whole = list(pace.steps(klondike.Position(deal.layout, klondike.VEGAS), [], seed=1))
    position, log, _ = klondike.replay(deal, [step.move.text for step in whole[:20]], klondike.VEGAS)
    assert list(pace.steps(position, log, seed=1)) == whole[20:]


def test_it_is_a_bot_wherever_it_shows_and_keeps_no_record(ann):
    duel = ask(ann, "bot")
    ann.finish(duel["game"])
    work()
    for path in ("entries/", "standings/", "games/"):
        rows = ann.get(url(duel["tournament"], path))["results"]
        assert {row["player"]["name"]: row["player"]["bot"] for row in rows} == {"ann": False, "The house": True}
    profile = ann.get(f"/players/{HOUSE_ID}/")
    assert (profile["player"]["bot"], profile["games"], profile["duel_rating"]) == (True, 0, None)


def test_nobody_can_be_it_or_name_it(ann, anonymous):
    name, event = User.objects.house().username, ann.organize()
    anonymous.post("/auth/login/", {"username": name, "password": "!"}, 401)
    anonymous.post("/auth/register/", {"username": name, "password": "correct horse battery"}, 400)
    for path in ("/friends/", "/blocks/"):
        ann.post(path, {"username": name}, 400)
    ann.post(url(event, "invitations/"), {"players": [name]}, 400)
    ann.send("POST", url(event, "import/"), {"file": "VXNlcm5hbWUKdGhlIGhvdXNlCg=="})  # Username, the house
    assert not User.objects.house().entries.exists()


def test_an_admin_cannot_find_its_account(db):
    User.objects.house()
    root = Organizer("root", is_superuser=True)
    assert b"The house" not in root.browser.get("/admin/accounts/user/").content
    root.browser.post(f"/admin/accounts/user/{HOUSE_ID}/change/", {"name": "Mine", "is_active": "on"})
    assert (User.objects.house().name, User.objects.house().is_active) == ("The house", False)
