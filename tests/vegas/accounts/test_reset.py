import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.api import Player
from tests.crowds import statements
from tests.races import at_once
from tests.system.servers import free_port
from tests.vegas.accounts.people import NEW_PASSWORD, guest, register, signed_in, try_login
from vegas.accounts import mail, passwords
from vegas.accounts.models import OwedMail, User
from vegas.accounts.tasks import send_mail
from vegas.http import rate_limits

EMAIL = "Ann@example.org"


@pytest.fixture(autouse=True)
def ann(db, settings):
    settings.MAIL_ENABLED = True
    return register("ann", email=EMAIL)


@pytest.fixture
def code(mailoutbox):
    ask()
    send_mail()
    return re.search(r"/reset#(\S+)", mailoutbox[0].body)[1]


def ask(email=EMAIL, status=202):
    return Player().post("/auth/password-reset/", {"email": email}, status)


def confirm(code, status=200, password=NEW_PASSWORD):
    return Player().post("/auth/password-reset/confirm/", {"code": code, "password": password}, status)


def test_a_link_sets_a_password_once_and_revokes_every_token(ann, code):
    assert signed_in(confirm(code)).get("/me/")["id"] == ann.id
    ann.get("/me/", 401)
    assert (try_login("ann"), try_login("ann", NEW_PASSWORD)) == (401, 200)
    assert list(confirm(code, 400)["errors"]) == ["code"]


def send_owed():
    mail.send_owed(OwedMail.objects.all(), mail.compose)


def test_the_worker_sends_it_once_to_the_address_as_stored(mailoutbox, settings):
    ask("ANN@example.ORG")
    assert not mailoutbox
    send_mail()
    send_mail()
    (letter,) = mailoutbox
    assert letter.to == [EMAIL]
    assert f"ann: {settings.PUBLIC_URL}/reset#" in letter.body


def test_asking_never_looks_at_the_accounts(mailoutbox):
    guest().patch("/me/", {"email": "guest@example.org"})
    register("gone", email="gone@example.org")
    User.objects.filter(username="gone").update(is_active=False)
    with CaptureQueriesContext(connection) as queries:
        assert {ask(f"{name}@example.org") for name in ("ann", "nobody", "guest", "gone")} == {None}
    assert "accounts_user" not in repr(queries.captured_queries)
    send_owed()
    assert [letter.to for letter in mailoutbox] == [[EMAIL]]
    assert not OwedMail.objects.exists()


def test_accounts_that_share_an_address_get_a_link_each_in_one_letter(mailoutbox):
    register("child", email=EMAIL)
    ask()
    send_mail()
    links = dict(re.findall(r"(\w+): \S+/reset#(\S+)", mailoutbox[0].body))
    assert [confirm(code)["user"]["username"] for code in links.values()] == list(links) == ["ann", "child"]


def test_a_server_without_mail_says_so(settings):
    settings.MAIL_ENABLED = False
    assert "sends no email" in ask(status=409)["detail"]
    assert not OwedMail.objects.exists()


def test_a_link_lasts_an_hour(wait, code):
    wait(minutes=61)
    confirm(code, 400)
    wait(minutes=-2)
    confirm(code)


def test_a_link_dies_when_the_address_changes(ann, code):
    ann.patch("/me/", {"email": "new@example.org"})
    confirm(code, 400)


def test_a_weak_password_does_not_spend_the_link(code):
    assert list(confirm(code, 400, "short")["errors"]) == ["password"]
    confirm(code)


def test_a_damaged_code_opens_no_account(ann, bob, code):
    for_bob = bob.user.pk.hex + code[32:]
    for wrong in (code[:-1], code[1:], code[:32], for_bob, "...", "é" * 32 + code[32:], code + "é"):
        assert list(confirm(wrong, 400)["errors"]) == ["code"]


def test_asking_is_limited_alike_with_and_without_an_account(throttled):
    for email in (EMAIL, "nobody@example.org"):
        for _ in range(3):
            ask(email)
        ask(email.upper(), 429)
    for _ in range(passwords.RESETS_BY_ADDRESS.limit - 8):
        passwords.RESETS_BY_ADDRESS.spend("127.0.0.1")
    ask("third@example.org", 429)


def test_wrong_codes_are_limited(throttled, code):
    for _ in range(rate_limits.WRONG_CODES.limit - 1):
        rate_limits.WRONG_CODES.spend("127.0.0.1")
    confirm("wrong", 400)
    confirm(code, 429)


@pytest.fixture
def mail_server_down(settings):
    """Returns a function that brings it back."""
    working = settings.EMAIL_BACKEND
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT, settings.EMAIL_TIMEOUT = "127.0.0.1", free_port(), 1
    return lambda: setattr(settings, "EMAIL_BACKEND", working)


def test_a_letter_waits_for_the_mail_server(wait, mailoutbox, mail_server_down):
    ask()
    send_mail()
    mail_server_down()
    send_mail()
    assert not mailoutbox
    wait(minutes=1)
    send_mail()
    assert len(mailoutbox) == 1


def test_a_letter_is_given_up_after_five_tries(wait, mail_server_down, caplog):
    ask()
    for _ in range(7):
        send_mail()
        wait(minutes=30)
    assert caplog.text.count("The job accounts.OwedMail") == 5
    assert "/reset#" not in caplog.text
    assert not OwedMail.objects.exists()


def test_with_nothing_owed_the_sweep_is_one_read():
    assert statements(send_owed) == 1


@pytest.mark.django_db(transaction=True)
def test_two_workers_send_each_letter_once(mailoutbox):
    for _ in range(10):
        ask()
    at_once(*[send_owed] * 2)
    assert len(mailoutbox) == 10


@pytest.mark.django_db(transaction=True)
def test_of_parallel_uses_of_a_link_one_succeeds(code):
    def use():
        body = {"code": code, "password": NEW_PASSWORD}
        return Player().send("POST", "/auth/password-reset/confirm/", body).status_code

    assert at_once(*[use] * 4).count(200) == 1
