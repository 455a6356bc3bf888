import json

from tests.api import sweep
from tests.tournaments.webhooks.hooks import stored
from tests.tournaments.webhooks.receivers import Receiver
from tournaments.webhooks.sending import send_due

NAME = "@everyone <!here> *[a](b)*"


def test_a_channel_hears_of_a_groups_round_and_result_with_names_as_text(ann, settings):
    settings.WEBHOOKS_ALLOW_PRIVATE = True
    ann.patch("/me/", {"name": NAME})
    series = ann.post("/series/", {"name": "Club"}, 201)
    with Receiver() as receiver:
        for format in ("discord", "slack"):
            ann.post("/webhooks/", {"url": f"{receiver.url}/{format}", "format": format, "series": series["id"]}, 201)
        round = ann.get(f"/tournaments/{series['current']}/")
        ann.finish(ann.start(round))
        for event in (round, ann.organize()):
            ann.close(event)
        sweep()
        assert stored().count() == 2
        send_due()
        [discord], [slack] = ([hook.json for hook in receiver.at(path)] for path in ("/discord", "/slack"))
    assert discord["allowed_mentions"] == {"parse": []}
    assert r"\@everyone \<\!here\> \*\[a\]\(b\)\*" in discord["content"]
    assert slack["blocks"][0]["text"]["type"] == "plain_text"
    assert "1. @everyone &lt;!here&gt;" in slack["text"]
    assert "<!here>" not in json.dumps(slack)
