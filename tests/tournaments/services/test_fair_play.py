import pytest

from games import klondike, solver
from tests.api import FIRST, Player
from tests.games.analysis.solving import solve_everything
from tests.games.wins import EASY, easy_line
from tournaments import tasks
from tournaments.models import Flag

#: Winnable, but only by knowing the hidden cards.
HIDDEN_WINS = [{"pysol": number} for number in ("11", "23", "27")]


@pytest.fixture
def slowly(wait):
    def play(player, event, moves, deal=1):
        if deal == 1:
            player.join(event)
        game = player.start(event, deal)
        wait(minutes=5)
        player.finish(player.move(game, moves))

    return play


def flags(organizer, event):
    organizer.close(event)
    for _ in ("par", "the expert", "nothing more"):
        solve_everything()
        tasks.check_fair_play()
    return sorted(Flag.objects.values_list("entry__player__username", "kind"))


def by_hints(deal):
    position, log = klondike.Position(klondike.read_deal(deal).layout), []
    while move := klondike.hint(position).move:
        log.append(position.play(move).text)
    return log


@pytest.mark.parametrize(
    ("undo", "deals", "expected"), [("none", 3, [("ann", "near_par")]), ("none", 1, []), ("unlimited", 3, [])]
)
def test_par_on_several_deals_that_seen_cards_lose_is_flagged_unless_undo_could_peek(
    ann, bob, slowly, undo, deals, expected
):
    event = ann.organize(deals=HIDDEN_WINS[:deals], rules={"undo": undo})
    for number, deal in enumerate(HIDDEN_WINS[:deals], 1):
        slowly(ann, event, solver.solve(klondike.Position(klondike.read_deal(deal).layout)).moves, number)
        slowly(bob, event, by_hints(deal), number)
    assert flags(ann, event) == expected
    assert ann.standings(event)["me"]["rank"] == 1


def test_winning_a_deal_that_wins_itself_is_not_flagged(ann, slowly):
    event = ann.organize(deals=[EASY], rules={"undo": "none"})
    slowly(ann, event, easy_line())
    assert flags(ann, event) == []


def test_long_identical_logs_are_flagged_and_short_ones_are_not(ann, bob, slowly):
    event = ann.organize(deals=[EASY])
    for player, cards in ((ann, 52), (bob, 52), (Player("dan"), 9), (Player("eve"), 9)):
        slowly(player, event, easy_line(cards))
    assert flags(ann, event) == [("ann", "same_log"), ("bob", "same_log")]


@pytest.mark.parametrize(("play", "expected"), [("live", [("ann", "pace")]), ("offline", [])])
def test_a_long_game_in_no_time_is_flagged_unless_it_was_played_offline(ann, wait, play, expected):
    event = ann.organize(deals=[FIRST], play=play)
    ann.play(event, "D U " * 40)
    assert flags(ann, event) == expected
