import socket

import pytest

from tests.api import Player
from tests.tournaments.webhooks.receivers import Receiver


@pytest.fixture(autouse=True)
def names(monkeypatch):
    """The only resolver: names to lists of addresses."""
    known = {"127.0.0.1": ["127.0.0.1"], "receiver.test": ["127.0.0.1"]}
    real = socket.getaddrinfo

    def resolve(host, port, *arguments, **options):
        if options != {"type": socket.SOCK_STREAM}:  # the database's driver asks in another way
            return real(host, port, *arguments, **options)
        if host not in known:
            raise socket.gaierror
        families = {False: socket.AF_INET, True: socket.AF_INET6}
        return [(families[":" in address], socket.SOCK_STREAM, 6, "", (address, port)) for address in known[host]]

    monkeypatch.setattr(socket, "getaddrinfo", resolve)
    return known


@pytest.fixture
def receiver(settings):
    settings.WEBHOOKS_ALLOW_PRIVATE = True
    with Receiver() as receiver:
        yield receiver


@pytest.fixture
def hook(receiver):
    """`hook(player)` makes an endpoint at the receiver."""
    return lambda player, path="/", **body: player.post("/webhooks/", {"url": receiver.url + path, **body}, 201)


@pytest.fixture
def root(db):
    return Player("root", is_staff=True, is_superuser=True)
