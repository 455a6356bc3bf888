"""Friends and blocks. To the one blocked, a request looks unanswered and a friendship looks ended."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils import timezone

from vegas.accounts.account import lock_account_id
from vegas.accounts.models import Relation, User
from vegas.accounts.usernames import find_players
from vegas.events.models import NOTICE_CREATED, Event
from vegas.exceptions import Invalid, NotFound, Problem

#: Requests that I have sent count too, so accepting one never takes its sender past the limit.
MAX_FRIENDS = 1000
MAX_BLOCKS = 1000
#: A relation as one of the two sees it.
STATUSES = ["friend", "incoming", "outgoing", "blocked"]


def friend_ids(player: User) -> list[UUID]:
    return list(player.relations.filter(kind=Relation.Kind.FRIEND).values_list("other_id", flat=True))


def blocked_among(player: User, others: Collection[UUID]) -> set[UUID]:
    """Those of `others` who block the player, or whom the player blocks."""
    either_way = Q(player=player, other__in=others) | Q(other=player, player__in=others)
    pairs = Relation.objects.filter(either_way, kind=Relation.Kind.BLOCKED).values_list("player_id", "other_id")
    return {id for pair in pairs for id in pair} - {player.pk}


def relations(player: User, status: str) -> QuerySet[Relation]:
    """Those that the player sees with this one of `STATUSES`."""
    if status == "incoming":
        blocked = relations(player, "blocked").values("other")
        return player.relations_received.filter(kind=Relation.Kind.REQUESTED).exclude(player__in=blocked)
    return player.relations.filter(kind=Relation.Kind.REQUESTED if status == "outgoing" else status)


def status_of(player: User, relation: Relation) -> str:
    if relation.kind != Relation.Kind.REQUESTED:
        return relation.kind
    return "outgoing" if relation.player_id == player.pk else "incoming"


def status_between(player: User, other: User) -> str | None:
    """As `player` sees it."""
    relation = (
        player.relations.filter(other=other).first() or relations(player, "incoming").filter(player=other).first()
    )
    return status_of(player, relation) if relation else None


def request_friend(player: User, username: str | UUID) -> tuple[Relation, bool]:
    """My side of the relation, and whether it is new. Asking someone who has asked me makes us friends."""
    with _with_named(player, username) as (other, mine, theirs):
        if mine and mine.kind == Relation.Kind.BLOCKED:
            raise Problem("conflict", "You have blocked this player. Unblock them first.")
        return (mine, False) if mine else (_befriend(player, other.pk, theirs), True)


def accept(player: User, other_id: UUID) -> Relation:
    with _between(player, other_id) as (mine, theirs):
        if mine and mine.kind == Relation.Kind.FRIEND:
            return mine
        if mine or not theirs or theirs.kind != Relation.Kind.REQUESTED:
            raise NotFound("friend request")
        return _befriend(player, other_id, theirs)


def part(player: User, other_id: UUID) -> None:
    """Decline a request, take mine back or end a friendship. Blocks stay."""
    with _between(player, other_id) as both:
        for relation in both:
            if relation and relation.kind != Relation.Kind.BLOCKED:
                relation.delete()


def block(player: User, username: str | UUID) -> tuple[Relation, bool]:
    """The block, and whether it is new."""
    with _with_named(player, username) as (other, mine, theirs):
        if mine and mine.kind == Relation.Kind.BLOCKED:
            return mine, False
        if player.relations.filter(kind=Relation.Kind.BLOCKED).count() >= MAX_BLOCKS:
            raise Problem("conflict", f"You can block {MAX_BLOCKS} players at most. Unblock one first.")
        if mine:
            mine.delete()
        if theirs and theirs.kind == Relation.Kind.FRIEND:
            theirs.delete()
        return player.relations.create(other=other, kind=Relation.Kind.BLOCKED), True


def unblock(player: User, other_id: UUID) -> None:
    """A request that the block kept from me is declined."""
    with _between(player, other_id) as (mine, theirs):
        if mine and mine.kind == Relation.Kind.BLOCKED:
            mine.delete()
            if theirs and theirs.kind == Relation.Kind.REQUESTED:
                theirs.delete()


def named_player(player: User, name: str | UUID) -> User:
    """Someone else, by username or by id."""
    field, what = ("player", "id") if isinstance(name, UUID) else ("username", "username")
    other = find_players(User.objects.known_to(player).filter(is_active=True), [str(name)]).get(str(name))
    if other is None:
        raise Invalid.field(field, f"No player has that {what}.")
    if other == player:
        raise Invalid.field(field, f"That is your own {what}.")
    return other


@contextmanager
def _between(player: User, other_id: UUID) -> Iterator[tuple[Relation | None, Relation | None]]:
    """Hold both accounts, always in the same order, and read what each has said about the other."""
    with lock_account_id(min(player.pk, other_id)), lock_account_id(max(player.pk, other_id)):
        yield player.relations.filter(other=other_id).first(), player.relations_received.filter(player=other_id).first()


@contextmanager
def _with_named(player: User, username: str | UUID) -> Iterator[tuple[User, Relation | None, Relation | None]]:
    other = named_player(player, username)
    with _between(player, other.pk) as both:
        if User.objects.filter(pk__in=[player.pk, other.pk], is_active=True).count() < 2:
            raise Problem("conflict", "One of the two accounts has just been deleted.")
        yield other, *both


def _befriend(player: User, other_id: UUID, theirs: Relation | None) -> Relation:
    if player.relations.exclude(kind=Relation.Kind.BLOCKED).count() >= MAX_FRIENDS:
        raise Problem("conflict", f"You can have {MAX_FRIENDS} friends and sent requests at most. Remove one first.")
    if theirs is None:
        Event.objects.create(type=NOTICE_CREATED, player=other_id, data={"kind": "friend_request"})
    if not (theirs and theirs.kind == Relation.Kind.REQUESTED):
        return player.relations.create(other_id=other_id, kind=Relation.Kind.REQUESTED)
    theirs.kind, theirs.created_at = Relation.Kind.FRIEND, timezone.now()
    theirs.save()
    return player.relations.create(other_id=other_id, kind=Relation.Kind.FRIEND, created_at=theirs.created_at)
