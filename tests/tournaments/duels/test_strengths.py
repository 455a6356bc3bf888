from types import SimpleNamespace

import pytest

from games import klondike
from games.analysis.models import ExpertGame
from games.models import Game
from tests.games.analysis.solving import solve_everything
from tests.tournaments.duels.duelling import ask, by_the_hints, read, work
from tournaments.duels import house, pace, styles
from tournaments.duels.models import HouseGame
from vegas.accounts.models import HOUSE_ID

pytestmark = pytest.mark.usefixtures("same_deal")


@pytest.fixture
def strong(ann, monkeypatch):
    monkeypatch.setattr(house, "skill_of", {ann.user.pk: SimpleNamespace(rating=house.EXPERT_FROM)}.get)
    return ann


def houses_game():
    return Game.objects.get(player=HOUSE_ID)


def start(player, opponent, wait):
    duel = ask(player, opponent)
    if opponent == "live":
        wait(seconds=15)
    player.finish(read(player, duel)["game"])
    work()
    return duel


def test_the_rating_picks_the_strength():
    strengths = [house.strength_for(rating) for rating in (899, 900, 1149, 1150)]
    assert strengths == ["gentle", "steady", "steady", "expert"]


def test_the_gentle_house_gets_fewer_cards_home():
    def cards(style, seed):
        position = klondike.Position(klondike.Deal.from_seed(seed).layout)
        list(pace.steps(position, [], seed, style))
        return position.cards

    assert sum(cards(styles.gentle(n), n) for n in range(40)) < sum(cards(styles.STEADY, n) for n in range(40))


@pytest.mark.parametrize("opponent", ["bot", "live"])
def test_a_strong_player_meets_the_expert_once_the_solver_has_played(strong, wait, opponent):
    duel = start(strong, opponent, wait)
    assert (houses_game().move_count, read(strong, duel)["outcome"]) == (0, None)
    solve_everything()
    wait(seconds=290)
    work()
    assert houses_game().moves == ExpertGame.objects.get().moves != by_the_hints(houses_game().pk)
    assert (read(strong, duel)["outcome"], HouseGame.objects.count()) == ("lost", 0)


@pytest.mark.parametrize("opponent", ["bot", "live"])
def test_if_the_solver_is_slow_the_house_follows_the_hints_to_the_end(strong, wait, opponent):
    duel = start(strong, opponent, wait)
    wait(seconds=house.PATIENCE.total_seconds())
    work()
    assert houses_game().move_count > 0
    ExpertGame.objects.update(cards=0, moves="D")
    wait(seconds=280)
    work()
    assert houses_game().moves == by_the_hints(houses_game().pk)
    assert read(strong, duel)["outcome"] == "lost"
