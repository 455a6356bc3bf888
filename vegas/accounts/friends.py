"""Friends and blocks."""

from collections.abc import Collection
from uuid import UUID

from django.db.models import Q

from vegas.accounts.models import Relation, User


def friend_ids(player: User) -> list[UUID]:
    return list(player.relations.filter(kind=Relation.Kind.FRIEND).values_list("other_id", flat=True))


def blocked_among(player: User, others: Collection[UUID]) -> set[UUID]:
    """Those of `others` who block the player, or whom the player blocks."""
    either_way = Q(player=player, other__in=others) | Q(other=player, player__in=others)
    pairs = Relation.objects.filter(either_way, kind=Relation.Kind.BLOCKED).values_list("player_id", "other_id")
    return {id for pair in pairs for id in pair} - {player.pk}
