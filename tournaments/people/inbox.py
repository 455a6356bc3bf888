"""Reading a player's notices."""

from collections.abc import Collection

from django.db.models import QuerySet
from django.utils import timezone

from tournaments.models import Notice
from tournaments.people import notices
from tournaments.people.placings import visible
from vegas.accounts.models import User


def notices_of(player: User) -> QuerySet[Notice]:
    """Those about a private tournament go when the player leaves it, declines it or is removed."""
    notices.reader.catch_up(player=player.pk, data__has_key="by")  # so that an invitation shows at once, worker or not
    return player.notices.filter(visible(player, "tournament"))


def unread_count(player: User) -> int:
    return notices_of(player).filter(read_at=None).count()


def mark_read(player: User, ids: Collection[str] | None) -> None:
    """All of them, if `ids` is None."""
    notices.reader.catch_up(player=player.pk, data__has_key="by")
    unread = player.notices.filter(read_at=None)
    (unread if ids is None else unread.filter(pk__in=ids)).update(read_at=timezone.now())
