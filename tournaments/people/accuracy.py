"""How well a player has played over time, read from the reviews of their games."""

from django.db.models import F, QuerySet

from games.models import Game
from vegas.accounts.models import User


def assessed_games(player: User) -> QuerySet[Game]:
    """Each with its `accuracy`. A game is left out if hints helped, or if its player may have known the deal.

    A game is reviewed only once its deal may be known, so these give nothing away.
    """
    games = player.games.filter(review__accuracy__isnull=False, deal__picked_by_server=True, hints=0)
    if player.is_bot:
        games = games.none()  # the house keeps no record
    return games.exclude(kind=Game.Kind.LATE).annotate(accuracy=F("review__accuracy"))
