from playwright.sync_api import expect


def test_the_api_docs_show_a_route_and_try_it_with_only_our_own_files(visit, server):
    # The page draws only the routes that are in view.
    page, asked = visit({"viewport": {"width": 1000, "height": 2500}}).page, []
    page.on("request", lambda request: asked.append(request.url))
    assert "default-src 'none'" in page.goto(f"{server.url}/api/docs/").headers["content-security-policy"]
    replay = page.locator("#operations-games-replay")
    replay.get_by_text("Play moves on any deal").click()
    replay.get_by_role("button", name="Try it out").click()
    replay.get_by_role("button", name="Execute").click()
    expect(replay.locator(".live-responses-table")).to_contain_text('"score": -47')
    assert [url for url in asked if not url.startswith((server.url, "data:", "blob:"))] == []
