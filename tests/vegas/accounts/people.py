"""Players who have a password, and clients behind a given address."""

from django.test import Client

from tests.api import Player

PASSWORD, NEW_PASSWORD = "correct horse battery", "a different staple"


def signed_in(session):
    player = Player()
    player.token, player.id = session["token"], session["user"]["id"]
    return player


def register(username, **fields):
    return signed_in(Player().post("/auth/register/", {"username": username, "password": PASSWORD, **fields}, 201))


def guest(name="Zoë"):
    return signed_in(Player().post("/auth/guest/", {"name": name}, 201))


def stranger_at(address):
    stranger = Player()
    stranger.http = Client(REMOTE_ADDR=address)
    return stranger


def try_login(username, password=PASSWORD, address="192.0.2.1"):
    """The status."""
    return stranger_at(address).send("POST", "/auth/login/", {"username": username, "password": password}).status_code


def log_in(username, password=PASSWORD):
    return signed_in(Player().post("/auth/login/", {"username": username, "password": password}))
