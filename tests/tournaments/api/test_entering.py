"""The end of entries, the waiting list, announcements and calendars."""

from datetime import datetime

from icalendar import Calendar

from tests.api import Player, later, sweep, url
from tournaments.people.tasks import tell_players
from tournaments.series.tasks import open_occurrences


def kinds(player):
    tell_players()
    return [notice["kind"] for notice in reversed(player.get("/inbox/")["results"])]


def test_entries_end_at_their_time_and_play_goes_on(ann, bob, cat, wait):
    event = ann.organize(entries_close_at=later(minutes=5), description="Bring a pen.\r\n\r\nDoors at 7.")
    assert bob.join(event)["description"] == "Bring a pen.\n\nDoors at 7."
    wait(minutes=5)
    assert cat.join(event, 409)["detail"] == "Entries have ended."
    bob.start(event)
    assert "entries_close_at" in ann.organize(400, entries_close_at=later(days=1))["errors"]


def test_freed_seats_go_to_the_waiting_list_in_order(ann, bob, cat, wait):
    event, others = ann.organize(max_players=1, waiting_list=True, teams=["Red"]), [Player(f"w{n}") for n in range(3)]
    bob.join(event)
    assert cat.post(f"/invites/{event['invite_code']}/", {"team": "Red", "wait": True})["waiting"] == 1
    for place, player in enumerate(others, 2):
        wait(seconds=1)
        assert player.join(event, 200, wait=True)["waiting"] == place
    assert cat.join(event, 200, wait=True)["waiting"] == 1
    assert Player("hasty").join(event, 409)["code"] == "full"
    cat.start(event, status=403)
    others[0].delete(url(event, "entries/me/"))
    bob.delete(url(event, "entries/me/"))
    assert [cat.get(url(event))[name] for name in ("entry", "team", "waiting")] == ["entered", "Red", None]
    assert kinds(cat) == ["seated"]
    ann.delete(url(event, f"entries/{cat.id}/"))
    assert [row["player"]["username"] for row in ann.pages(url(event, "waiting-list/"))] == ["w2"]
    ann.patch(url(event), {"max_players": 5})
    assert [player.get(url(event))["entry"] for player in others] == [None, "entered", "entered"]


def test_entrants_hear_of_an_announcement_a_new_time_the_opening_and_the_deadline(ann, bob, cat, wait):
    event = ann.organize(opens_at=later(hours=1), closes_at=later(hours=5))
    for player in (bob, cat):
        player.join(event)
    for text in ("Welcome.", "<b>Lunch</b> is at one."):
        ann.post(url(event, "announcements/"), {"text": text}, 201)
        wait(seconds=1)
    ann.patch(url(event), {"closes_at": later(hours=9)})
    kinds(bob)
    for hours in (1, 5):
        wait(hours=hours)
        sweep()
    cat.play(event)
    assert kinds(bob) == ["announcement", "announcement", "rescheduled", "opened"]
    wait(hours=1)
    for _ in range(2):
        sweep()
    assert (kinds(bob)[4:], kinds(cat)[4:], kinds(ann)) == (["reminder"], [], [])
    assert "<b>Lunch</b> is at one." in [notice["text"] for notice in bob.pages("/inbox/")]
    assert len(list(bob.pages(url(event, "announcements/")))) == 5


def entries_in(response):
    assert response.status_code == 200
    return Calendar.from_ical(response.content).events


def test_a_calendar_opens_by_its_key_and_keeps_its_entry_when_the_time_moves(ann, anonymous):
    event = ann.organize(name="Friday; late, ♠", description="One\nEND:VEVENT")
    [before] = entries_in(anonymous.send("GET", event["calendar_url"]))
    moved = ann.patch(url(event), {"closes_at": "2099-01-01T20:00:00Z"})
    [after] = entries_in(anonymous.send("GET", event["calendar_url"]))
    assert (after.uid, after.summary, after.end) == (
        before.uid,
        event["name"],
        datetime.fromisoformat(moved["closes_at"]),
    )
    assert after.description.startswith("One\nEND:VEVENT")
    ann.post(url(event, "invite-code/"))
    anonymous.get(event["calendar_url"], 404)


def test_the_feed_of_a_series_has_its_rounds_before_and_after_they_open(ann, anonymous, wait):
    series = ann.post("/series/", {"name": "Daily"}, 201)
    before = entries_in(anonymous.send("GET", series["calendar_url"]))
    wait(days=1)
    open_occurrences()
    after = entries_in(anonymous.send("GET", series["calendar_url"]))
    assert (len(before), len(after)) == (31, 32)
    assert {entry.uid for entry in before} < {entry.uid for entry in after}
