"""An organizer who is also an entrant."""

import pytest

from tests.api import Player, ranks, url
from tests.tournaments.archive.helpers import download, lines_of, verified
from tests.tournaments.desk.helpers import WHY, rule
from tests.tournaments.people.events import RATED, befriend, disqualify, ending_with, held, played, reinstate, staff
from tournaments.models import Table
from tournaments.people import tasks

pytestmark = pytest.mark.slow

RULED, CLOSED = ["ruled_by_entrant"], ["closed_by_entrant"]


@pytest.fixture
def root(db):
    return Player("root", is_superuser=True, is_staff=True)


def record(player, friend):
    """Total, history, results and head to head, as the player sees them."""
    path = f"/players/{player.id}/"
    met = player.get(f"/players/{friend.id}/head-to-head/")
    return (
        player.get(path)["total"],
        [(row["ruling"], row["counted"], bool(row["tournament"])) for row in player.pages(f"{path}history/")],
        [(row["rank"], row["field"], row["points"]) for row in player.pages(f"{path}results/")],
        (met["wins"], met["losses"]),
    )


def caveats(viewer, event, **headers):
    return [caveat["code"] for caveat in viewer.get(url(event), **headers)["caveats"]]


def etag(viewer, event):
    return viewer.send("GET", url(event))["ETag"]


def remove(judge, event, player):
    judge.delete(url(event, f"entries/{player.id}/"))


def void(judge, event, player=None):
    judge.post(url(event, "deals/1/void/"), WHY)


def disqualify_themselves(judge, event, player):
    disqualify(judge, event, judge)


#: Of two deals, with 52 cards on the first, against one rival.
WINNER = (208, [(None, True, True)], [(1, 2, 156)], (1, 0))


@pytest.mark.parametrize(
    ("act", "closed"),
    [
        (remove, False),
        *((act, closed) for act in (disqualify, void, disqualify_themselves) for closed in (False, True)),
    ],
)
def test_the_losers_ruling_decides_the_standings_shows_and_leaves_the_winners_record(ann, bob, act, closed):
    befriend(ann, bob)
    event = (held if closed else played)(ann, {ann: 3, bob: 52}, deal_count=2)
    before, seen = ranks(ann.standings(event)), etag(ann, event)
    assert caveats(ann, event) == []
    act(ann, event, bob)
    assert caveats(ann, event, if_none_match=seen) == RULED
    ann.close(event)
    assert (record(bob, ann), caveats(ann, event)) == (WINNER, RULED)
    assert ranks(ann.standings(event)) != before


@pytest.mark.parametrize("role", ["co-organizer", "superuser"])
def test_it_is_the_same_for_anyone_who_may_rule(ann, bob, cat, root, anonymous, role):
    judge = root if role == "superuser" else cat
    befriend(judge, bob)
    event = held(ann, {judge: 3, bob: 52}, deal_count=2, visibility="public")
    ann.expect(200, "PUT", url(event, "co-organizers/"), {"co_organizers": ["cat"]})
    disqualify(judge, event, bob)
    assert (record(bob, judge), caveats(anonymous, event)) == (WINNER, RULED)
    assert [caveat["code"] for caveat in anonymous.get("/tournaments/")["results"][0]["caveats"]] == RULED


@pytest.mark.parametrize("order", ["join rule withdraw", "rule join", "rule join withdraw"])
def test_joining_later_or_withdrawing_afterwards_changes_nothing(ann, bob, cat, order):
    befriend(bob, cat)
    event = played(ann, {cat: 3, bob: 52}, deal_count=2)
    steps = {
        "join": lambda: ann.join(event),
        "rule": lambda: disqualify(ann, event, bob),
        "withdraw": lambda: ann.delete(url(event, "entries/me/")),
    }
    seen = None
    for step in order.split():
        steps[step]()
        if order.startswith(step):
            seen = etag(cat, event)
    assert caveats(cat, event, if_none_match=seen) == RULED
    ann.close(event)
    assert record(bob, cat) == WINNER


def test_an_impartial_ruling_counts_and_an_entrant_cannot_undo_it_on_the_record(ann, bob, root):
    befriend(ann, bob)
    event = held(ann, {ann: 3, bob: 52}, deal_count=2)
    struck = (0, [("disqualified", False, True)], [], (0, 0))
    disqualify(root, event, bob)
    assert (record(bob, ann), caveats(bob, event)) == (struck, [])
    reinstate(ann, event, bob)
    assert (record(bob, ann), caveats(bob, event)) == (struck, RULED)
    reinstate(root, event, bob)
    assert record(bob, ann) == WINNER


@pytest.mark.parametrize("act", [disqualify, void])
def test_an_impartial_organizer_puts_a_ruling_on_the_record_by_repeating_it(ann, bob, root, act):
    event = held(ann, {ann: 3, bob: 52}, deal_count=2)
    for judge, revision, total in ((ann, 2, 208), (ann, 2, 208), (root, 3, 0), (root, 3, 0)):
        act(judge, event, bob)
        assert (bob.get(url(event))["revision"], bob.get(f"/players/{bob.id}/")["total"]) == (revision, total)


def test_a_game_on_a_deal_that_an_entrant_voids_is_played_out(ann, bob):
    event = ann.organize(deal_count=2, max_players=2)
    ann.play(event, deal=2), bob.play(event, deal=2)
    game = bob.start(event)
    void(ann, event)
    bob.finish(bob.move(game, "D"))
    ann.close(event)
    assert verified(lines_of(download(bob, event))).entrants == 2


@pytest.mark.parametrize(("act", "body"), [("grant-time", {"seconds": 9}), ("grant-attempt", {"deal": 1})])
def test_an_entrants_grant_shows(ann, bob, act, body):
    event = ann.organize(time_limit=60)
    ann.join(event), bob.join(event)
    seen = etag(bob, event)
    rule(ann, event, bob, act, **body)
    assert caveats(bob, event, if_none_match=seen) == RULED


@pytest.mark.parametrize(
    ("entered", "running", "expected"), [(True, "bob", CLOSED), (True, "ann", []), (True, "", []), (False, "bob", [])]
)
def test_a_close_shows_if_an_entrant_stopped_a_rivals_game(ann, bob, entered, running, expected):
    event = ann.organize()
    for player in (ann, bob) if entered else (bob,):
        player.join(event)
        game = player.start(event)
        if player.user.username != running:
            player.finish(game)
    ann.post(url(event, "close/"), status=202)
    assert caveats(bob, event) == expected
    ann.close(event)
    assert caveats(bob, event) == expected


def test_an_entrants_cancelling_shows_once_a_rival_has_played(ann, bob):
    for cards, expected in (({ann: 3}, []), ({ann: 3, bob: 52}, RULED)):
        event = played(ann, cards)
        ann.post(url(event, "cancel/"))
        assert caveats(ann, event) == expected


def test_whoever_ruled_in_a_rated_event_cannot_then_play_in_it(bob, root):
    event = staff().organize(**RATED)
    ending_with(52, bob.play(event))
    disqualify(root, event, bob)
    assert "ruled" in root.join(event, 403)["detail"]


def test_a_result_lost_to_an_entrant_under_an_earlier_version_comes_back(ann, bob):
    befriend(ann, bob)
    event = held(ann, {ann: 3, bob: 52}, deal_count=2)
    disqualify(ann, event, bob)
    Table.objects.filter(final=None).delete()
    assert record(bob, ann) != WINNER
    tasks.mend_records()
    assert record(bob, ann) == WINNER
