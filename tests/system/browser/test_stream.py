"""Pages that keep themselves fresh, with the event stream and without it."""

import re

from playwright.sync_api import expect

from tests.system.browser.support import PHONE, organize, play_through

EVENTS = re.compile(r"/api/v1/events/")
#: As on plain HTTP in a club room, which is no secure context.
WITHOUT_LOCKS = "delete Navigator.prototype.locks"


def count_streams(tabs):
    """Returns the set that these tabs' open streams are kept in."""
    streams = set()
    for tab in tabs:
        tab.page.on("request", lambda request: EVENTS.search(request.url) and streams.add(request))
        for end in ("requestfinished", "requestfailed"):
            tab.page.on(end, lambda request: streams.discard(request))
    return streams


def test_eight_tabs_stay_usable_and_fresh(visit, server, player):
    tournament = organize(player, visibility="public", watch="progress")
    first = visit().sign_in_as(player)
    first.context.add_init_script(WITHOUT_LOCKS)
    tabs = [first, *(visit(beside=first) for _ in range(7))]
    streams = count_streams(tabs)
    for tab in tabs:
        tab.open(f"/tournaments/{tournament['id']}")

    rival = server.player()
    play_through(rival, tournament, "AS>F")
    for tab in tabs:
        tab.standings(f"1 {rival.user['name']} −$47")
    first.press("Join and play")
    first.card("AS").click()
    first.has_played("AS>F")
    # The tab in use has taken a stream over from another.
    latest = {first.page, tabs[6].page, tabs[7].page}
    player.wait_until(lambda: first.page.evaluate("true") and {stream.frame.page for stream in streams} == latest)


def test_the_lobby_hears_of_an_invitation_without_polling(visit, server, player):
    ann = visit(PHONE).sign_in_as(player).never_polls().open("/")
    ann.sees("None yet.")
    host = server.player()
    organize(host, name="Quiz night", players=[player.user["username"]])
    ann.sees(f"{host.user['name']} invites you")


def test_a_broken_stream_resumes_after_its_last_event(visit, player):
    tournament = organize(player, visibility="public")
    ann, asked = visit(), []

    def break_off(route):
        asked.append(route.request.headers.get("last-event-id"))
        route.fulfill(content_type="text/event-stream", body=': hello\n\nid: 7\ndata: {"type":"ready"}\n\nid: 8\nda')

    ann.page.route(EVENTS, break_off)
    ann.open(f"/tournaments/{tournament['id']}")
    player.wait_until(lambda: ann.page.evaluate("true") and len(asked) >= 2)
    assert asked[:2] == [None, "7"]


def test_a_page_polls_while_the_stream_is_refused(visit, player):
    tournament = organize(player, visibility="public")
    ann = visit()
    ann.expected.append("503")
    ann.page.route(EVENTS, lambda route: route.fulfill(status=503))
    ann.open(f"/tournaments/{tournament['id']}").sees("Nobody has played yet.")
    play_through(player, tournament, "AS>F")
    ann.standings(f"1 {player.user['name']} −$47")


def test_the_desk_hears_of_an_entry_without_polling(visit, server, player):
    tournament = organize(player)
    desk = visit().never_polls().page
    desk.goto(f"{server.url}/admin/tournaments/tournament/{tournament['id']}/players/")
    desk.get_by_label("Username").fill("admin")
    desk.get_by_label("Password").fill(server.admin_password)
    # With the stream's first refresh over, only an event can bring the next.
    with desk.expect_response(lambda response: "hx-request" in response.request.headers):
        desk.keyboard.press("Enter")
    player.post(f"/invites/{tournament['invite_code']}/", expect=201)
    expect(desk.get_by_role("table")).to_contain_text(player.user["name"])
