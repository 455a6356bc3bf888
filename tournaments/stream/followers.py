"""Who reads the open streams, and what each of them follows."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from uuid import UUID

from vegas.accounts.authentication import live_tokens
from vegas.accounts.models import User
from vegas.db.batches import batches
from vegas.events.stream import Subscription


@dataclass(eq=False, kw_only=True, slots=True)
class Follower(Subscription):
    viewer: User | None = None
    tournament_ids: frozenset[UUID] = frozenset()
    #: A stream with a token also tells of the viewer's own notices and tournaments.
    token_id: UUID | None = None
    #: For a projector: the invite code that its key was made from, and with which it lapses.
    invite_code: str | None = None
    #: For the desk, which is told only that something changed: whether its session still lets it in.
    at_desk: Callable[[], bool] | None = None


class Followers:
    def __init__(self) -> None:
        self.by_player: dict[UUID, set[Follower]] = defaultdict(set)
        self.by_tournament: dict[UUID, set[Follower]] = defaultdict(set)
        self.desks: dict[UUID, set[Follower]] = defaultdict(set)

    def add(self, follower: Follower) -> None:
        for index, key in self._places(follower):
            index[key].add(follower)

    def remove(self, follower: Follower) -> None:
        for index, key in self._places(follower):
            index[key].remove(follower)
            if not index[key]:
                del index[key]

    def revoked(self) -> Iterator[Follower]:
        for batch in batches(set().union(*self.by_player.values()), 1000):
            live = set(live_tokens().filter(pk__in={one.token_id for one in batch}).values_list("pk", flat=True))
            yield from (follower for follower in batch if follower.token_id not in live)
        yield from (desk for desk in set().union(*self.desks.values()) if desk.at_desk and not desk.at_desk())

    def _places(self, follower: Follower) -> Iterator[tuple[dict[UUID, set[Follower]], UUID]]:
        if follower.viewer and follower.token_id:
            yield self.by_player, follower.viewer.pk
        for id in follower.tournament_ids:
            yield self.desks if follower.at_desk else self.by_tournament, id
