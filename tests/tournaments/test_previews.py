import re
from html import unescape
from io import BytesIO

from PIL import Image

from tests.api import FIRST, LINES
from vegas.web.views import USUAL_TAGS


def tags(client, path):
    page = client.get(path, follow=True).content.decode()
    return {name: unescape(text) for name, text in re.findall(r'property="og:(\w+)" content="([^"]*)"', page)}


def test_a_private_event_shows_only_on_its_invite_link_and_its_result_only_after_the_close(ann, client):
    event = ann.organize(name='Zoë "<b>" Ночь', deals=[FIRST])
    ann.play(event, LINES[2])
    link = f"/invite/{event['invite_code']}"
    assert tags(client, f"/tournaments/{event['id']}")["title"] == USUAL_TAGS["title"]
    assert client.get(f"/tournaments/{event['id']}/preview.png").status_code == 404
    before = tags(client, link)
    assert (before["title"], "$" in before["description"]) == (event["name"], False)
    picture = client.get(before["image"]).content
    assert Image.open(BytesIO(picture)).size == (1200, 630)
    ann.close(event)
    assert tags(client, link)["description"].endswith("1. ann  −$42")
    assert client.get(before["image"]).content != picture


def test_public_pages_and_a_group_link_have_previews(ann, client):
    event, series = ann.organize(visibility="public"), ann.post("/series/", {"name": "Club"}, 201)
    assert tags(client, f"/tournaments/{event['id']}/")["title"] == event["name"]
    assert tags(client, series["invite_url"])["title"] == "Club"
    assert tags(client, f"/series/{series['id']}/")["title"] == USUAL_TAGS["title"]
