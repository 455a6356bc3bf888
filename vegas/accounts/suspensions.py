"""A suspended account is inactive, and its names are hidden. Its tokens are kept, and work again afterwards."""

from datetime import datetime
from uuid import UUID

from django.utils import timezone

from vegas.accounts.models import Suspension, User
from vegas.accounts.usernames import SUSPENDED_PREFIX
from vegas.db.locks import locked
from vegas.exceptions import Problem

SUSPENDED_NAME = "Suspended player"


def suspend(player_id: UUID, until: datetime | None, reason: str) -> None:
    with locked(f"account:{player_id}"):
        terms, user = {"until": until, "reason": reason}, User.objects.filter(pk=player_id)
        Suspension.objects.update_or_create(terms, terms | user.values("username", "name").get(), player_id=player_id)
        user.update(is_active=False, username=SUSPENDED_PREFIX + player_id.hex[:16], name=SUSPENDED_NAME)


def lift(player_id: UUID, **if_still: object) -> None:
    with locked(f"account:{player_id}"):
        suspension = Suspension.objects.filter(player=player_id, **if_still)
        for names in suspension.values("username", "name"):
            User.objects.filter(pk=player_id).update(is_active=True, **names)
        suspension.delete()


def lift_expired() -> None:
    for player_id in Suspension.objects.filter(until__lte=timezone.now()).values_list("player", flat=True):
        lift(player_id, until__lte=timezone.now())


def refusal(**whose: object) -> Problem | None:
    """What to tell someone who has shown that the account is theirs, if it is suspended."""
    for suspension in Suspension.objects.filter(**whose):
        until = f" until {suspension.until:%Y-%m-%d %H:%M} UTC" if suspension.until else ""
        return Problem("suspended", f"This account is suspended{until}. {suspension.reason}".strip())
    return None
