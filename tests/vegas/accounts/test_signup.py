import unicodedata

import pytest

from tests.api import FIRST, LINES, Player, ranks
from tests.races import at_once
from tests.vegas.accounts.people import NEW_PASSWORD, PASSWORD, guest, log_in, register, signed_in, try_login
from vegas.accounts.models import Token, User
from vegas.http import rate_limits

pytestmark = pytest.mark.django_db

KEY = "0b6f3c1e-5a52-4c0e-9d0c-6f1f0e6f7a11"


def refusal(username, password=PASSWORD):
    return Player().post("/auth/register/", {"username": username, "password": password}, 400)["errors"]


def test_signing_up_gives_a_token_and_stores_neither_it_nor_the_password():
    ann = register("Ann", name="  安  娜 ", email="ann@example.org")
    assert ann.get("/me/") == {
        "id": ann.id,
        "username": "Ann",
        "name": "安 娜",
        "email": "ann@example.org",
        "guest": False,
        "bot": False,
        "staff": False,
        "gets_mail": False,
        "metadata": {},
    }
    stored = repr([*User.objects.values(), *Token.objects.values()])
    assert PASSWORD not in stored
    assert ann.token not in stored


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("ann", "ANN"),
        ("zoë", "zoe\u0308"),
        ("straße", "STRASSE"),
        ("ann", "ａｎｎ"),
        ("ΟΔΟΣ", "οδος"),
        ("ann", " ann "),
    ],
)
def test_usernames_are_the_same_whatever_their_case_and_unicode_form(first, second):
    player = register(first)
    assert refusal(second) == {"username": ["That username is taken."]}
    assert log_in(second).id == player.id


@pytest.mark.parametrize(
    "username", ["Мария", "李雷", "محمد", "हिन्दी", "a.b-c_d+e@f", unicodedata.normalize("NFD", "한" * 40)]
)
def test_a_username_may_be_in_any_script(username):
    assert register(username).get("/me/")["username"] == unicodedata.normalize("NFC", username)


@pytest.mark.parametrize(
    "username", ["", "a b", "a/b", "<b>", "an\u200bn", "ann\u3164", "\u202eann", "a" * 41, "Guest-1", "ｄeleted-1", 7]
)
def test_a_username_that_could_mislead_is_refused(username):
    assert list(refusal(username)) == ["username"]
    assert not User.objects.exists()


@pytest.mark.parametrize("password", ["short", "password123", "x" * 257, ""])
def test_a_weak_or_endless_password_is_refused(password):
    assert list(refusal("ann", password)) == ["password"]


def test_nobody_signs_up_as_staff(anonymous):
    body = {"username": "ann", "password": PASSWORD, "is_staff": True}
    assert list(anonymous.post("/auth/register/", body, 400)["errors"]) == ["is_staff"]


@pytest.mark.django_db(transaction=True)
def test_of_parallel_sign_ups_for_one_name_one_succeeds():
    def sign_up(name):
        return lambda: Player().send("POST", "/auth/register/", {"username": name, "password": PASSWORD}).status_code

    assert sorted(at_once(*map(sign_up, ["ann", "Ann", "ANN", "aNN"]))) == [201, 400, 400, 400]


def test_a_repeated_sign_up_finds_the_same_account_until_its_password_changes(anonymous):
    def sign_up(status):
        return anonymous.post("/auth/register/", {"username": "ann", "password": PASSWORD}, status, idempotency_key=KEY)

    first, second = signed_in(sign_up(201)), signed_in(sign_up(201))
    assert first.get("/me/") == second.get("/me/")
    first.post("/me/password/", {"current_password": PASSWORD, "new_password": NEW_PASSWORD}, 204)
    assert sign_up(409)["code"] == "conflict"
    assert Token.objects.count() == 1


@pytest.mark.slow
def test_a_room_of_200_behind_one_address_gets_in_with_a_typo_each(throttled):
    for number in range(200):
        guest()
        register(f"player{number}")
        assert (try_login(f"player{number}", "typo"), try_login(f"player{number}")) == (401, 200)


def test_sign_ups_from_one_address_are_limited(anonymous, throttled, wait):
    for _ in range(rate_limits.SIGN_UPS.limit - 1):
        rate_limits.SIGN_UPS.spend("127.0.0.1")
    guest()
    anonymous.post("/auth/guest/", {"name": "Zoë"}, 429)
    anonymous.post("/auth/register/", {"username": "ann", "password": PASSWORD}, 429)
    wait(hours=1)
    register("ann")


def test_a_guest_who_sets_a_username_and_password_keeps_everything(ann):
    zoe, event = guest("Zoë"), ann.organize(deals=[FIRST])
    game = zoe.play(event, LINES[2])
    ann.close(event)
    assert try_login(zoe.get("/me/")["username"]) == 401

    me = zoe.post("/me/account/", {"username": "zoe", "password": PASSWORD})
    assert (me["id"], me["username"], me["name"], me["guest"]) == (zoe.id, "zoe", "Zoë", False)
    assert zoe.get("/me/") == me
    assert [row["id"] for row in log_in("zoe").pages("/games/")] == [game["id"]]
    assert ranks(ann.standings(event)) == [(1, "zoe", -42)]


def test_a_guest_who_asks_for_a_taken_name_stays_a_guest(ann):
    zoe = guest()
    before = zoe.get("/me/")
    assert list(zoe.post("/me/account/", {"username": "ANN", "password": PASSWORD}, 400)["errors"]) == ["username"]
    assert zoe.get("/me/") == before


def test_a_full_account_cannot_get_a_new_password_by_posing_as_a_guest():
    register("ann").post("/me/account/", {"username": "ann", "password": NEW_PASSWORD}, 409)
    assert try_login("ann") == 200


@pytest.mark.django_db(transaction=True)
def test_a_guest_becomes_a_full_player_once():
    session = Player().post("/auth/guest/", {"name": "Zoë"}, 201)

    def claim(name):
        body = {"username": name, "password": PASSWORD}
        return lambda: signed_in(session).send("POST", "/me/account/", body).status_code

    assert sorted(at_once(*map(claim, "abcd"))) == [200, 409, 409, 409]
