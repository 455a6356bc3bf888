from tests.api import FIRST, url


def by_key(organizer, event):
    return url(event, "screen/?key=" + organizer.get(url(event, "screen/"))["url"].partition("#")[2])


def test_the_key_shows_a_private_event_and_no_way_to_join_it(ann, bob, anonymous):
    event = ann.organize(deals=[FIRST])
    bob.play(event, "AS>F")
    screen = anonymous.get(by_key(ann, event))
    assert [(row["rank"], row["player"]["name"], row["points"]) for row in screen["leaders"]] == [(1, "bob", -47)]
    assert event["invite_code"] not in str(screen)
    assert "url" not in screen | bob.get(url(event, "screen/"))


def test_a_key_opens_only_its_own_event_until_the_invite_link_is_replaced(ann, anonymous):
    event, other = ann.organize(), ann.organize()
    path = by_key(ann, event)
    anonymous.get(url(event, "screen/"), 404)
    anonymous.get(path.replace(event["id"], other["id"]), 404)
    ann.post(url(event, "invite-code/"))
    anonymous.get(path, 404)


def test_hidden_scores_stay_hidden_whoever_is_signed_in(ann, bob, anonymous):
    event = ann.organize(deals=[FIRST], standings="after_play")
    bob.play(event)
    ann.post(url(event, "standings/unlock/"), status=204)
    path = by_key(ann, event)
    assert [viewer.get(path)["leaders"] for viewer in (ann, bob, anonymous)] == [None] * 3
    ann.close(event)
    assert len(anonymous.get(path)["leaders"]) == 1
