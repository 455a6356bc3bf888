"""Who is told what."""

import pytest

from tests.api import FIRST, Player, sweep, url
from tests.crowds import crowd, statements
from tests.tournaments.desk.admin.panel import Organizer
from tests.tournaments.duels.duelling import ask
from tests.tournaments.stream.listening import Room, replayed, types
from tournaments import tasks
from tournaments.models import Tournament
from tournaments.people.tasks import tell_players
from tournaments.stream.followers import Follower
from vegas.accounts.models import User

pytestmark = pytest.mark.slow

REASON = {"reason": "Routine."}
OF_ENTRANTS = ("entry.created", "game.finished")


def test_a_tournament_is_told_from_opening_to_revision_with_only_these_fields(room, ann, bob, cat):
    host, player, stranger = room.listen(ann), room.listen(bob), room.listen(cat)
    tournament = ann.organize()
    game = bob.play(tournament)
    sweep()
    ann.close(tournament)
    ann.post(url(tournament, f"entries/{bob.id}/disqualify/"), REASON)
    told = [event for event in room.heard(host) if event.pop("id", None) and event["type"] != "tournament.changed"]
    about, [entry] = {"tournament": tournament["id"]}, ann.get(url(tournament, "entries/"))["results"]
    assert told == [
        {"type": "tournament.opened", **about},
        {"type": "entry.created", **about, "player": entry["player"]},
        {"type": "game.finished", **about, "player": entry["player"]},
        {"type": "tournament.closed", **about},
        {"type": "tournament.revised", **about},
    ]
    assert [event["game"] for event in room.heard(player, "game.finished")] == [game["id"]]
    assert room.heard(stranger) == []


def test_a_cancellation_is_a_change_that_does_not_say_by_whom(room, ann, bob):
    tournament = ann.organize(players=["bob"])
    invitee = room.listen(bob)
    ann.post(url(tournament, "cancel/"), REASON)
    assert {(event["type"], *sorted(event)) for event in room.heard(invitee)} == {
        ("tournament.changed", "id", "tournament", "type")
    }


def test_a_removed_player_and_the_public_hear_no_more_once_they_may_not_see(room, ann, bob, cat, anonymous):
    tournament = ann.organize(visibility="public", watch="progress")
    bob.join(tournament)
    host, removed, public = room.listen(ann), room.listen(bob, tournament), room.listen(anonymous, tournament)
    ann.patch(url(tournament), {"visibility": "private"})
    ann.delete(url(tournament, f"entries/{bob.id}/"), REASON)
    cat.play(tournament)
    sweep()
    assert {*OF_ENTRANTS, "progress", "standings.changed"} <= set(types(room.heard(host)))
    assert room.heard(removed) == room.heard(public) == replayed(bob, 0) == []


def test_an_admin_hears_a_private_tournament_only_while_an_admin(room, ann):
    admin, tournament = Player("root", is_superuser=True), ann.organize()
    stream = room.listen(admin, tournament)
    ann.patch(url(tournament), {"name": "Saturday"})
    assert room.heard(stream, "tournament.changed")
    User.objects.update(is_superuser=False)
    ann.patch(url(tournament), {"name": "Sunday"})
    assert room.heard(stream) == []


@pytest.mark.parametrize("standings", ["live", "after_play", "after_close"])
def test_standings_are_told_of_to_exactly_those_who_can_get_them(room, ann, bob, cat, anonymous, standings):
    tournament = ann.organize(visibility="public", standings=standings)
    granted, playing, last, insider = map(Player, ["gil", "pam", "lou", "ida"])
    ann.expect(200, "PUT", url(tournament, "co-organizers/"), {"co_organizers": ["ida"]})
    insider.post(url(tournament, "standings/unlock/"), REASON, 204)
    for player in (bob, granted):
        player.play(tournament)
    ann.post(url(tournament, f"entries/{granted.id}/grant-attempt/"), {"deal": 1, **REASON})
    playing.join(tournament)
    playing.start(tournament)
    sweep()
    streams = {one: room.listen(one, tournament) for one in (ann, bob, cat, anonymous, granted, playing, insider)}
    last.play(tournament)
    sweep()
    for player, stream in streams.items():
        may_see = player.send("GET", url(tournament, "standings/")).status_code == 200
        heard = types(room.heard(stream))
        assert ("standings.changed" in heard) == may_see
        assert ("game.finished" in heard) == (may_see or player is ann)
        assert "entry.created" in heard


