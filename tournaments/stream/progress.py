"""Noticing that watched games have moved, by looking: a move itself tells nobody."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import timedelta
from uuid import UUID

from django.db.models import Q
from django.utils import timezone

from games.models import Game
from tournaments.models import Tournament
from tournaments.standings import progress
from tournaments.stream.audiences import audiences_of
from tournaments.stream.followers import Followers
from vegas.events.stream import Delivery, Message, message

#: Longer than a move takes to commit, and than the clocks of two machines differ.
_LOOK_BACK = timedelta(seconds=5)
#: Rows times followers, for a tournament in one poll. Past it the games with most cards go first, and the rest wait.
_SENT_AT_ONCE = 50_000
#: The second keeps one poll well within what a stream may have unsent.
_FEWEST_ROWS, _MOST_ROWS = 10, 500


class ProgressWatcher:
    def __init__(self, followers: Followers) -> None:
        self.followers = followers
        #: The watched tournaments that are running and have an audience here.
        self.watched: set[UUID] = set()
        self._looked_at = timezone.now()
        #: By game, its move count and whether it had ended, as last told.
        self._told: dict[UUID, tuple[int, bool]] = {}

    @property
    def is_lively(self) -> bool:
        """A watched game has moved in the last few seconds."""
        return bool(self._told)

    def find_watched(self) -> None:
        now = timezone.now()
        running = Q(state=Tournament.State.READY, opens_at__lte=now + _LOOK_BACK)
        just_closed = Q(state=Tournament.State.CLOSED, closes_at__gt=now - _LOOK_BACK)
        tournaments = Tournament.objects.filter(running | just_closed).exclude(watch=Tournament.Watch.NONE)
        audiences = audiences_of(list(tournaments.values_list("pk", flat=True)), self.followers)
        self.watched = {id for id, audience in audiences.items() if audience.everyone}

    def deliveries(self) -> Iterator[Delivery]:
        moved = self._moved()
        for id, audience in audiences_of(moved.keys(), self.followers).items():
            receivers = audience.allowed_by(progress.may_see_progress)
            games = moved[id]
            room = _SENT_AT_ONCE // (len(receivers) or 1)
            first = list(games)[: min(max(room, _FEWEST_ROWS), _MOST_ROWS)]
            rows = progress.rows_of(list(progress.watched_games(audience.tournament).filter(pk__in=first)))
            self._told |= {game: games[game] for game in first}
            # One of them may have moved again meanwhile.
            self._told |= {UUID(row["game"]): (row["move_count"], row["status"] == "finished") for row in rows}
            if rows:
                yield Message(b"".join(message("progress", tournament=id, **row).text for row in rows)), receivers

    def _moved(self) -> dict[UUID, dict[UUID, tuple[int, bool]]]:
        """By tournament, the games that are not as last told, most cards first."""
        now, moved = timezone.now(), defaultdict[UUID, dict[UUID, tuple[int, bool]]](dict)
        since = self._looked_at - _LOOK_BACK
        playing = Q(moved_at__gte=since) | Q(deadline__range=(since, now))
        games = Game.objects.filter(Q(playing, finished_at=None) | Q(finished_at__gte=since), event__in=self.watched)
        rows = games.order_by("-cards").values_list("event", "pk", "move_count", "finished_at", "deadline")
        recent = set()
        for tournament, game, move_count, finished_at, deadline in rows:
            recent.add(game)
            state = move_count, finished_at is not None or (deadline is not None and deadline <= now)
            if tournament and self._told.get(game) != state:
                moved[tournament][game] = state
        self._told = {game: state for game, state in self._told.items() if game in recent}
        self._looked_at = now
        return moved
