from tests.api import FIRST, LINES, Player, url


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


def playing(tournament, name, *lines):
    """A new entrant, who plays one line at each deal and finishes all but the last."""
    player = Player(name)
    player.join(tournament)
    for deal, line in enumerate(lines, 1):
        game = player.move(player.start(tournament, deal), line)
        if deal < len(lines):
            player.finish(game)
    return player, game


def test_a_race_shows_who_is_ready_before_it_starts(ann, bob, anonymous):
    race = ann.organize(start="together", time_limit=60, watch="boards")
    for player in (ann, bob):
        player.join(race)
    bob.post(url(race, "entries/me/ready/"), status=204)
    screen = anonymous.get(by_key(ann, race))
    assert [(row["player"]["name"], row["ready"]) for row in screen["entrants"]] == [("ann", False), ("bob", True)]
    assert (screen["progress"], screen["boards"]) == (None, None)


def test_it_shows_no_more_of_a_running_game_than_watch_allows(ann, anonymous):
    for watch, shown in {"none": [], "progress": ["progress"], "boards": ["progress", "boards"]}.items():
        tournament = ann.organize(deals=[FIRST], watch=watch)
        playing(tournament, f"player-{watch}", LINES[1])
        screen = anonymous.get(by_key(ann, tournament))
        assert [part for part in ("entrants", "progress", "boards") if screen[part] is not None] == shown


def test_the_leaders_are_those_with_most_cards_over_all_deals(ann, anonymous, monkeypatch):
    monkeypatch.setattr("tournaments.desk.api.screen.LEADERS", 2)
    monkeypatch.setattr("tournaments.desk.projector.BOARDS", 1)
    tournament = ann.organize(deals=[FIRST, {"pysol": "2"}], watch="boards")
    playing(tournament, "last", LINES[0])
    playing(tournament, "second", LINES[1])
    _, game = playing(tournament, "first", LINES[3], "D")
    screen = anonymous.get(by_key(ann, tournament))
    rows = [(row["player"]["name"], row["deal_number"], row["cards"]) for row in screen["progress"]]
    assert rows == [("first", 1, 3), ("first", 2, 0), ("second", 1, 1)]
    assert screen["boards"] == [{"game": game["id"], "board": game["board"]}]


def test_a_board_shows_no_unseen_card_even_in_offline_play(ann, anonymous):
    tournament = ann.organize(deals=[FIRST], watch="boards", play="offline")
    _, game = playing(tournament, "cy", LINES[1])
    [shown] = anonymous.get(by_key(ann, tournament))["boards"]
    assert all(game["board"]["stock"])
    assert set(shown["board"]["stock"]) == {None}
    assert {card for column in shown["board"]["tableau"] for card in column["down"]} == {None}


def test_the_key_shows_no_board_to_an_entrant_with_a_game_left(ann):
    tournament = ann.organize(deals=[FIRST], watch="boards")
    playing(tournament, "cy", LINES[1])
    rival, game = playing(tournament, "di", LINES[0])
    for path in (by_key(ann, tournament), url(tournament, "screen/")):
        assert rival.get(path)["boards"] is None
    rival.finish(game)
    assert len(rival.get(by_key(ann, tournament))["boards"]) == 2
