"""Asking for pars, reviews and the expert's games. Each is solved once and then kept."""

from collections.abc import Sequence

from games.analysis import quotas
from games.analysis.models import ExpertGame, Par, Review, variant_of
from games.klondike import Rules
from games.models import Deal, Game
from vegas.accounts.models import User
from vegas.exceptions import Problem


def known_pars(deals: Sequence[Deal], rules: Rules) -> list[Par | None]:
    """The par of each deal, or None where it is not solved yet."""
    solved = Par.objects.filter(layout__in=[d.cards for d in deals], variant=variant_of(rules), done_at__isnull=False)
    by_layout = {par.layout: par for par in solved}
    return [by_layout.get(deal.cards) for deal in deals]


def order_pars(deals: Sequence[Deal], rules: Rules, player: User | None, *, urgent: bool) -> None:
    """No more than the player has room for. Whoever needs the rest orders them again."""
    variant, layouts = variant_of(rules), sorted({deal.cards for deal in deals})
    ordered = set(Par.objects.filter(layout__in=layouts, variant=variant).values_list("layout", flat=True))
    orders = [Par(layout=one, variant=variant, player=player, urgent=urgent) for one in layouts if one not in ordered]
    Par.objects.bulk_create(orders and orders[: quotas.room_for_pars(player)], ignore_conflicts=True)
    if urgent:
        Par.objects.filter(layout__in=layouts, variant=variant, done_at=None, urgent=False).update(urgent=True)


def expert_game(deal: Deal, rules: Rules, player: User | None, *, urgent: bool) -> ExpertGame:
    """The expert's game on a deal whose cards are hidden, ordered if this is the first time of asking."""
    defaults = {"player": player, "urgent": urgent}
    return ExpertGame.objects.get_or_create(layout=deal.cards, variant=variant_of(rules), defaults=defaults)[0]


def review_of(game: Game, asker: User) -> Review:
    """The game's review, ordered if this is the first time of asking."""
    if game.finished_at is None:
        raise Problem("not_finished", "A game is reviewed once it is finished.")
    if not game.deal_known:
        raise Problem("not_closed", "A tournament game is reviewed once its tournament has closed.")
    if review := Review.objects.filter(game=game).first():
        return review
    quotas.check_quota(asker)
    return Review.objects.get_or_create(game=game, defaults={"player": asker})[0]
