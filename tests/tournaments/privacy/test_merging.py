import pytest

from tests.api import FIRST, LINES, Player, ranks, url
from tests.tournaments.people.events import RATED, befriend, catch_up, disqualify, held, played, practised, staff
from tournaments.people import duel_ratings, tallies
from tournaments.people.models import DuelRating
from vegas.accounts.tokens import issue_token


@pytest.fixture
def gus(db):
    return Player("gus", name="Gus", is_guest=True)


def merge(account, guest, status=200):
    return account.post("/me/merge/", {"token": guest.token}, status)


def test_games_entries_friends_and_what_the_guest_hosts_come_along(monkeypatch, wait, ann, bob, gus):
    monkeypatch.setattr(tallies, "WORTH_STORING", 1)
    practised(ann, 0), practised(gus, 20)
    closed, hosted = held(bob, {gus: 52, bob: 1}), gus.organize()
    invited = bob.organize(players=["gus"])
    running = bob.organize(deals=[FIRST])
    gus.join(running)
    game = gus.start(running)
    befriend(gus, bob)
    catch_up()
    wait(minutes=11)
    assert ann.get(f"/players/{ann.id}/")["games"] == 1

    assert merge(ann, gus) == {"games": 3, "entries": 2, "left_behind": []}
    assert ann.get(f"/players/{ann.id}/")["total"] == -52 + 48 + 208
    assert [row[1] for row in ranks(ann.standings(closed))] == ["ann", "bob"]
    assert ann.move(game, LINES[1])["cards"] == 1
    assert (ann.get(url(hosted))["organizing"], ann.get(url(invited))["invited"]) == (True, True)
    assert [row["player"]["username"] for row in bob.pages("/friends/")] == ["ann"]
    assert {notice["kind"] for notice in ann.pages("/inbox/")} == {"invitation", "result"}
    gus.get("/me/", 401)


def test_nobody_gets_a_second_try(ann, bob, gus):
    event = played(bob, {ann: 1, gus: 52})
    reply = merge(ann, gus)
    assert (reply["games"], [each["id"] for each in reply["left_behind"]]) == (0, [event["id"]])
    bob.close(event)
    assert [row[1] for row in ranks(ann.standings(event))] == ["gus", "ann"]


def test_the_practice_game_behind_an_entry_that_stays_stays_too(ann, gus):
    game = practised(gus, 20)
    first, _ = (gus.post("/challenges/", {"game": game["id"]}, 201) for _ in range(2))
    ann.join(first)
    reply = merge(ann, gus)
    assert (reply["games"], len(reply["left_behind"])) == (0, 2)


def test_an_organizer_gains_no_seat_in_their_rated_tournament_or_one_that_they_ruled_in(ann, bob, gus):
    boss = staff()
    played(boss, {gus: 52}, **RATED)
    disqualify(boss, played(boss, {gus: 52, bob: 1}), bob)
    assert len(merge(boss, gus)["left_behind"]) == 2


def test_a_disqualification_follows_the_entry(ann, bob, gus):
    event = held(bob, {gus: 52})
    disqualify(bob, event, gus)
    merge(ann, gus)
    assert [(row["ruling"], row["counted"]) for row in ann.pages(f"/players/{ann.id}/history/")] == [
        ("disqualified", False)
    ]


def test_what_a_guest_played_is_never_rated(ann, bob, cat, gus):
    boss = staff()
    event = played(boss, {gus: 52, bob: 2, cat: 1}, **RATED)
    games = [player.post("/duels/", {"opponent": "anyone"}, 201)["game"] for player in (gus, bob)]
    merge(ann, gus)
    ann.finish(games[0]), bob.finish(games[1])
    boss.close(event)
    catch_up()
    duel_ratings.reader.catch_up(for_seconds=120)
    assert [row["player"]["username"] for row in ann.pages("/ratings/")] == ["bob", "cat"]
    assert ann.get("/duels/")["results"][0]["outcome"]
    assert not DuelRating.objects.exists()


def test_the_season_and_the_membership_follow(ann, bob, gus):
    series = bob.post("/series/", {"name": "League", "schedule": "weekly"}, 201)
    gus.post(f"/series/invites/{series['invite_code']}/", status=201)
    round = {"id": bob.get(f"/series/{series['id']}/")["current"]}
    gus.finish(gus.start(round))
    bob.close(round)

    def names(rest):
        return {row["player"]["username"] for row in bob.pages(f"/series/{series['id']}/{rest}/")} - {"bob"}

    assert names("table") == {"gus"}
    merge(ann, gus)
    assert names("table") == names("members") == {"ann"}


def test_a_block_stands_against_the_guests_friendship(ann, bob, gus):
    befriend(gus, bob)
    bob.post("/blocks/", {"username": "ann"}, 201)
    merge(ann, gus)
    assert list(ann.pages("/friends/")) == list(bob.pages("/friends/")) == []


def test_only_a_guest_in_full_control_moves_and_only_to_a_full_account(ann, bob, gus):
    merge(ann, bob, 409), merge(ann, ann, 409)
    merge(Player("una", name="Una", is_guest=True), gus, 409)
    ann.post("/me/merge/", {"token": issue_token(gus.user, recovered=True)}, 403)
    merge(ann, gus)
    assert "token" in merge(ann, gus, 400)["errors"]


def test_nothing_waits_for_a_guest_who_has_been_brought_along(ann, bob):
    gus, full, both = (
        Player("guest-gus", name="Gus", is_guest=True),
        ann.organize(max_players=1, waiting_list=True),
        ann.organize(),
    )
    for event in (full, both):
        bob.join(event)
    gus.join(full, 200, wait=True)
    gus.join(both)
    bob.post("/me/merge/", {"token": gus.token})
    assert ann.patch(url(full), {"max_players": 5})["entrant_count"] == ann.get(url(both))["entrant_count"] == 1
