from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Deal
from tests.api import FIRST, Player, later, sweep, url
from tests.crowds import statements
from tournaments.services.tournaments import create_tournament

RATEABLE = {"rated": True, "rules": {"undo": "safe"}}


def test_a_tournament_needs_only_a_name_and_a_deadline(ann):
    event = ann.organize()
    defaults = {
        "status": "open",
        "deal_count": 1,
        "secret_deals": True,
        "ranking": "total",
        "tiebreak": None,
        "visibility": "private",
        "play": "live",
        "attempts": 1,
        "time_limit": None,
        "standings": "live",
        "max_players": None,
        "closed_early": False,
        "entry": None,
    }
    assert {name: event[name] for name in defaults} == defaults
    assert event["commitments"] == [ann.get(url(event, "deals/1/"))["commitment"]]


def test_win_scoring_ranks_by_wins_unless_told_otherwise(ann):
    assert ann.organize(rules="klondike")["ranking"] == "wins"
    assert ann.organize(rules="klondike", ranking="total")["ranking"] == "total"


@pytest.mark.parametrize("terms", [{"deals": [FIRST]}, {"play": "offline"}])
def test_named_and_offline_deals_are_not_secret(ann, terms):
    assert ann.organize(**terms)["secret_deals"] is False


@pytest.mark.parametrize(
    ("terms", "field"),
    [
        ({"closes_at": "2020-01-01T00:00:00Z"}, "closes_at"),
        ({"opens_at": "2999-01-01T00:00:00Z"}, "closes_at"),
        ({"deal_count": 0}, "deal_count"),
        ({"deal_count": 101}, "deal_count"),
        ({"deal_count": 2, "deals": [FIRST]}, "deal_count"),
        ({"deals": [FIRST], "difficulty": "winnable"}, "difficulty"),
        ({"play": "offline", "time_limit": 60}, "time_limit"),
        ({"play": "offline", "tiebreak": "moves"}, "tiebreak"),
        ({"play": "offline", "rules": {"undo": "none"}}, "rules"),
        ({"ranking": "par", "standings": "live"}, "standings"),
        (RATEABLE, "rated"),
    ],
)
def test_terms_that_cannot_be_are_refused_by_name(ann, terms, field):
    assert list(ann.organize(400, **terms)["errors"]) == [field]


@pytest.mark.parametrize(
    ("terms", "need"),
    [
        ({"deals": [FIRST]}, "secret deals"),
        ({"attempts": 2}, "one attempt"),
        ({"rules": "vegas"}, "undo"),
        ({"rules": "vegas", "play": "offline"}, "live play"),
        ({"rules": {"undo": "none", "thoughtful": True}}, "thoughtful"),
    ],
)
def test_a_rated_event_says_what_it_needs(db, terms, need):
    assert need in Player("staff", is_staff=True).organize(400, **RATEABLE | terms)["errors"]["rated"][0]


def test_an_organizer_never_plays_in_their_rated_event(db):
    staff = Player("staff", is_staff=True)
    staff.join(staff.organize(**RATEABLE), 403)
    unrated = staff.organize()
    staff.join(unrated)
    assert "no organizer entered" in staff.patch(url(unrated), RATEABLE, 400)["detail"]


def test_a_superuser_who_enters_a_rated_event_cannot_manage_it(db):
    event, root = Player("staff", is_staff=True).organize(**RATEABLE), Player("root", is_superuser=True)
    root.patch(url(event), {"name": "Saturday"})
    root.join(event)
    assert root.post(url(event, "close/"), status=403)["code"] == "forbidden"


def test_a_private_tournament_is_seen_by_its_organizer_and_entrants_only(ann, bob, cat, anonymous):
    event = ann.organize()
    assert "invite_code" not in bob.join(event)
    for outsider in (cat, anonymous):
        outsider.get(url(event), 404)
        assert list(outsider.pages("/tournaments/")) == []


def test_anyone_reads_a_public_tournament_but_not_its_code(ann, anonymous):
    event = ann.organize(visibility="public")
    assert [row["id"] for row in anonymous.pages("/tournaments/")] == [event["id"]]
    assert event["invite_code"] not in str(anonymous.get(url(event)))


def test_the_list_is_filtered_by_my_part_and_by_status(ann, bob):
    ann.organize(name="mine", opens_at=later(minutes=5))
    ann.join(bob.organize(name="entered"))
    bob.organize(name="invited", players=["ann"])
    bob.organize(name="public", visibility="public")
    for query, names in [
        ("role=organizer", {"mine"}),
        ("role=entrant", {"entered"}),
        ("role=invited", {"invited"}),
        ("mine=true", {"mine", "entered", "invited"}),
        ("status=scheduled", {"mine"}),
        ("status=open&visibility=public", {"public"}),
    ]:
        assert {row["name"] for row in ann.pages(f"/tournaments/?{query}")} == names