def test_an_organizer_who_plays_hears_of_no_hidden_game(room, ann, bob):
    tournament = ann.organize(standings="after_close")
    ann.join(tournament)
    host = room.listen(ann)
    bob.play(tournament)
    sweep()
    assert types(room.heard(host, *OF_ENTRANTS)) == ["entry.created"]


def test_a_duellist_hears_nothing_of_the_rivals_game_while_playing(room, ann, bob):
    ask(ann)
    mine = room.listen(ann)
    bob.finish(bob.move(ask(bob)["game"], "D"))
    sweep()
    assert room.heard(mine, "game.finished", "progress", "standings.changed") == []


def test_a_member_hears_of_a_round_of_their_series_that_they_have_left(room, ann, bob):
    series = ann.post("/series/", {"name": "League", "visibility": "public"}, 201)
    bob.post(f"/series/{series['id']}/members/", status=201)
    round = {"id": str(Tournament.objects.get().pk)}
    bob.delete(url(round, "entries/me/"))
    member = room.listen(bob)
    ann.close(round)
    assert room.heard(member, "tournament.closed")
    assert "tournament.closed" in types(replayed(bob, 0))


def test_in_a_big_field_only_my_own_entry_and_game_are_told(room, ann, bob, monkeypatch):
    monkeypatch.setattr("tournaments.stream.stored.BIG_FIELD", 3)
    tournament = ann.organize()
    crowd(tournament, 3)
    host, player = room.listen(ann), room.listen(bob)
    bob.play(tournament)
    sweep()
    assert types(room.heard(host)) == ["standings.changed"]
    assert types(room.heard(player)) == [*OF_ENTRANTS, "standings.changed"]
    assert types(replayed(bob, 0)) == ["tournament.opened", *OF_ENTRANTS]


def test_large_standings_are_told_of_again_when_the_worker_has_ranked_them(room, ann, bob, monkeypatch, wait):
    monkeypatch.setattr("tournaments.standings.tables.SMALL", 0)
    tournament = ann.organize()
    bob.play(tournament)
    host = room.listen(ann)
    room.heard(host)
    wait(seconds=2)
    assert room.heard(host) == []
    tasks.refresh_standings()
    assert types(room.heard(host)) == ["standings.changed"]


def test_standings_changed_comes_at_most_once_a_second(db, ann, bob, cat, monkeypatch):
    clock, room, tournament = [100.0], Room(), ann.organize()
    monkeypatch.setattr("tournaments.stream.feed.monotonic", lambda: clock[0])
    host, counts = room.listen(ann), []
    for player, seconds in ((bob, 0), (cat, 0.9), (None, 0.1), (None, 1)):
        if player:
            player.join(tournament)
        clock[0] += seconds
        counts.append(len(room.heard(host, "standings.changed")))
    assert counts == [1, 0, 1, 0]


def test_progress_gives_each_game_as_it_is_now_and_once(room, ann, bob, anonymous, wait):
    tournament = ann.organize(visibility="public", watch="progress", deals=[FIRST], time_limit=60)
    spectator = room.listen(anonymous, tournament)
    bob.join(tournament)
    bob.move(bob.move(bob.start(tournament), "AS>F"), "AH>F")
    [row] = anonymous.get(url(tournament, "progress/"))["results"]
    assert room.heard(spectator, "progress") == [{"type": "progress", "tournament": tournament["id"], **row}]
    assert (row["cards"], room.heard(spectator, "progress")) == (2, [])
    wait(seconds=61)
    assert [event["status"] for event in room.heard(spectator, "progress")] == ["finished"]


def test_an_unwatched_game_has_no_progress(room, ann, bob):
    tournament, host = ann.organize(), room.listen(ann)
    bob.play(tournament)
    assert room.heard(host, "progress") == []


@pytest.mark.parametrize("limit", ["_SENT_AT_ONCE", "_MOST_ROWS"])
def test_games_beyond_what_one_poll_sends_come_in_the_next(room, ann, monkeypatch, wait, limit):
    monkeypatch.setattr(f"tournaments.stream.progress.{limit}", 10)
    tournament, host = ann.organize(watch="progress"), room.listen(ann)
    crowd(tournament, 14)
    assert [len(room.heard(host, "progress")) for _ in range(3)] == [10, 4, 0]


def test_a_notice_is_told_to_its_player_alone(room, ann, bob, cat):
    streams = [room.listen(player) for player in (ann, bob, cat)]
    tournament = ann.organize(players=["bob"], invited_only=False)
    cat.join(tournament)
    tell_players()
    assert [[event["kind"] for event in room.heard(one, "notice.created")] for one in streams] == [
        *([], ["invitation"], [])
    ]
    ann.close(tournament)
    tell_players()
    assert [[event["kind"] for event in room.heard(one, "notice.created")] for one in streams] == [
        *(["result"], [], ["result"])
    ]


