"""An evening of duels leaves the lists, the inbox and the solver alone."""

from django.utils import timezone

from games.analysis import deal_pool
from games.analysis.models import ChosenDeal, Par, SolverTime
from games.klondike import Deal
from games.models import Game
from tests.api import url
from tests.tournaments.duels.duelling import ask, beat, work
from tournaments.models import Tournament


def test_duels_are_in_no_list_of_tournaments_and_no_inbox(ann, bob, wait):
    beat(ann, bob, wait)
    ann.delete(url(ask(ann, "live")["tournament"], "entries/me/"))
    ask(ann, "bot")
    work()
    lists = ["/tournaments/", "/tournaments/?mine=true", "/tournaments/?role=entrant", f"/players/{ann.id}/results/"]
    assert [ann.get(path)["results"] for path in [*lists, "/inbox/"]] == [[]] * 5


def test_par_is_solved_only_if_a_player_asks_and_fair_play_is_never_checked(ann, bob, wait):
    duel = beat(ann, bob, wait)["tournament"]
    assert (Par.objects.count(), Tournament.objects.get().flags_checked) == (0, True)
    bob.get(url(duel, "deals/1/"))
    assert (Par.objects.get().player, Par.objects.get().urgent) == (bob.user, False)


def test_a_profitable_deal_is_used_when_one_is_ready_and_nobody_waits_when_none_is(ann, bob, settings):
    settings.POOL_SIZE = 1
    deal_pool.restock()
    ChosenDeal.objects.update(seed="found", seconds=3, done_at=timezone.now())
    stock = ChosenDeal.objects.count()
    chosen, plain = ask(ann, "bot"), ask(bob, "bot")
    assert [duel["tournament"]["difficulty"] for duel in (chosen, plain)] == ["profitable", "any"]
    assert Game.objects.get(pk=chosen["game"]["id"]).deal.cards == Deal.from_seed("found").layout.text
    assert (ChosenDeal.objects.count(), ChosenDeal.objects.owed().get().urgent) == (stock, False)
    assert not SolverTime.objects.exists()
