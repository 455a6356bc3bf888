"""Noticing that watched games have moved, by looking: a move itself tells nobody."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils import timezone

from games.models import Game
from tournaments.models import Tournament
from tournaments.standings import progress
from tournaments.stream.audiences import audiences_of
from tournaments.stream.followers import Follower, Followers
from vegas.db.compiled import compiled
from vegas.events.stream import Delivery, Message, message

#: Longer than a move takes to commit, and than the clocks of two machines differ.
_LOOK_BACK = timedelta(seconds=5)
#: Rows times followers, for a tournament in one poll. Past it the games with most cards go first, and the rest wait.
_SENT_AT_ONCE = 50_000
#: The second keeps one poll well within what a stream may have unsent.
_FEWEST_ROWS, _MOST_ROWS = 10, 500


class _Counts(NamedTuple):
    status: str
    cards: int
    move_count: int


class ProgressWatcher:
    """A poll reads only the counts. Who watches and who plays is read by `find_watched`, and kept until it is next."""

    def __init__(self, followers: Followers) -> None:
        self.followers = followers
        #: The watched tournaments that are running and have an audience here.
        self.watched: dict[UUID, tuple[Tournament, set[Follower]]] = {}
        self._looked_at = timezone.now()
        #: By game, as last told.
        self._told: dict[UUID, _Counts] = {}
        #: By game, a row of `progress/`, or None if it is out of the field.
        self._rows: dict[UUID, dict[str, Any] | None] = {}

    @property
    def is_lively(self) -> bool:
        """A watched game has moved in the last few seconds."""
        return bool(self._told)

    def find_watched(self) -> None:
        now = timezone.now()
        ids = [id for (id,) in _watched_tournaments(now + _LOOK_BACK, now - _LOOK_BACK)]
        self.watched = {
            id: (audience.tournament, receivers)
            for id, audience in audiences_of(ids, self.followers).items()
            if (receivers := audience.allowed_by(progress.may_see_progress))
        }

    def forget_players(self) -> None:
        """After a ruling, which may have taken one out of the field."""
        self._rows.clear()

    def deliveries(self) -> Iterator[Delivery]:
        for id, games in self._moved().items():
            tournament, receivers = self.watched[id]
            room = min(max(_SENT_AT_ONCE // len(receivers), _FEWEST_ROWS), _MOST_ROWS)
            first = dict(sorted(games.items(), key=lambda game: -game[1].cards)[:room])
            self._read_rows(tournament, [game for game in first if game not in self._rows])
            self._told |= first
            rows = [row | counts._asdict() for game, counts in first.items() if (row := self._rows[game])]
            if rows:
                yield Message(b"".join(message("progress", tournament=id, **row).text for row in rows)), receivers

    def _read_rows(self, tournament: Tournament, game_ids: list[UUID]) -> None:
        if game_ids:
            rows = progress.rows_of(list(progress.watched_games(tournament.pk).filter(pk__in=game_ids)))
            self._rows |= dict.fromkeys(game_ids) | {UUID(row["game"]): row for row in rows}

    def _moved(self) -> dict[UUID, dict[UUID, _Counts]]:
        """By tournament, the games that are not as last told."""
        now, moved, recent = timezone.now(), defaultdict[UUID, dict[UUID, _Counts]](dict), set()
        rows = _stirring_games(list(self.watched), self._looked_at - _LOOK_BACK, now) if self.watched else []
        for tournament, game, cards, move_count, finished_at, deadline in rows:
            recent.add(game)
            ended = finished_at is not None or (deadline is not None and deadline <= now)
            counts = _Counts("finished" if ended else "playing", cards, move_count)
            if self._told.get(game) != counts:
                moved[tournament][game] = counts
        for game in self._told.keys() - recent:
            del self._told[game]
            self._rows.pop(game, None)
        self._looked_at = now
        return moved


@compiled
def _watched_tournaments(soon: datetime, lately: datetime) -> QuerySet[Tournament, Any]:
    running = Q(state=Tournament.State.READY, opens_at__lte=soon)
    just_closed = Q(state=Tournament.State.CLOSED, closes_at__gt=lately)
    return Tournament.objects.filter(running | just_closed).exclude(watch=Tournament.Watch.NONE).values_list("pk")


@compiled
def _stirring_games(tournament_ids: list[UUID], since: datetime, now: datetime) -> QuerySet[Game, Any]:
    playing = Q(moved_at__gte=since) | Q(deadline__range=(since, now))
    games = Game.objects.filter(Q(playing, finished_at=None) | Q(finished_at__gte=since), event__in=tournament_ids)
    return games.values_list("event", "pk", "cards", "move_count", "finished_at", "deadline")
