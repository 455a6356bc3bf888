import pytest

from tests.api import FIRST, Player, later
from tests.tournaments.desk.admin.panel import at, local
from tournaments.models import Ruling, Tournament
from tournaments.privacy.deletion import delete_account

pytestmark = pytest.mark.slow

LOG = "tournaments/ruling/"
PASSWORD = "plum kettle orbit"


def found(person, words):
    return [line.action for line in person.browser.get(f"/admin/{LOG}", {"q": words}).context["cl"].result_list]


def test_creating_and_cloning_have_lines(olga, event):
    assert "olga Created it" in olga.read(at(event, "log/"))
    olga.resubmit(at(event, "clone/"), name="Second night", closes_at=local(hours=1))
    clone = {"id": Tournament.objects.get(name="Second night").pk}
    assert "olga Cloned a tournament It is a copy of “Club night”." in olga.read(at(clone, "log/"))


def test_an_edit_gives_old_and_new_values_but_no_deal(olga, event):
    terms = {"name": "Cup", "time_limit": None, "invited_only": True, "rules": {"undo": "none"}}
    olga.patch(f"/tournaments/{event['id']}/", terms | {"deals": [{"seed": "walrus"}]})
    page = olga.read(at(event, "log/"))
    for sentence in (
        "the name from “Club night” to “Cup”",
        "the time limit from 10 minutes to no limit",
        "only listed players can play from no to yes",
        "undo from unlimited to none",
        "the number of deals from 2 to 1",
        "Replaced the named deals with new named ones",
    ):
        assert sentence in page
    assert "walrus" not in str(list(Ruling.objects.values()))


def test_every_act_on_a_series_has_one_line(olga, otto, ann):
    series = olga.post("/series/", {"name": "League"}, 201)
    route, page = f"/series/{series['id']}/", f"series/series/{series['id']}/"
    ann.post(f"/series/invites/{series['invite_code']}/", status=201)
    for _ in range(2):
        olga.patch(route, {"schedule": "weekly", "open_for": 7200})
        olga.submit(f"{page}members/{ann.id}/remove/")
    for act in ("pause", "pause", "resume", "resume", "new-link", "end", "end"):
        olga.submit(f"{page}do/{act}/")
    lines = olga.get(f"{route}rulings/")["results"][::-1]
    assert [line["action"] for line in lines] == ["create", "edit", "remove", "pause", "resume", "replace_code", "end"]
    assert {line["actor"]["id"] for line in lines} == {olga.id}
    shown = olga.read(f"{page}log/")
    assert "Removed a player ann" in shown
    assert "the schedule from daily to weekly. Changed how long a round stays open from until the next to 2 h" in shown
    assert olga.get(route)["invite_code"] not in shown
    assert "League #1 The server Created it" in olga.read(LOG)
    assert (found(olga, "league paused"), found(otto, "league")) == (["pause"], [])


@pytest.mark.parametrize(
    ("words", "actions"),
    [
        ("Extended the deadline", ["extend"]),
        ("voided", ["void_deal"]),
        ("Deal 2 leaked", ["void_deal"]),
        ("Zoë Ross (bob) · Added as a co-organizer.", ["set_organizers"]),
        ("ZOE", ["set_organizers"]),
        ("olga created", ["create"]),
        ("The server most players", ["edit"]),
        ("walrus", []),
        ("99999999999999999999", []),
    ],
)
def test_a_line_is_found_by_the_words_shown(olga, event, words, actions):
    route = f"/tournaments/{event['id']}/"
    Player("bob", name="Zoë Ross")
    olga.patch(route, {"closes_at": later(hours=3)})
    olga.post(f"{route}deals/2/void/", {"reason": "It leaked"})
    olga.expect(200, "PUT", f"{route}co-organizers/", {"co_organizers": ["bob"]})
    # As earlier versions wrote an edit.
    Ruling.objects.create(tournament_id=event["id"], action="edit", detail="Changed max_players.")
    assert found(olga, words) == actions
    page = olga.browser.get(f"/admin/{at(event, 'log/')}", {"q": words}).context["page"]
    assert [line.action for line in page] == actions


def test_what_an_admin_does_to_an_account_is_logged_for_admins(root, olga, ann):
    path = f"accounts/user/{ann.id}/change/"
    root.submit(path, is_active="on", name="Ann Lee")
    assert Ruling.objects.get().action == "rename"
    Ruling.objects.all().delete()
    root.submit(path, is_active="on", name="Ann Lee", new_password=PASSWORD, email="ann@example.org", is_superuser="on")
    root.submit("accounts/user/add/", username="dora", password=PASSWORD)
    page = root.read(LOG)
    for line in (
        "root Set an account's password Ann Lee (ann)",
        "email address Ann Lee (ann) · From none to a…@e…org.",
        "role Ann Lee (ann) · Changed admin from no to yes.",
        "root Set an account's password dora",
        "role dora · Changed organizer from no to yes.",
    ):
        assert line in page
    assert PASSWORD not in page
    assert found(root, "a…@e…org") == ["set_email"]
    assert found(olga, "") == []
    assert "ann@example.org" in root.open(f"{LOG}{Ruling.objects.get(action='set_email').pk}/change/").text


def test_no_line_keeps_the_name_of_a_deleted_account(root, olga, event):
    zed = Player("zebulon", name="Zebulon Pike")
    root.submit(f"accounts/user/{zed.id}/change/", is_active="on", name="Zebulon Pike", email="zebulon@zebulon.org")
    olga.expect(200, "PUT", f"/tournaments/{event['id']}/co-organizers/", {"co_organizers": ["zebulon"]})
    challenge = zed.post("/challenges/", {"deals": [FIRST]}, 201)
    root.resubmit(at(challenge, "clone/"), name="Copy", closes_at=local(hours=1))
    zed.patch(f"/tournaments/{challenge['id']}/", {"name": "Duel"})
    assert "Zebulon" in root.read(LOG)
    delete_account(zed.user)
    assert "zebulon" not in (root.read(LOG) + str(list(Ruling.objects.values()))).lower()
    for line in Ruling.objects.all():
        root.open(f"{LOG}{line.pk}/change/")