def test_a_field_told_in_batches_costs_an_event_a_batch_and_each_player_hears_one(room, ann, monkeypatch):
    monkeypatch.setattr("tournaments.people.notices.BATCH", 4)
    tournament = ann.organize()
    people = crowd(tournament, 9)
    tell_players()
    streams = [room.follow(Follower(viewer=one, token_id=one.pk)) for one in people]
    ann.close(tournament)
    for _ in range(3):
        tell_players()
    heard = [room.heard(stream, "notice.created") for stream in streams]
    assert {len(events) for events in heard} == {1}
    assert len({event["id"] for [event] in heard}) == 3


def test_a_friend_request_is_told_unless_its_sender_is_blocked(room, ann, bob, cat):
    ann.post("/blocks/", {"username": "cat"}, 201)
    stream = room.listen(ann)
    for player in (bob, cat):
        player.post("/friends/", {"username": "ann"}, 201)
    assert [(event["type"], event["kind"]) for event in room.heard(stream)] == [("notice.created", "friend_request")]


@pytest.mark.parametrize("terms", [{"watch": "progress"}, {"standings": "after_play"}], ids=str)
def test_a_poll_makes_as_many_queries_for_sixty_followers_as_for_three(room, ann, wait, terms):
    def cost(size):
        room, tournament, player = Room(), ann.organize(**terms), Player(f"last{size}")
        streams = [room.follow(Follower(viewer=one, token_id=one.pk)) for one in crowd(tournament, size)]
        sweep()
        room.poll()
        player.play(tournament)
        sweep()
        count = statements(room.poll)
        assert all(player.id in str(room.unread[stream]) for stream in streams)
        return count

    assert cost(3) == cost(60)


def test_only_the_streams_of_a_revoked_token_or_a_suspended_account_end(room, ann, bob, cat, monkeypatch):
    monkeypatch.setattr("vegas.events.hub.REVOKED_WITHIN_SECONDS", 0)
    _, logged_out, suspended = (room.listen(player) for player in (ann, bob, cat))
    bob.post("/auth/logout/", status=204)
    User.objects.filter(username="cat").update(is_active=False)
    room.poll()
    assert room.ended == {logged_out, suspended}


def test_a_projector_hears_what_a_spectator_would_until_its_key_is_replaced(room, ann, bob, cat, anonymous):
    tournament = ann.organize(standings="after_close")
    key = ann.get(url(tournament, "screen/"))["url"].partition("#")[2]
    anonymous.get(url(tournament, "screen/events/"), 404, authorization=f"Bearer {'0' * 32}")
    projector = room.add(anonymous.send("GET", url(tournament, "screen/events/"), authorization=f"Bearer {key}"))
    bob.play(tournament)
    sweep()
    assert types(room.heard(projector)) == ["entry.created"]
    cat.join(ann.post(url(tournament, "invite-code/"), REASON))
    assert room.heard(projector) == []


@pytest.mark.parametrize("way_out", ["log out", "new password", "not an organizer"])
def test_the_desk_is_told_only_that_something_changed_while_it_is_signed_in(room, bob, monkeypatch, way_out):
    monkeypatch.setattr("vegas.events.hub.REVOKED_WITHIN_SECONDS", 0)
    olga = Organizer("olga")
    tournament = olga.organize(standings="after_close")
    desk = room.add(olga.browser.get(f"/admin/tournaments/tournament/{tournament['id']}/events/"))
    bob.play(tournament)
    assert room.heard(desk) == [{"type": "changed", "tournament": tournament["id"]}]
    assert (room.heard(desk), room.ended) == ([], set())
    if way_out == "log out":
        olga.browser.logout()
    elif way_out == "new password":
        User.objects.filter(username="olga").update(password="!another")
    else:
        Tournament.objects.update(organizer=bob.user)
    room.poll()
    assert room.ended == {desk}


@pytest.mark.parametrize(("watch", "told_of_a_move"), [("none", 0), ("progress", 1)])
def test_the_desk_is_told_when_a_game_starts_and_when_a_watched_one_moves(room, bob, watch, told_of_a_move):
    olga = Organizer("olga")
    tournament = olga.organize(watch=watch)
    bob.join(tournament)
    desk = room.add(olga.browser.get(f"/admin/tournaments/tournament/{tournament['id']}/events/"))
    game = bob.start(tournament)
    assert types(room.heard(desk)) == ["changed"]
    bob.move(game, "D")
    assert len(room.heard(desk)) == told_of_a_move
