"""Each player's share of the solver."""

from collections.abc import Collection
from uuid import UUID

from django.conf import settings
from django.db.models import F
from django.utils import timezone

from games.analysis.models import JOBS, Par, SolverTime
from vegas.accounts.models import User
from vegas.exceptions import Problem

SECONDS_A_DAY = 15 * 60
MOST_OWED = 200


def check_quota(player: User | None) -> None:
    """Refuse new work to a player who has had their share. Work already ordered still runs, after others'."""
    if player is None or _is_exempt(player):
        return
    if seconds_today([player.pk]).get(player.pk, 0) >= SECONDS_A_DAY:
        raise Problem(
            "throttled",
            f"You have used today's {SECONDS_A_DAY // 60} minutes of the solver. It renews at midnight UTC.",
            retry_after=86400 - int(timezone.now().timestamp()) % 86400,
        )
    if sum(job.objects.filter(player=player, urgent=True, done_at=None).count() for job in JOBS) >= MOST_OWED:
        raise Problem("throttled", f"The solver already owes you {MOST_OWED} answers. Wait for those.", retry_after=60)


def room_for_pars(player: User | None) -> int | None:
    """How many more solves may wait in their name. None if there is no limit."""
    if player is None or _is_exempt(player):
        return None
    return max(0, MOST_OWED - Par.objects.filter(player=player, done_at=None).count())


def _is_exempt(player: User) -> bool:
    return player.is_superuser or player.is_app or not settings.THROTTLE


def charge(player_id: UUID | None, seconds: float) -> None:
    if player_id and seconds:
        today, _ = SolverTime.objects.get_or_create(player_id=player_id, day=timezone.now().date())
        SolverTime.objects.filter(pk=today.pk).update(seconds=F("seconds") + seconds)


def seconds_today(player_ids: Collection[UUID | None]) -> dict[UUID | None, float]:
    today = SolverTime.objects.filter(player__in=player_ids, day=timezone.now().date())
    return dict(today.values_list("player_id", "seconds"))