@pytest.mark.slow
def test_the_list_costs_the_same_queries_at_3_and_at_300(ann):
    counts = []
    for more in (3, 297):
        for _ in range(more):
            create_tournament(ann.user, {"name": "Friday", "closes_at": timezone.now() + timedelta(hours=1)})
        counts.append(statements(lambda: ann.get("/tournaments/?limit=200")))
    assert counts[0] == counts[1]


def test_before_play_any_term_can_change(ann):
    event = ann.organize()
    edited = ann.patch(url(event), {"name": "Saturday", "rules": "klondike3", "attempts": 3})
    assert (edited["name"], edited["ranking"], edited["commitments"]) == ("Saturday", "wins", event["commitments"])
    assert ann.patch(url(event), {"deals": [FIRST, {"seed": "x"}]})["secret_deals"] is False
    fresh = ann.patch(url(event), {"deal_count": 2})
    assert (fresh["secret_deals"], len(fresh["commitments"])) == (True, 2)
    assert not Deal.objects.filter(picked_by_server=False).exists()


@pytest.mark.slow
@pytest.mark.parametrize(
    "change",
    [
        {"rules": "vegas3"},
        {"ranking": "wins"},
        {"tiebreak": "time"},
        {"deal_count": 2},
        {"deals": [FIRST]},
        {"attempts": 2},
        {"time_limit": 60},
        {"play": "offline"},
        {"standings": "after_close"},
    ],
    ids=str,
)
def test_once_a_game_has_started_an_unfair_change_is_refused(ann, bob, change):
    event = ann.organize()
    bob.play(event)
    problem = ann.patch(url(event), {"name": "Saturday", **change}, 409)
    assert (problem["code"], problem["errors"].keys()) == ("already_started", change.keys())
    assert ann.get(url(event))["name"] == "Friday"


def test_once_a_game_has_started_fair_changes_and_unchanged_terms_pass(ann, bob):
    event = ann.organize(deals=[FIRST])
    bob.join(event)
    game = bob.start(event)
    ann.patch(url(event), {"closes_at": later(minutes=5)}, 409)
    same = {"rules": "vegas", "deals": [FIRST], "deal_count": 1, "ranking": "total"}
    edited = ann.patch(url(event), {"closes_at": later(hours=2), "max_players": 5, **same})
    assert bob.get(f"/games/{game['id']}/")["deadline"] == edited["closes_at"] != event["closes_at"]
    assert edited["commitments"] == event["commitments"]


def test_only_an_organizer_edits_closes_or_cancels(ann, bob, cat):
    event = ann.organize()
    bob.join(event)
    for player, status in ((bob, 403), (cat, 404)):
        player.patch(url(event), {"name": "Mine"}, status)
        player.post(url(event, "close/"), status=status)
        player.post(url(event, "cancel/"), status=status)


def test_a_cancelled_tournament_ends_its_games_and_reveals_nothing(ann, bob, cat, wait):
    event = ann.organize()
    bob.join(event)
    game = bob.start(event)
    assert ann.post(url(event, "cancel/"), {"reason": "Snow"})["cancel_reason"] == "Snow"
    assert bob.move(game, "D", 409)["code"] == "game_finished"
    assert cat.join(event, 409)["code"] == "not_open"
    wait(hours=2)
    sweep()
    assert ann.get(url(event))["status"] == "cancelled"
    assert "seed" not in ann.get(url(event, "deals/1/"))


def test_a_closed_tournament_can_be_neither_edited_nor_cancelled(ann):
    event = ann.organize(opens_at=later(minutes=5))
    ann.close(event)
    assert ann.post(url(event, "close/"), status=202)["closed_early"] is True
    ann.patch(url(event), {"closes_at": later(hours=2)}, 409)
    ann.post(url(event, "cancel/"), status=409)


@pytest.mark.parametrize("deal_count", [1, 3])
def test_named_deals_sent_again_with_another_count_cannot_pass_for_secret_ones(ann, deal_count):
    deals = [FIRST, {"pysol": "2"}]
    event = ann.organize(deals=deals)
    assert list(ann.patch(url(event), {"deals": deals, "deal_count": deal_count}, 400)["errors"]) == ["deal_count"]
    assert ann.patch(url(event), {"deals": deals, "deal_count": 2}) == event
