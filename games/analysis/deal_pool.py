"""Secret deals chosen by difficulty. A few are kept ready for the presets; the rest are found to order."""

from datetime import timedelta
from uuid import UUID

from django.conf import settings
from django.utils import timezone

from games.analysis import quotas
from games.analysis.models import ChosenDeal, Difficulty, variant_of
from games.klondike import PRESETS, Rules
from games.models import Deal
from vegas.accounts.models import User
from vegas.db.locks import locked
from vegas.exceptions import Problem

_KEPT_FOR_PLAYER = timedelta(days=2)


def take_deals(
    holder: UUID, player: User | None, rules: Rules, difficulty: str, count: int, *, proved: bool = False
) -> list[Deal] | None:
    """`count` unsaved deals, or None while some are being found. Ask again with the same `holder`."""
    if difficulty == Difficulty.ANY and not proved:
        return [Deal.secret() for _ in range(count)]
    kind = _kind(rules, difficulty, proved)
    with locked("deal pool"):
        held = ChosenDeal.objects.filter(holder=holder, **kind)
        if (missing := count - held.count()) > 0:
            pooled = list(ChosenDeal.objects.filter(holder=None, done_at__isnull=False, **kind)[:missing])
            ChosenDeal.objects.filter(pk__in=[deal.pk for deal in pooled]).update(holder=holder)
            quotas.charge(player.pk if player else None, sum(deal.seconds for deal in pooled))
            orders = (ChosenDeal(holder=holder, player=player, **kind) for _ in range(missing - len(pooled)))
            ChosenDeal.objects.bulk_create(orders)
        seeds = dict(held.exclude(done_at=None).values_list("pk", "seed")[:count])
        if len(seeds) < count:
            return None
        held.filter(pk__in=seeds).delete()
    return [Deal.secret(seed) for seed in seeds.values()]


def reserve_deal(rules: Rules, difficulty: str) -> bool:
    """True if one is ready. Call it in a transaction, which then holds the pool and must go on to `take_deals`."""
    kind = _kind(rules, difficulty, False)
    with locked("deal pool"):
        if not ChosenDeal.objects.filter(holder=None, done_at__isnull=False, **kind).exists():
            return False
        # Replaced without waiting for `restock`, but after all that anyone is waiting for.
        ChosenDeal.objects.create(urgent=False, **kind)
        return True


def practice_deal(player: User, rules: Rules, difficulty: str) -> Deal:
    if difficulty != Difficulty.ANY:
        quotas.check_quota(player)
    if deals := take_deals(player.pk, player, rules, difficulty, 1):
        return deals[0]
    raise Problem("preparing", f"A {difficulty} deal is being found for you. Send this again shortly.", retry_after=2)


def cancel_orders(holder: UUID) -> None:
    ChosenDeal.objects.filter(holder=holder).delete()


def restock() -> None:
    """Order what the pool lacks, and drop what no player came back for. Any other holder cancels its own orders."""
    with locked("deal pool"):
        for_practice = ChosenDeal.objects.filter(holder__in=User.objects.values("pk"))
        for_practice.filter(done_at__lt=timezone.now() - _KEPT_FOR_PLAYER).delete()
        variants = dict.fromkeys(map(variant_of, PRESETS.values()))
        for kind in (_kind(rules, level, False) for rules in variants for level in ("winnable", "profitable")):
            missing = settings.POOL_SIZE - ChosenDeal.objects.filter(holder=None, **kind).count()
            ChosenDeal.objects.bulk_create(ChosenDeal(urgent=False, **kind) for _ in range(missing))


def _kind(rules: Rules, difficulty: str, proved: bool) -> dict[str, object]:
    # A win is its own proof.
    return {"variant": variant_of(rules), "difficulty": difficulty, "proved": proved or difficulty == "winnable"}
