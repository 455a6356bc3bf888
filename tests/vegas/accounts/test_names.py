"""Names that show nothing, and usernames that differ only in the dot of an i."""

import pytest
from django.core.exceptions import ValidationError
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from tests.api import Player, later, url
from tests.tournaments.desk.admin.panel import Organizer
from tests.vegas.accounts.people import PASSWORD, guest, log_in, register
from vegas.accounts.models import User
from vegas.accounts.usernames import dotted_key, find_by_usernames
from vegas.partners import keys
from vegas.partners.models import App
from vegas.text import one_line

pytestmark = pytest.mark.django_db

BLANKS = ["\u200b", "\u3164", "\u2800", "\uffa0", "\xad", "\u200d \u2060", "\u115f\u1160", "\ufe0f", "\U000e0041"]
JOINED = ["علی\u200cرضا", "ශ්\u200dරී", "अवन्\u200d", "👩\u200d👩\u200d👧", "❤\ufe0f", "⠁\u2800⠃"]
TWINS = ["İsmail", "ismail", "Işık", "ışık"]


@pytest.mark.parametrize("blank", BLANKS)
def test_text_that_shows_nothing_is_an_empty_line(blank):
    assert one_line(blank) == one_line(f" {blank}\n{blank}") == ""


@pytest.mark.parametrize("name", JOINED)
def test_joiners_in_real_names_stay(name):
    assert guest(name).get("/me/")["name"] == name


def test_a_name_that_shows_nothing_is_refused_wherever_one_is_taken(ann, anonymous):
    backend, named = Player(), {"name": "\u3164\u200b"}
    backend.token = keys.issue_key(User.objects.create_superuser("root"), App.objects.create(name="Arcade").pk)
    refusals = [
        anonymous.post("/auth/guest/", named, 400),
        anonymous.post("/auth/register/", {"username": "zoe", "password": PASSWORD, **named}, 400),
        ann.patch("/me/", named, 400),
        backend.post("/auth/app/", {"user_id": "1", **named}, 400),
        ann.post("/tournaments/", {"closes_at": later(hours=1), **named}, 400),
        ann.post("/challenges/", named, 400),
        ann.post("/series/", named, 400),
    ]
    assert all("invisible" in refusal["errors"]["name"][0] for refusal in refusals)
    with pytest.raises(ValidationError, match="invisible"):
        App(**named).full_clean()


def test_a_stored_name_that_shows_nothing_gives_way_to_the_username():
    assert Player("zoe", name="\u2800").get("/me/")["name"] == "zoe"


@pytest.mark.parametrize(("first", "second"), [("İsmail", "ismail"), ("Işık", "ışık"), ("ılgaz", "ILGAZ")])
def test_the_dot_of_an_i_makes_no_other_person(first, second, anonymous):
    player = register(first)
    assert log_in(second).id == player.id
    refusal = anonymous.post("/auth/register/", {"username": second, "password": PASSWORD}, 400)
    assert refusal["errors"] == {"username": ["That username is taken."]}


def folding():
    return MigrationLoader(connection).get_migration("accounts", "0002_fold_turkish_i").operations[0]


def run(step):
    step(MigrationLoader(connection).project_state().apps, None)


@pytest.fixture
def twins():
    """Accounts as the first release stored them, migrated."""
    players = {}
    for number, name in enumerate([*TWINS, "Yıldız"]):
        players[name] = register(f"player{number}")
        User.objects.filter(pk=players[name].id).update(username=name, username_key=dotted_key(name))
    run(folding().code)
    return players


def test_accounts_that_already_differ_only_so_both_keep_working(twins, ann):
    for name, player in twins.items():
        User.objects.get(pk=player.id).save()
        player.patch("/me/", {"name": "Changed"})
        assert log_in(name).id == player.id
        assert ann.post("/friends/", {"username": name}, 201)["player"]["id"] == player.id
    assert log_in("YILDIZ").id == twins["Yıldız"].id
    assert log_in("İSMAIL").id == twins["İsmail"].id


def test_each_twin_can_be_invited_and_made_an_organizer(twins):
    root = Organizer("root", is_superuser=True)
    event = root.organize()
    for name in TWINS:
        root.post(url(event, "invitations/"), {"players": [name]}, 204)
        assert twins[name].get(url(event))["invited"]
        [chosen] = root.expect(200, "PUT", url(event, "co-organizers/"), {"co_organizers": [name]})["co_organizers"]
        assert chosen["id"] == twins[name].id
        root.submit("accounts/user/add/", username=name)
        assert twins[name].get("/me/")["staff"]


def test_the_name_of_a_suspended_account_never_leads_to_its_twin(twins):
    User.objects.filter(username__in=["İsmail", "ışık"]).update(is_active=False)
    found = find_by_usernames(User.objects.filter(is_active=True), TWINS)
    assert {name: user.username for name, user in found.items()} == {"ismail": "ismail", "Işık": "Işık"}


def test_a_twins_name_stays_taken_when_the_other_has_left(twins, anonymous):
    twins["ismail"].post("/me/delete/", {"password": PASSWORD}, 204)
    anonymous.post("/auth/register/", {"username": "İSMAIL", "password": PASSWORD}, 400)


def test_the_migration_can_be_undone(twins):
    run(folding().reverse_code)
    assert dict(User.objects.values_list("username", "username_key")) == {name: dotted_key(name) for name in twins}
