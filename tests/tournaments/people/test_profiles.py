from uuid import uuid4

import pytest

from games.services import games as game_services
from tests.api import FIRST, later, url
from tests.crowds import statements
from tests.tournaments.people.events import (
    RATED,
    befriend,
    cancel,
    disqualify,
    ending_with,
    held,
    played,
    practised,
    reinstate,
    staff,
)
from tests.tournaments.people.stored import stored
from tournaments.services import rulings


def profile(viewer, player, rest="", status=200):
    return viewer.get(f"/players/{player.id}/{rest}", status)


def tally(viewer, player):
    found = profile(viewer, player)
    return found["games"], found["total"]


def history(viewer, player):
    return list(viewer.pages(f"/players/{player.id}/history/"))


def test_a_newcomer_has_an_empty_record_and_no_private_field(ann, anonymous):
    ann.patch("/me/", {"email": "ann@example.org"})
    found = profile(anonymous, ann)
    assert found["player"] == {"id": ann.id, "username": "ann", "name": "ann", "guest": False, "bot": False}
    assert [found[name] for name in ("games", "wins", "total", "pending")] == [0] * 4
    assert [found[name] for name in ("break_even_rate", "best_score", "since_reset", "rating")] == [None] * 4
    anonymous.get(f"/players/{uuid4()}/", 404)


def test_totals_add_up_and_eleven_cards_break_even(ann, bob):
    for cards in (0, 10, 11, 52):
        practised(ann, cards)
    found = profile(bob, ann)
    assert [found[name] for name in ("games", "wins", "break_even_rate", "best_score")] == [4, 1, 0.5, 208]
    assert found["total"] == -52 - 2 + 3 + 208
    assert [row["score"] for row in history(bob, ann)] == [208, 3, -2, -52]


def test_named_deals_other_scoring_and_late_play_do_not_count(ann, bob):
    practised(ann, 52, deal=FIRST)
    practised(ann, 52, rules="klondike")
    held(bob, {ann: 52}, deals=[FIRST])
    event = held(bob, {bob: 1}, visibility="public")
    ending_with(52, ann.finish(ann.post(url(event, "deals/1/late-games/"), status=201)))
    assert (tally(ann, ann), history(ann, ann)) == ((0, 0), [])


def test_quitting_never_hides_a_loss(wait, ann, bob):
    ann.practise()
    event = bob.organize(time_limit=60)
    ann.join(event)
    ann.start(event)
    assert profile(ann, ann)["pending"] == 2
    wait(seconds=60)
    assert tally(ann, ann) == (1, -52)
    wait(days=7)
    game_services.sweep_idle_practice()
    assert (tally(ann, ann), profile(ann, ann)["pending"]) == ((2, -104), 0)


def test_others_see_nothing_of_a_tournament_game_until_the_close(ann, bob, anonymous):
    ann.post("/me/total-reset/")
    before = profile(bob, ann)
    event = played(bob, {ann: 52}, visibility="public")
    assert tally(ann, ann) == (1, 208)
    for viewer in (bob, anonymous):
        assert (profile(viewer, ann), history(viewer, ann)) == ({**before, "pending": 1}, [])
    bob.close(event)
    assert tally(anonymous, ann) == (1, 208)
    (row,) = history(anonymous, ann)
    assert anonymous.get(f"/games/{row['game']}/")["tournament"] == row["tournament"]["id"] == event["id"]


def test_a_private_tournament_counts_but_is_named_only_to_its_own(ann, bob, cat):
    event = held(bob, {ann: 20}, name="Secret society")
    assert tally(cat, ann) == (1, 48)
    assert [(row["game"], row["tournament"]) for row in history(cat, ann)] == [(None, None)]
    assert profile(cat, ann, "results/")["results"] == []
    assert history(bob, ann)[0]["tournament"]["name"] == "Secret society"
    assert profile(bob, ann, "results/")["results"][0]["tournament"]["id"] == event["id"]


@pytest.mark.slow
def test_a_practice_game_that_became_challenges_counts_once_and_is_not_given_away(ann, bob):
    game = practised(ann, 20)
    first, second = (ann.post("/challenges/", {"game": game["id"]}, 201) for _ in range(2))
    assert (tally(ann, ann), tally(bob, ann)) == ((1, 48), (0, 0))
    ending_with(52, bob.play(first))
    ann.close(first)
    disqualify(ann, first, ann)
    cancel(ann, second)
    assert (tally(bob, ann), len(history(bob, ann))) == ((1, 48), 1)
    assert tally(bob, bob) == (0, 0)


