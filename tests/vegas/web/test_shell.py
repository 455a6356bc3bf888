import re
from uuid import UUID

import pytest

from vegas.web.views import STATIC

ID = UUID(int=1)
ADDRESSES = [
    *("/", "/me", "/link", "/reset", "/invite/7K3QW-9XDM2", "/invite/7K3QW-9XDM2/", "/series/invite/7K3QW-9XDM2"),
    *("/account", "/ratings", f"/players/{ID}"),
    *(f"/games/{ID}", f"/series/{ID}", f"/tournaments/{ID}", f"/tournaments/{ID}/screen"),
]
SOURCES = sorted([*STATIC.rglob("*.js"), *STATIC.rglob("*.css")])


@pytest.mark.parametrize("address", ADDRESSES)
def test_every_address_serves_the_same_page(db, client, address):
    reply = client.get(address)
    assert (reply.status_code, reply.content) == (200, client.get("/").content)


def test_the_policy_allows_only_our_own_files(client):
    policy = dict(part.split(" ", 1) for part in client.get("/")["Content-Security-Policy"].split("; "))
    assert policy.pop("require-trusted-types-for") == "'script'"
    assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
    assert set(policy.values()) == {"'none'", "'self'"}


def test_the_page_has_no_inline_script_or_style(client):
    assert not re.search(r"<style|<script(?![^>]* src=)| style=| on\w+=", client.get("/").text)


def test_the_page_names_every_module_and_style_and_each_is_served(client):
    named = set(re.findall(r'"(/static/[^"]+)"', client.get("/").text))
    assert named >= {f"/static/{source.relative_to(STATIC)}" for source in SOURCES}
    for address in named:
        reply = client.get(address)
        assert reply.status_code == 200, address
        assert b"".join(reply.streaming_content)


def test_no_file_names_another_host():
    addresses = {address for source in SOURCES for address in re.findall(r"https?://[^\s\"]+", source.read_text())}
    assert addresses == {"http://www.w3.org/2000/svg"}


def test_a_page_cannot_be_posted_to(client):
    assert client.post("/link").status_code == 405


def test_an_unknown_address_leads_back_to_the_lobby(client):
    reply = client.get("/nowhere")
    assert reply.status_code == 404
    assert "Go to the lobby" in reply.text
