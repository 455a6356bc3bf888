"""Which games are on a player's record, and which of them count. `tallies` adds them up.

Anyone can organize a tournament, so outside rated ones no ruling takes a loss off the record.
A ruling by an organizer who is also an entrant takes nothing off it.
"""

from datetime import datetime
from uuid import UUID

from django.db.models import Case, Exists, OuterRef, Q, QuerySet, Subquery, Value, When
from django.db.models.lookups import In
from django.utils import timezone

from games.klondike.rules import CARD_VALUE, DECK_PRICE
from games.models import Game
from games.services import games as game_services
from tournaments.impartiality import EXCLUSIONS, ON_STATUS, impartial_rulings
from tournaments.models import Attempt, Ruling, Tournament
from tournaments.people.models import TotalReset
from vegas.accounts.account import lock_account
from vegas.accounts.models import User
from vegas.exceptions import Invalid, NotFound

BREAK_EVEN_CARDS = DECK_PRICE // CARD_VALUE + 1
RUNNING = [Tournament.State.PREPARING, Tournament.State.READY]
RULINGS = ["disqualified", "void", "cancelled"]


def find_player(player_id: UUID) -> User:
    if player := User.objects.filter(pk=player_id).first():
        game_services.finish_overdue_without_waiting(player.games.all())
        return player
    raise NotFound("player")


def games_of(player: User) -> QuerySet[Game]:
    return Game.objects.none() if player.is_bot else player.games.all()  # the house keeps no record


def eligible(games: QuerySet[Game]) -> QuerySet[Game]:
    games = games.filter(deal__picked_by_server=True).exclude(kind=Game.Kind.LATE)
    # The deal of a "beat my score" challenge was the server's once, but a player who has seen it picked it again.
    return games.exclude(Exists(Tournament.objects.filter(pk=OuterRef("event"), named_deals=True)))


def judged(games: QuerySet[Game]) -> QuerySet[Game]:
    """Those that belong on a record, each with its `ruling` and whether it is `counted`."""
    ruled = eligible(games).annotate(ruling=_ruling())
    return ruled.alias(rated=_in_rated_tournament()).annotate(counted=_counted())


def in_running_tournament() -> Exists:
    return Exists(Attempt.objects.filter(game=OuterRef("pk"), tournament__state__in=RUNNING))


def history(player: User, viewer: User | None, scoring: str = "vegas") -> QuerySet[Game]:
    """The finished games that the viewer may know of, `judged`."""
    games = games_of(player).filter(rules__scoring=scoring, finished_at__isnull=False)
    return judged(games if viewer == player else games.exclude(in_running_tournament()))


def reset_total(player: User, at: datetime | None = None) -> None:
    now = timezone.now()
    if at and at > now:
        raise Invalid.field("at", "A reset cannot be in the future.")
    with lock_account(player):
        TotalReset(player=player, at=at or now).save()


def forget_reset(player: User) -> None:
    TotalReset.objects.filter(player=player).delete()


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
        When(Q(ruling="cancelled") | Q(cards__lt=BREAK_EVEN_CARDS) | Q(rules__scoring="win", cards__lt=52), then=True),
        default=False,
    )
