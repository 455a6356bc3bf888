import pytest

from tests.api import Player
from tests.vegas.accounts.people import NEW_PASSWORD, PASSWORD, guest, log_in, register, try_login

pytestmark = pytest.mark.django_db


def change(player, current=PASSWORD, new=NEW_PASSWORD, status=204):
    return player.post("/me/password/", {"current_password": current, "new_password": new}, status)


def test_name_and_email_change_one_at_a_time(ann):
    ann.patch("/me/", {"name": "アン\n\u202e🂡"})
    me = ann.patch("/me/", {"email": "ann@example.org"})
    assert (me["name"], me["email"]) == ("アン 🂡", "ann@example.org")
    assert ann.get("/me/") == me
    assert ann.patch("/me/", {"name": "", "email": ""}) == {**me, "name": "ann", "email": ""}


@pytest.mark.parametrize(
    "body", [{"name": "x" * 61}, {"name": None}, {"email": "a@b.org\nBcc: c@d.org"}, {"username": "x"}, {"staff": True}]
)
def test_a_bad_change_names_its_field(ann, body):
    assert ann.patch("/me/", body, 400)["errors"].keys() == body.keys()


def test_a_guest_keeps_a_name():
    assert list(guest().patch("/me/", {"name": " "}, 400)["errors"]) == ["name"]


def test_staff_give_their_password_to_change_their_email():
    boss = Player("boss", password=PASSWORD, is_staff=True)
    boss.patch("/me/", {"name": "Boss", "email": ""})
    assert list(boss.patch("/me/", {"email": "b@example.org"}, 400)["errors"]) == ["password"]
    boss.patch("/me/", {"email": "b@example.org", "password": "wrong"}, 401)
    assert boss.patch("/me/", {"email": "b@example.org", "password": PASSWORD})["email"] == "b@example.org"


def test_changing_my_password_revokes_my_other_tokens(bob):
    phone, laptop = register("ann"), log_in("ann")
    change(phone)
    assert [player.send("GET", "/me/").status_code for player in (phone, laptop, bob)] == [200, 401, 200]
    assert (try_login("ann"), try_login("ann", NEW_PASSWORD)) == (401, 200)


def test_a_refused_change_of_password_changes_nothing():
    phone, laptop = register("ann"), log_in("ann")
    assert list(change(phone, current="wrong", status=401)["errors"]) == ["current_password"]
    assert list(change(phone, new="short", status=400)["errors"]) == ["new_password"]
    laptop.get("/me/")
    assert try_login("ann") == 200


def test_a_guest_has_no_password_to_change():
    assert "/me/account/" in change(guest(), status=409)["detail"]


def test_a_token_does_not_buy_more_guesses_at_the_password(throttled):
    ann = register("ann")
    for _ in range(10):
        change(ann, current="wrong", status=401)
    change(ann, status=429)
    assert try_login("ann", address="127.0.0.1") == 429
