from games.analysis.models import Review
from tests.api import FIRST


def reviewed(player, game, accuracy):
    Review.objects.create(game_id=player.finish(game)["id"], accuracy=accuracy)
    return game["id"]


def test_it_lists_reviewed_games_on_secret_deals_without_hints_latest_first(ann, anonymous, wait):
    first = reviewed(ann, ann.practise(), 80)
    wait(minutes=1)
    second = reviewed(ann, ann.practise(), 95)
    reviewed(ann, ann.practise(), None)
    reviewed(ann, ann.practise(deal=FIRST), 100)
    helped = ann.practise()
    ann.get(f"/games/{helped['id']}/hint/")
    reviewed(ann, helped, 100)
    ann.finish(ann.practise())

    def rows(viewer):
        return [(row["game"], row["accuracy"]) for row in viewer.pages(f"/players/{ann.id}/accuracy/?limit=1")]

    assert rows(ann) == [(second, 95), (first, 80)]
    assert rows(anonymous) == [(None, 95), (None, 80)]
