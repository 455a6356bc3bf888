"""Reading a player's notices."""

from collections.abc import Collection
from typing import Any
from uuid import UUID

from django.db.models import Func, IntegerField, QuerySet, Subquery
from django.utils import timezone

from tournaments.models import Notice
from tournaments.people import notices
from tournaments.people.placings import visible
from vegas.accounts import friends
from vegas.accounts.models import User
from vegas.db.compiled import compiled
from vegas.events.models import Event


def notices_of(player: User) -> QuerySet[Notice]:
    catch_up(player)
    return _visible_notices(player.pk)


def counts(player: User) -> dict[str, int]:
    """Of what waits for the player: `unread` notices, and `friend_requests`."""
    return dict(_counts(player.pk)[0])


def _visible_notices(player_id: UUID) -> QuerySet[Notice]:
    """Those about a private tournament go when the player leaves it, declines it or is removed."""
    return Notice.objects.filter(visible(User(pk=player_id), "tournament"), player=player_id)


def listed(player_id: UUID, only_unread: bool) -> QuerySet[Notice]:
    """Call `catch_up` first."""
    found = _visible_notices(player_id).select_related("tournament", "sender", "announcement")
    return found.filter(read_at=None) if only_unread else found


@compiled
def _counts(player_id: UUID) -> QuerySet[User, Any]:
    def count_of(rows: QuerySet[Any]) -> Subquery:
        return Subquery(rows.values(count=Func("pk", function="COUNT", output_field=IntegerField())))

    unread, asking = _visible_notices(player_id).filter(read_at=None), friends.relations(User(pk=player_id), "incoming")
    return User.objects.filter(pk=player_id).values(unread=count_of(unread), friend_requests=count_of(asking))


def catch_up(player: User) -> None:
    """So that an invitation shows at once, worker or not."""
    if _first_untold(player.pk):
        notices.reader.catch_up(player=player.pk, data__has_key="by")


@compiled
def _first_untold(player_id: UUID) -> QuerySet[Event, int]:
    return notices.reader.unread(player=player_id, data__has_key="by").values_list("pk", flat=True)[:1]


def mark_read(player: User, ids: Collection[str] | None) -> None:
    """All of them, if `ids` is None."""
    catch_up(player)
    unread = player.notices.filter(read_at=None)
    (unread if ids is None else unread.filter(pk__in=ids)).update(read_at=timezone.now())
