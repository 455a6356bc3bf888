"""A player's record, read from the games themselves, so that a ruling shows at once.

Anyone can organize a tournament, so outside rated ones no ruling takes a loss off the record.
A ruling by an organizer who is also an entrant takes nothing off it.
"""

from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import Case, Count, Exists, Max, OuterRef, Q, QuerySet, Subquery, Sum, Value, When
from django.db.models.lookups import In
from django.utils import timezone

from games.klondike.rules import CARD_VALUE, DECK_PRICE, vegas_score
from games.models import Game
from games.services import games as game_services
from tournaments.impartiality import EXCLUSIONS, ON_STATUS, impartial_rulings
from tournaments.models import Attempt, Ruling, Tournament
from tournaments.people.models import TotalReset
from vegas.accounts.account import lock_account
from vegas.accounts.models import User
from vegas.exceptions import Invalid, NotFound

BREAK_EVEN_CARDS = DECK_PRICE // CARD_VALUE + 1
RULINGS = ["disqualified", "void", "cancelled"]


def find_player(player_id: UUID) -> User:
    if player := User.objects.filter(pk=player_id).first():
        game_services.finish_overdue_without_waiting(player.games.all())
        return player
    raise NotFound("player")


def history(player: User, viewer: User | None) -> QuerySet[Game]:
    """The finished games that the viewer may know of, each with its `ruling` and whether it is `counted`."""
    games = _eligible(player).filter(finished_at__isnull=False)
    if viewer != player:
        running = [Tournament.State.PREPARING, Tournament.State.READY]
        games = games.exclude(Exists(Attempt.objects.filter(game=OuterRef("pk"), tournament__state__in=running)))
    return games.annotate(ruling=_ruling()).alias(rated=_in_rated_tournament()).annotate(counted=_counted())


def record(player: User, viewer: User | None) -> dict[str, Any]:
    known = history(player, viewer)
    counted = known.filter(Q(counted=True))
    reset = TotalReset.objects.filter(player=player).first()
    return {
        **_totals(counted),
        "pending": _eligible(player).exclude(pk__in=known.values("pk")).count(),
        # By the start, so that wins cannot be held back until after a reset.
        "since_reset": reset and {"at": reset.at, **_totals(counted.filter(started_at__gte=reset.at))},
    }


def reset_total(player: User, at: datetime | None = None) -> None:
    now = timezone.now()
    if at and at > now:
        raise Invalid.field("at", "A reset cannot be in the future.")
    with lock_account(player):
        TotalReset(player=player, at=at or now).save()


def forget_reset(player: User) -> None:
    TotalReset.objects.filter(player=player).delete()


def _eligible(player: User) -> QuerySet[Game]:
    if player.is_bot:
        return Game.objects.none()  # the house keeps no record
    games = player.games.filter(rules__scoring="vegas", deal__picked_by_server=True).exclude(kind=Game.Kind.LATE)
    # The deal of a "beat my score" challenge was the server's once, but a player who has seen it picked it again.
    return games.exclude(Exists(Tournament.objects.filter(pk=OuterRef("event"), named_deals=True)))


def _ruling() -> Case:
    """None for a practice game, even one that later became an entry: it was played for itself."""
    attempt = Attempt.objects.filter(game=OuterRef("pk"))
    rulings = impartial_rulings().filter(tournament=OuterRef("event"))
    latest = rulings.filter(player=OuterRef("player"), action__in=ON_STATUS).order_by("-pk").values("action")[:1]
    void = rulings.filter(action=Ruling.Action.VOID_DEAL, deal_number=OuterRef("deal_number"))
    return Case(
        When(kind=Game.Kind.PRACTICE, then=None),
        When(In(Subquery(latest), EXCLUSIONS), then=Value("disqualified")),
        When(Exists(void), then=Value("void")),
        When(Exists(attempt.filter(tournament__state=Tournament.State.CANCELLED)), then=Value("cancelled")),
    )


def _in_rated_tournament() -> Subquery:
    return Subquery(Tournament.objects.filter(pk=OuterRef("event")).values("rated"))


def _counted() -> Case:
    return Case(
        When(ruling__isnull=True, then=True),
        # Staff run a rated tournament and cannot play in it, so their word clears the game for everyone.
        When(rated=True, ruling__in=["void", "cancelled"], then=False),
        When(Q(ruling="cancelled") | Q(cards__lt=BREAK_EVEN_CARDS), then=True),
        default=False,
    )


def _totals(games: QuerySet[Game]) -> dict[str, Any]:
    sums = games.aggregate(
        games=Count("pk"),
        wins=Count("pk", filter=Q(cards=52)),
        even=Count("pk", filter=Q(cards__gte=BREAK_EVEN_CARDS)),
        home=Sum("cards", default=0),
        best=Max("cards"),
    )
    count = sums["games"]
    return {
        "games": count,
        "wins": sums["wins"],
        "break_even_rate": sums["even"] / count if count else None,
        "best_score": vegas_score(sums["best"]) if count else None,
        "total": CARD_VALUE * sums["home"] - DECK_PRICE * count,
    }