def void(organizer, event, player):
    rulings.void_deal(organizer.user, event["id"], 1, "It leaked.")


def call_off(organizer, event, player):
    cancel(organizer, event)


def remove(organizer, event, player):
    organizer.delete(url(event, f"entries/{player.id}/"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rule", "name", "rated", "loss_counts", "gain_counts"),
    [
        (call_off, "cancelled", False, True, True),
        (void, "void", False, True, False),
        (disqualify, "disqualified", False, True, False),
        (remove, "disqualified", False, True, False),
        (call_off, "cancelled", True, False, False),
        (void, "void", True, False, False),
        (disqualify, "disqualified", True, True, False),
    ],
)
def test_what_a_ruling_leaves_on_the_record(ann, bob, cat, rule, name, rated, loss_counts, gain_counts):
    boss = staff()
    event = played(boss, {ann: 10, bob: 11}, deal_count=2, **(RATED if rated else {}))
    for player in (ann, bob):
        rule(boss, event, player)
    if rule is not call_off:
        boss.close(event)
    for player, score, counts in ((ann, -2, loss_counts), (bob, 3, gain_counts)):
        assert tally(cat, player) == tally(player, player) == ((1, score) if counts else (0, 0))
        assert [(row["ruling"], row["counted"]) for row in history(cat, player)] == [(name, counts)]


def test_cancelling_my_challenge_in_the_middle_of_a_bad_game_hides_nothing(ann, bob):
    challenge = ann.post("/challenges/", status=201)
    ann.start(challenge)
    cancel(ann, challenge)
    assert tally(bob, ann) == (1, -52)


def test_a_revision_shows_through_at_once(ann, bob, cat):
    event = held(cat, {ann: 52, bob: 3}, visibility="public")

    def seen():
        return tally(cat, ann), [(row["rank"], row["field"]) for row in profile(ann, bob, "results/")["results"]]

    disqualify(cat, event, ann)
    assert seen() == ((0, 0), [(1, 1)])
    reinstate(cat, event, ann)
    assert seen() == ((1, 208), [(2, 2)])


def test_a_reset_starts_a_second_total_and_leaves_the_first(wait, ann, bob):
    practised(ann, 0)
    held_back = ann.practise()
    wait(hours=2)
    assert ann.post("/me/total-reset/")["since_reset"]["games"] == 0
    ending_with(52, ann.finish(held_back))
    practised(ann, 12)
    found = profile(bob, ann)
    assert (found["total"], found["since_reset"]["total"]) == (164, 8)
    assert ann.post("/me/total-reset/", {"at": later(hours=-3)})["since_reset"]["total"] == 164
    assert list(ann.post("/me/total-reset/", {"at": later(hours=1)}, 400)["errors"]) == ["at"]
    ann.delete("/me/total-reset/")
    assert profile(bob, ann)["since_reset"] is None


@pytest.mark.slow
def test_head_to_head_is_between_friends_over_the_closed_events_that_ranked_both(wait, ann, bob, cat):
    profile(ann, bob, "head-to-head/", 403)
    befriend(ann, bob)
    for cards in ({ann: 9, bob: 3, cat: 20}, {ann: 5, bob: 4}, {ann: 2, bob: 2}, {ann: 0, bob: 52}):
        wait(minutes=1)
        held(cat, cards)
    held(cat, {ann: 5, cat: 1})
    played(cat, {ann: 5, bob: 1})
    mine, theirs = profile(ann, bob, "head-to-head/?limit=1"), profile(bob, ann, "head-to-head/")
    assert [(found["wins"], found["losses"], found["ties"]) for found in (mine, theirs)] == [(2, 1, 1), (1, 2, 1)]
    meetings = ann.pages(f"/players/{bob.id}/head-to-head/?limit=1")
    assert [(row["rank"], row["their_rank"]) for row in meetings] == [(2, 1), (1, 1), (1, 2), (2, 3)]
    assert profile(ann, bob)["relation"] == "friend"


@pytest.mark.slow
def test_a_profile_and_its_lists_cost_the_same_at_3_events_and_300(wait, ann, bob):
    def costs_with(more):
        stored([[ann.user, bob.user]] * more)
        paths = ("", "history/?limit=200", "results/?limit=200", "head-to-head/?limit=200")
        return [statements(lambda path=path: profile(ann, bob, path)) for path in paths]

    befriend(ann, bob)
    assert costs_with(3) == costs_with(297)
    for rest in ("history", "results", "head-to-head"):
        assert len({row["tournament"]["id"] for row in ann.pages(f"/players/{bob.id}/{rest}/?limit=200")}) == 300
