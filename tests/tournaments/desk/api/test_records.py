from uuid import uuid4

import pytest

from tests.api import Player, later, url
from tests.tournaments.desk.helpers import WHY, download, queries, rule, rulings, upload
from tournaments.desk.models import Difference, Verification
from tournaments.models import Entry, Flag, Ruling

ANY = uuid4()
ENTRY_ACTS = ("grant-attempt", "grant-time", "disqualify", "reinstate", "link")
RULINGS = [
    "extend/",
    "deals/1/void/",
    f"flags/{uuid4()}/review/",
    "verifications/",
    *(f"entries/{ANY}/{a}/" for a in ENTRY_ACTS),
]
READS = ["co-organizers/", "rulings/", "flags/", "links/", "entrants.csv", "entrants.xlsx", "verifications/"]
ROUTES = [
    *(("POST", route) for route in (*RULINGS, "import/", "import/preview/")),
    *(("GET", route) for route in (*READS, f"verifications/{ANY}/", f"verifications/{ANY}/differences/")),
    ("PUT", "co-organizers/"),
]


def appoint(organizer, event, *usernames, status=200):
    return organizer.expect(status, "PUT", url(event, "co-organizers/"), {"co_organizers": usernames})


def flag(event, game, count=1):
    """Flags as the check after the close would store them."""
    fields = {
        "tournament_id": event["id"],
        "entry": Entry.objects.get(attempts__game=game["id"]),
        "game_id": game["id"],
    }
    return Flag.objects.bulk_create(Flag(**fields, kind="pace", detail="Too fast.") for _ in range(count))


def test_only_this_event_s_organizers_may_use_the_desk(ann, bob, cat, anonymous):
    event = ann.organize()
    bob.join(event), cat.organize()
    for method, route in ROUTES:
        statuses = [who.send(method, url(event, route)).status_code for who in (anonymous, cat, bob)]
        assert statuses == [401, 404, 403], route


def test_every_ruling_needs_a_reason_and_takes_no_score(ann):
    event = ann.organize()
    for route in RULINGS:
        assert "reason" in ann.post(url(event, route), {}, 400)["errors"]
        assert "reason" in ann.post(url(event, route), {"reason": " "}, 400)["errors"]
        assert "score" in ann.post(url(event, route), WHY | {"score": 208}, 400)["errors"]


def test_the_log_says_who_did_what_to_whom_when_and_why(ann, bob, wait):
    event = ann.organize(time_limit=60, deal_count=2)
    bob.join(event)
    ann.post(url(event, "extend/"), WHY | {"closes_at": later(hours=2)})
    rule(ann, event, bob, "grant-attempt", deal=2), rule(ann, event, bob, "grant-time", seconds=5)
    ann.post(url(event, "deals/1/void/"), WHY)
    rule(ann, event, bob, "disqualify"), rule(ann, event, bob, "reinstate")
    ann.post(url(event, "verifications/"), WHY, 202)
    log = rulings(ann, event)[::-1]
    assert [(row["action"], row["player"] and row["player"]["name"], row["deal_number"]) for row in log] == [
        ("extend", None, None),
        ("grant_attempt", "bob", 2),
        ("grant_time", "bob", None),
        ("void_deal", None, 1),
        ("disqualify", "bob", None),
        ("reinstate", "bob", None),
        ("reverify", None, None),
    ]
    assert {(row["actor"]["id"], row["reason"], row["created_at"]) for row in log} == {
        (ann.id, WHY["reason"], event["created_at"])
    }


def test_a_co_organizer_rules_until_dropped_but_appoints_nobody(ann, bob, cat):
    event = ann.organize()
    cat.join(event)
    assert [person["id"] for person in appoint(ann, event, "BOB", "bob")["co_organizers"]] == [bob.id]
    assert len(bob.get(url(event, "co-organizers/"))["co_organizers"]) == 1
    rule(bob, event, cat, "disqualify")
    appoint(bob, event, "bob", "cat", status=403)
    appoint(ann, event)
    rule(bob, event, cat, "reinstate", 404)


def test_a_co_organizer_must_have_a_full_account(ann):
    Player("visitor", is_guest=True)
    assert len(appoint(ann, ann.organize(), "nobody", "visitor", status=400)["errors"]["co_organizers"]) == 2


def test_flags_open_after_the_close_and_a_verdict_is_logged_and_changes_no_result(ann, bob):
    event, other = ann.organize(), ann.organize()
    first, _ = flag(event, bob.play(event), 2)
    review, upheld = f"flags/{first.pk}/review/", WHY | {"verdict": "upheld"}
    assert (
        ann.get(url(event, "flags/"), 409)["code"] == ann.post(url(event, review), upheld, 409)["code"] == "not_closed"
    )
    ann.close(event), ann.close(other)
    before = ann.standings(event)
    ann.post(url(other, review), upheld, 404)
    ann.post(url(event, f"flags/{bob.id}/review/"), upheld, 404)
    reviewed = ann.post(url(event, review), upheld)
    assert (reviewed["verdict"], reviewed["player"]["id"]) == ("upheld", bob.id)
    assert ann.get(url(event, "flags/?verdict=upheld")) == {"checked": False, "results": [reviewed], "next": None}
    assert (rulings(ann, event)[0]["action"], ann.standings(event)) == ("review_flag", before)


@pytest.mark.slow
@pytest.mark.parametrize("route", ["rulings/", "flags/", "links/", "verifications/", "differences/", "entrants.csv"])
def test_a_list_takes_as_many_queries_at_300_rows_as_at_3(ann, bob, route):
    def count(size):
        event = ann.organize()
        upload(ann, event, "\n".join(["Name", *(f"Guest {n}" for n in range(size))]))
        game, ours = bob.play(event), {"tournament_id": event["id"]}
        ann.close(event)
        flag(event, game, size)
        Ruling.objects.bulk_create(Ruling(**ours, actor=ann.user, player=bob.user, action="edit") for _ in range(size))
        jobs = Verification.objects.bulk_create(Verification(**ours, total=1, finished_at=later()) for _ in range(size))
        Difference.objects.bulk_create(Difference(verification=jobs[0], kind="game", game_id=game["id"]) for _ in jobs)
        if route.endswith(".csv"):
            return queries(lambda: download(ann, event, route))
        path = f"verifications/{jobs[0].pk}/{route}" if route == "differences/" else route
        return queries(lambda: ann.get(url(event, f"{path}?limit=200"))["results"][2])

    assert count(3) == count(300)
