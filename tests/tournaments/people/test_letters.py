"""Mail, as a real SMTP server on this machine receives it."""

import re
from base64 import b64encode
from email import message_from_bytes, policy

import pytest
from aiosmtpd.controller import Controller
from django.test import Client

from tests.api import Player, url
from tests.system.servers import free_port
from tournaments.desk.tasks import mail_links
from tournaments.people import letters
from tournaments.people.tasks import mail_notices, tell_players
from vegas.accounts.tasks import send_mail


class Mailbox(list):
    async def handle_DATA(self, server, session, envelope):
        self.append(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"

    def new(self):
        for task in (send_mail, tell_players, mail_notices, mail_links):
            task()
        found, self[:] = self[:], []
        return found


@pytest.fixture
def mailbox(settings):
    server = Controller(Mailbox(), "127.0.0.1", free_port(), server_hostname="localhost", ready_timeout=120)
    settings.MAIL_ENABLED, settings.EMAIL_BACKEND = True, "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = server.hostname, server.port
    server.start()
    yield server.handler
    server.stop()


def subscribe(player, mailbox):
    player.patch("/me/", {"email": f"{player.user.username}@example.org"})
    player.post("/me/mail/", status=202)
    [letter] = mailbox.new()
    Player().post("/auth/mail/", {"code": re.search(r"/mail#(\S+)", letter.get_content())[1]}, 204)
    assert player.get("/me/")["gets_mail"]


def announce(host, event):
    host.post(url(event, "announcements/"), {"text": "Doors at 7.\nBcc: x@example.org"}, 201)


def test_notices_go_only_to_a_confirmed_address_until_one_click_stops_them(ann, bob, cat, mailbox):
    event = ann.organize(name="Zoë's night")
    subscribe(bob, mailbox)
    cat.patch("/me/", {"email": "cat@example.org"})
    for player in (bob, cat):
        player.join(event)
    announce(ann, event)
    [letter] = mailbox.new()
    assert (letter["To"], letter["Subject"], letter["Bcc"]) == ("bob@example.org", "An announcement: Zoë's night", None)
    assert letter["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    link, program = letter["List-Unsubscribe"].strip(" <>"), Client(enforce_csrf_checks=True)
    assert (program.get(link).status_code, program.post(link + "x").status_code) == (200, 400)
    assert bob.get("/me/")["gets_mail"]
    assert program.post(link, {"List-Unsubscribe": "One-Click"}).status_code == 200
    announce(ann, event)
    assert mailbox.new() == []


def test_a_new_address_must_be_confirmed_anew(bob, mailbox):
    subscribe(bob, mailbox)
    assert not bob.patch("/me/", {"email": "someone.else@example.org"})["gets_mail"]


def test_a_stranger_who_enters_me_cannot_mail_me(ann, bob, mailbox):
    subscribe(bob, mailbox)
    event = ann.organize()
    ann.post(url(event, "import/"), {"file": b64encode(b"Username\nbob\n").decode()})
    announce(ann, event)
    assert mailbox.new() == []


def test_mail_to_an_address_and_to_a_player_is_limited(ann, bob, mailbox, throttled):
    for number in range(4):
        asker = Player(f"pest{number}", email="victim@example.org", name="BUY COINS")
        asker.post("/me/mail/", status=202 if number < 3 else 429)
    assert ["COINS" in letter.get_content() for letter in mailbox.new()] == [False] * 3
    subscribe(bob, mailbox)
    bob.join(event := ann.organize())
    for _ in range(letters.MAILS.limit - 1):
        letters.MAILS.spend(bob.id)
    for _ in range(2):
        announce(ann, event)
    assert len(mailbox.new()) == 1


def test_only_staff_mail_imported_guests_their_links_and_each_once(ann, mailbox):
    listed = {"file": b64encode(b"Name,Email\nIvy,ivy@example.org\nJo,\n").decode()}
    boss = Player("boss", is_staff=True)
    for host, status in ((ann, 403), (boss, 202)):
        event = host.organize()
        host.post(url(event, "import/"), listed)
        host.post(url(event, "links/mail/"), status=status)
    assert boss.post(url(event, "links/mail/"), status=202) == {"mailed": 0}
    [letter] = mailbox.new()
    code = re.search(r"/link#(\S+)", letter.get_content())[1]
    assert (letter["To"], Player().post("/auth/link/", {"code": code})["user"]["name"]) == ("ivy@example.org", "Ivy")
