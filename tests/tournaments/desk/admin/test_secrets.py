"""Before the close the panel gives away no deal, move or hidden score, even to a superuser."""

import pytest
from django.utils import timezone

from games.analysis.models import Par
from games.models import Deal, Game
from tests.api import FIRST, LINES
from tests.tournaments.desk.admin.panel import LISTS, TABS, at
from tournaments.models import Tournament

GAMES = "games/game/"


def every_page(event, game, player):
    own = [*TABS, "settings/", "clone/", "poster/", f"players/{player.id}/"]
    return ["", *LISTS, *(at(event, rest) for rest in own), f"{GAMES}{game['id']}/change/?move=3"]


@pytest.fixture
def hidden(olga, ann, bob):
    event = olga.organize(deals=[FIRST], standings="after_close")
    event["game"] = ann.play(event, LINES[3])
    bob.play(event, LINES[1])
    return event


@pytest.mark.slow
@pytest.mark.parametrize("terms", [{"deal_count": 1}, {"deals": [{"seed": "a private phrase"}]}])
def test_no_page_holds_the_deal_until_the_close(root, olga, ann, terms):
    event = olga.organize(**terms)
    game, deal = ann.play(event), Deal.objects.get()
    Par.objects.update(cards=37, done_at=timezone.now())
    for path in every_page(event, game, ann):
        page = root.open(path).content.decode()
        for secret in (deal.seed, deal.salt, deal.cards[:11], 'class="card', "37 cards", 'class="par"'):
            assert secret not in page, path
    olga.close(event)
    assert deal.seed in root.read(at(event, "deals/"))
    assert "at least 37 cards" in root.read(at(event, "deals/"))
    assert b'class="card' in root.open(f"{GAMES}{game['id']}/change/").content


@pytest.mark.slow
def test_no_page_holds_moves_or_a_hidden_score_until_the_close(root, olga, ann, hidden):
    for path in every_page(hidden, hidden["game"], ann):
        page = root.read(path)
        assert "AS>F" not in page, path
        assert "$37" not in page, path
    root.open(at(hidden, "standings.csv"), 403)
    olga.close(hidden)
    assert LINES[3] in root.read(f"{GAMES}{hidden['game']['id']}/change/")
    assert "−$37" in root.read(GAMES)


def test_a_cancelled_tournament_keeps_its_secrets(root, olga, hidden):
    olga.submit(at(hidden, "do/cancel/"), reason="Snow")
    Game.objects.update(finished_at=timezone.now())
    assert "sealed" in root.read(f"{GAMES}{hidden['game']['id']}/change/")
    assert "PySolFC" not in root.read(at(hidden, "deals/"))


def test_a_practice_game_is_sealed_while_it_is_played_and_while_it_is_a_challenge(root, ann):
    game = ann.move(ann.practise(), "D")
    path = f"{GAMES}{game['id']}/change/"
    assert "sealed" in root.read(path)
    ann.finish(game)
    assert "Move 0 of 1" in root.read(path)
    ann.post("/challenges/", {"game": game["id"]}, 201)
    assert "sealed" in root.read(path)


@pytest.mark.slow
@pytest.mark.parametrize(
    "query",
    [
        "games/game/?log__contains=AS",
        "games/game/?cards__gt=1",
        "games/game/?move_count=5",
        "games/game/?deal__seed__startswith=a",
        "tournaments/entry/?attempts__game__cards=3",
        "tournaments/tournament/?deals__par__gt=3",
        "accounts/user/?games__cards=3",
        "accounts/user/?password__startswith=a",
    ],
)
def test_a_filter_typed_into_the_url_is_refused(root, hidden, query):
    root.open(query, 400)


def test_the_filters_that_are_shown_work(root, hidden):
    def count(query):
        return root.open(query).context["cl"].result_count

    assert (count(f"{GAMES}?kind__exact=tournament"), count(f"{GAMES}?kind__exact=practice")) == (2, 0)
    assert [count(f"tournaments/tournament/?status={status}") for status in ("open", "closed")] == [1, 0]
    assert count("accounts/user/?is_staff__exact=1") == 2


@pytest.mark.slow
def test_no_search_or_order_depends_on_how_games_went(root, hidden):
    queries = [f"?o={sign}{column}" for column in range(8) for sign in ("", "-")] + ["?q=AS>F", "?q=3", "?q=ann"]

    def lists():
        return [[game.pk for game in root.open(GAMES + query).context["cl"].result_list] for query in queries]

    before = lists()
    Game.objects.filter(pk=hidden["game"]["id"]).update(cards=0, move_count=0, log="")
    assert lists() == before


def test_there_is_no_history_or_deletion_page(root, hidden):
    for row in (at(hidden), f"{GAMES}{hidden['game']['id']}/"):
        root.open(f"{row}history/", 404)
        root.open(f"{row}delete/", 403)


def test_an_organizer_reads_hidden_standings_only_after_confirming_and_then_cannot_play(olga, hidden):
    assert "never play" in olga.read(at(hidden, "do/unlock/"))
    assert not Tournament.objects.get().insiders.exists()
    assert "1 ann −$37" in olga.submit(at(hidden, "do/unlock/"))
    assert "Read the hidden standings" in olga.read(at(hidden, "log/"))
    olga.join(hidden, 403)


def test_an_organizer_who_plays_sees_no_more_than_a_player(olga, ann, hidden):
    olga.join(hidden)
    assert "no more than any player" in olga.submit(at(hidden, "do/unlock/"))
    assert "Done" not in olga.read(at(hidden))
    assert "1 of 1" not in olga.read(at(hidden, "players/"))
    assert olga.open(at(hidden, "players/?stage=done")).context["page"].paginator.count == 3
    assert "Finished" not in olga.read(at(hidden, f"players/{ann.id}/"))
    assert olga.open(GAMES).context["cl"].result_count == 0
