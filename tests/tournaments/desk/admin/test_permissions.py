import pytest
from django.contrib import admin
from django.contrib.auth.models import Group
from django.core.management import call_command
from django.test import Client

from tests.tournaments.desk.admin.panel import at, words
from vegas.accounts.models import User

PASSWORD = "correct horse battery"
ADD = "accounts/user/add/"


def log_in(username, password):
    return Client().post("/admin/login/?next=/admin/", {"username": username, "password": password}, follow=True)


def account(player):
    return f"accounts/user/{player.id}/change/"


def test_migrating_makes_the_organizer_group_and_can_be_repeated(db):
    before = set(Group.objects.get(name="Organizer").permissions.values_list("codename", flat=True))
    Group.objects.all().delete()
    call_command("migrate", verbosity=0)
    assert set(Group.objects.get().permissions.values_list("codename", flat=True)) == before
    assert {"add_tournament", "view_game", "add_series"} < before


def test_an_admin_makes_a_new_organizer_in_one_step(root):
    assert "dora is now an organizer" in root.submit(ADD, username="dora", password=PASSWORD)
    assert "New tournament" in words(log_in("Dora", PASSWORD))


def test_a_player_is_made_an_organizer_by_username_and_unmade_by_a_switch(root, ann):
    root.submit(ADD, username="ANN")
    assert User.objects.get(pk=ann.id).has_perm("tournaments.add_tournament")
    root.submit(account(ann), is_active="on")
    unmade = User.objects.get(pk=ann.id)
    assert not unmade.is_staff
    assert not unmade.has_perm("tournaments.add_tournament")


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"username": "nobody"}, "No account has that username"),
        ({"username": "ann", "password": PASSWORD}, "That account exists"),
        ({"username": "dora", "password": "short"}, "too short"),
        ({"username": "dora b", "password": PASSWORD}, "Use letters"),
    ],
)
def test_a_slip_in_adding_an_organizer_is_named_and_changes_nothing(root, ann, fields, message):
    assert message in root.submit(ADD, **fields)
    assert list(User.objects.filter(is_staff=True)) == [root.user]


def test_an_organizer_cannot_see_or_change_accounts(olga):
    for path in ("accounts/user/", ADD, account(olga), "auth/group/"):
        olga.open(path, 403)
    olga.submit(account(olga), 403, is_superuser="on", is_active="on")
    assert not User.objects.get(pk=olga.id).is_superuser


def test_staff_outside_the_group_reach_no_tournament(olga, event):
    olga.user.groups.clear()
    assert "Club night" not in olga.read("")
    olga.open(at(event), 403)
    olga.open("tournaments/tournament/add/", 403)


def test_an_admin_cannot_lock_themselves_out(root):
    root.submit(account(root), name="Root")
    assert User.objects.filter(name="Root", is_superuser=True, is_staff=True, is_active=True).exists()


def test_a_password_set_by_an_admin_revokes_the_players_tokens(root, ann):
    root.submit(account(ann), is_active="on", new_password=PASSWORD)
    ann.get("/me/", 401)
    assert User.objects.get(pk=ann.id).check_password(PASSWORD)


def test_changing_my_password_needs_the_old_one_and_keeps_me_signed_in(olga):
    olga.user.set_password("the old password")
    olga.user.save()
    olga.browser.force_login(olga.user)
    new = {"new_password": PASSWORD, "again": PASSWORD}
    assert "The password is wrong" in olga.submit("password_change/", current_password="guess", **new)
    assert "password is changed" in olga.submit("password_change/", current_password="the old password", **new)
    olga.get("/me/", 401)


def test_wrong_passwords_in_the_panel_and_the_api_share_one_limit(throttled, anonymous):
    User.objects.create_superuser("root", PASSWORD)
    for _ in range(5):
        assert b"username or password is wrong" in log_in("root", "guess").content
        anonymous.post("/auth/login/", {"username": "root", "password": "guess"}, 401)
    assert b"Too many failed logins" in log_in("root", PASSWORD).content


def test_the_navigation_holds_every_list_that_the_user_may_see(root, olga):
    def links(person):
        return {item["link"] for group in person.open("").context["sidebar_navigation"] for item in group["items"]}

    registered = {f"/admin/{model._meta.app_label}/{model._meta.model_name}/" for model in admin.site._registry}
    assert links(root) == registered | {"/admin/"}
    assert links(olga) - {"/admin/"} == {link for link in registered if olga.browser.get(link).status_code == 200}
