from collections import Counter

import pytest

from tests.races import at_once
from tests.vegas.accounts.people import NEW_PASSWORD, PASSWORD, register, try_login
from vegas.accounts import login
from vegas.accounts.models import Token, User
from vegas.http import rate_limits

pytestmark = pytest.mark.django_db


def test_a_wrong_name_and_a_wrong_password_read_the_same(anonymous):
    register("ann")
    wrong_name = anonymous.post("/auth/login/", {"username": "nan", "password": PASSWORD}, 401)
    assert wrong_name == anonymous.post("/auth/login/", {"username": "ann", "password": f"{PASSWORD} "}, 401)


def test_a_suspended_account_has_no_way_in():
    ann = register("ann")
    game = ann.practise()
    User.objects.update(is_active=False)
    assert try_login("ann") == 401
    ann.get("/me/", 401)
    ann.move(game, "D", 401)


def test_ten_wrong_guesses_stop_the_guesser_and_not_the_owner(throttled, wait):
    register("ann")
    assert [try_login(name, "wrong") for name in ["ann", "ANN"] * 5] == [401] * 10
    assert try_login("ann") == 429
    assert try_login("ann", address="192.0.2.2") == 200
    wait(minutes=15)
    assert try_login("ann") == 200


def test_right_passwords_use_up_nothing(throttled):
    register("ann")
    assert {try_login("ann") for _ in range(rate_limits.WRONG_PASSWORDS.limit + 1)} == {200}


def test_guesses_at_one_account_from_many_addresses_are_limited(throttled):
    register("ann")
    statuses = [try_login("ann", "wrong", f"192.0.2.{number}") for number in range(101)]
    assert statuses == [401] * 100 + [429]


def test_guesses_at_many_accounts_from_one_address_are_limited(throttled):
    for _ in range(rate_limits.WRONG_PASSWORDS_BY_ADDRESS.limit - 1):
        rate_limits.WRONG_PASSWORDS_BY_ADDRESS.spend("192.0.2.1")
    assert [try_login("ann"), try_login("bob"), try_login("bob", address="192.0.2.2")] == [401, 429, 401]


@pytest.mark.django_db(transaction=True)
def test_parallel_guesses_get_no_more_tries(throttled):
    register("ann")
    assert Counter(at_once(*[lambda: try_login("ann", "wrong")] * 16)) == {401: 10, 429: 6}


def test_a_login_overtaken_by_a_change_of_password_gets_no_token(monkeypatch):
    ann, authenticate = register("ann"), login.authenticate

    def overtaken(**credentials):
        user = authenticate(**credentials)
        ann.post("/me/password/", {"current_password": PASSWORD, "new_password": NEW_PASSWORD}, 204)
        return user

    monkeypatch.setattr(login, "authenticate", overtaken)
    assert try_login("ann") == 401
    assert Token.objects.count() == 1
