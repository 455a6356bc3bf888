"""Closing early, seasons, streaks, leagues and links."""

from datetime import UTC, datetime
from random import Random

import pytest

from tests.api import Player, sweep
from tournaments.models import Tournament
from tournaments.series.leagues import League
from tournaments.series.tasks import open_occurrences


class Group:
    """Nobody gets a card home, so a round is won by being there."""

    def __init__(self, host, *others, **terms):
        self.host = host
        self.made = host.post("/series/", {"name": "Club", **terms}, 201)
        self.path = f"/series/{self.made['id']}/"
        for player in others:
            player.post(f"/series/invites/{self.made['invite_code']}/", status=201)

    @property
    def round(self):
        return self.host.get(f"{self.path}occurrences/")["results"][0]

    def play(self, *players):
        for player in players:
            player.finish(player.start(self.round))
        sweep()
        sweep()

    def table(self, *names, query=""):
        rows = self.host.get(f"{self.path}table/{query}")["results"]
        return {row["player"]["username"]: tuple(row[name] for name in names) for row in rows}


@pytest.fixture
def next_day(wait):
    today = datetime.now(UTC)
    wait(days=7 - today.weekday(), hours=12 - today.hour)  # to noon on a Monday

    def next_day(days=1):
        wait(days=days)
        sweep()
        open_occurrences()

    return next_day


def test_a_round_closes_once_every_member_has_played_but_waits_for_a_second_member(ann, bob):
    group = Group(ann, close_when_done=True)
    group.play(ann)
    assert group.round["status"] == "open"
    bob.post(f"/series/invites/{group.made['invite_code']}/", status=201)
    group.play(bob)
    assert (group.round["status"], group.round["series"]) == ("closed", group.made["id"])
    assert group.table("played") == {"ann": (1,), "bob": (1,)}


def test_a_new_season_starts_afresh_keeps_its_winners_and_carries_streaks(next_day, ann, bob, cat):
    group = Group(ann, bob, cat, season="week", schedule="FREQ=WEEKLY;BYDAY=MO,TH")
    group.play(ann, cat)
    next_day(3)
    group.play(ann, bob)
    next_day(4)
    assert group.table("played") == {}
    assert [player.get(f"{group.path}table/")["streak"] for player in (ann, bob, cat)] == [2, 1, 0]
    ann.patch(group.path, {"best_of": 1})
    group.play(ann, cat)
    next_day(3)
    assert group.table("played", "streak") == {"ann": (1, 3), "cat": (1, 1)}
    assert group.table("points", "streak", query="?season=1") == {"ann": (-104, 2), "bob": (-104, 1), "cat": (-104, 0)}
    seasons = ann.get(f"{group.path}seasons/")["results"]
    assert [(each["number"], each["final"], len(each["winners"])) for each in seasons] == [(2, False, 2), (1, True, 3)]
    ann.get(f"{group.path}table/?season=3", 404)

    first = Tournament.objects.get(occurrence__series=group.made["id"], occurrence__number=1)
    ann.post(f"/tournaments/{first.pk}/entries/{ann.id}/disqualify/", {"reason": "Help."})
    assert group.table("streak")["ann"] == (2,)


def test_a_league_promotes_and_relegates_and_drops_whoever_stayed_away(next_day, ann):
    a, b, c, d, e = players = [Player(name) for name in "abcde"]
    terms = {"season": "week", "schedule": "FREQ=WEEKLY;BYDAY=MO,TH", "league": {"group_size": 2, "promote": 1}}
    group = Group(ann, *players, member=False, **terms)
    group.play(a, b, c, d)
    next_day(3)
    group.play(b, d)
    next_day(4)
    ended = [("b", (1, None)), ("a", (1, "down")), ("d", (2, "up")), ("c", (2, None))]
    assert list(group.table("group", "move", query="?season=1").items()) == ended
    group.play(b, c, d, e)
    next_day(3)
    assert group.table("group") == {"b": (1,), "d": (1,), "a": (2,), "c": (2,), "e": (3,)}
    assert list(group.table("rank", query="?group=2&around=me")) == ["c", "a"]
    next_day(4)
    assert group.table("group") == {"b": (1,), "c": (1,), "d": (2,), "e": (2,)}


@pytest.mark.parametrize("seed", range(30))
def test_the_next_ladder_moves_exactly_those_whom_the_table_marks(seed):
    chance = Random(seed)
    size = chance.randint(2, 9)
    league, table = League(size, chance.randint(1, size // 2)), list(range(1, chance.randint(2, 40)))
    ladder = league.next_ladder(table)
    assert sorted(ladder) == table
    for position, before in enumerate(ladder, 1):
        step = {"up": -1, None: 0, "down": 1}[league.move_at(before, len(table))]
        assert league.group_at(position) == league.group_at(before) + step


def test_a_league_needs_a_season_and_room_for_those_who_move(ann):
    for terms in (
        {"league": {"group_size": 4, "promote": 1}},
        {"league": {"group_size": 4, "promote": 3}, "season": "week"},
    ):
        assert "league" in ann.post("/series/", {"name": "Club", **terms}, 400)["errors"]
    assert "league" in ann.patch(Group(ann).path, {"league": {"promote": 1}}, 400)["errors"]


def test_where_members_invite_they_have_the_link_and_a_round_code_joins_the_group(ann, bob, cat):
    group = Group(ann, bob)
    by_round = f"/series/invites/{group.round['invite_code']}/"
    assert "invite_url" not in bob.get(group.path)
    cat.post(by_round, status=404)
    ann.patch(group.path, {"members_invite": True})
    assert bob.get(group.path)["invite_url"] == group.made["invite_url"]
    assert cat.post(by_round, status=201)["member"]


def test_the_organizer_adds_only_friends_by_name_or_id(ann, bob):
    path = f"{Group(ann).path}invitations/"
    ann.post(path, {"player": bob.id}, 403)
    ann.post("/friends/", {"player": bob.id}, 201)
    bob.post(f"/friends/{ann.id}/accept/")
    assert ann.post(path, {"player": bob.id}, 201)["member_count"] == 2
    ann.post(path, {"username": "bob"}, 200)
    assert "username" in ann.post(path, {"username": "bob", "player": bob.id}, 400)["errors"]


def test_the_daily_deal_shows_my_streak(next_day, ann, settings):
    settings.DAILY_DEAL = True
    for _ in range(2):
        ann.play(ann.get("/daily/") | {"invite_code": ""})
        next_day()
    assert ann.get("/daily/")["streak"] == 2
