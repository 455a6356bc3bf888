"""A player's totals, at a cost that does not grow with their games.

Games that only a ruling can change are summed once, into a `Tally`, and the rest are read afresh. A ruling on a closed
tournament deletes its players' tallies.
"""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Case, Value, When
from django.utils import timezone

from games.klondike.rules import CARD_VALUE, DECK_PRICE, vegas_score
from games.models import Game
from tournaments.models import Entry
from tournaments.people import profiles
from tournaments.people.models import Tally, TotalReset
from tournaments.services.event_log import EventType
from vegas.accounts.models import User
from vegas.events.models import Event
from vegas.events.readers import Reader

#: Longer than any transaction, and than any two machines' clocks differ.
SETTLES_AFTER = timedelta(minutes=10)
#: Fewer games than this are quicker to read again than to store.
WORTH_STORING = 25


class _Row(NamedTuple):
    pk: UUID
    started_at: datetime
    finished_at: datetime | None
    cards: int
    scoring: str
    counted: bool
    in_running: bool


class _Sums(NamedTuple):
    games: int = 0
    wins: int = 0
    even: int = 0
    home: int = 0
    best: int = 0

    def plus(self, cards: int) -> "_Sums":
        wins, even = self.wins + (cards == 52), self.even + (cards >= profiles.BREAK_EVEN_CARDS)
        return _Sums(self.games + 1, wins, even, self.home + cards, max(self.best, cards))

    def totals(self) -> dict[str, Any]:
        return {
            "games": self.games,
            "wins": self.wins,
            "break_even_rate": self.even / self.games if self.games else None,
            "best_score": vegas_score(self.best) if self.games else None,
            "total": CARD_VALUE * self.home - DECK_PRICE * self.games,
        }


def _drop_revised(events: list[Event]) -> None:
    entries = Entry.objects.filter(tournament__in={event.topic for event in events})
    Tally.objects.filter(player__in=entries.values("player")).delete()


reader = Reader("tallies", [EventType.REVISED], _drop_revised)


def record(player: User, viewer: User | None) -> dict[str, Any]:
    reset_at = TotalReset.objects.filter(player=player).values_list("at", flat=True).first()
    stored, rows = _read(player, reset_at)
    known = [row for row in rows if row.finished_at and (viewer == player or not row.in_running)]
    sums = _add(stored, known, reset_at)
    return {
        **sums["vegas"].totals(),
        "pending": sum(row.scoring == "vegas" for row in {*rows} - {*known}),
        "since_reset": reset_at and {"at": reset_at, **sums["since_reset"].totals()},
        "klondike": sums["win"].totals(),
    }


def _add(stored: dict[str, list[int]], rows: Iterable[_Row], reset_at: datetime | None) -> dict[str, _Sums]:
    sums = {name: _Sums(*stored.get(name, ())) for name in ("vegas", "win", "since_reset")}
    for row in (row for row in rows if row.counted):
        sums[row.scoring] = sums[row.scoring].plus(row.cards)
        # By the start, so that wins cannot be held back until after a reset.
        if reset_at and row.scoring == "vegas" and row.started_at >= reset_at:
            sums["since_reset"] = sums["since_reset"].plus(row.cards)
    return sums


def _read(player: User, reset_at: datetime | None) -> tuple[dict[str, list[int]], list[_Row]]:
    """The stored sums, and every game that they lack."""
    reader.catch_up(topic__isnull=False)  # so that a ruling shows at once, worker or not
    tally, up_to = _sound_tally(player, reset_at), timezone.now() - SETTLES_AFTER
    rows = _rows_beyond(player, tally)
    due = [row for row in rows if row.finished_at is None or row.finished_at <= up_to]
    settled = {row for row in due if row.finished_at and not row.in_running}
    if len(settled) >= WORTH_STORING:
        if tally is None:
            # The row comes before the reading that fills it, so that a ruling in between has something to delete.
            Tally.objects.get_or_create({"reset_at": reset_at}, player=player)
            return _read(player, reset_at)
        Tally.objects.filter(pk=tally.pk, up_to=tally.up_to).exclude(up_to__gt=up_to).update(
            up_to=up_to,
            sums=_add(tally.sums, settled, reset_at),
            unsettled=[str(row.pk) for row in due if row not in settled],
        )
    return tally.sums if tally else {}, rows


def _sound_tally(player: User, reset_at: datetime | None) -> Tally | None:
    tally = Tally.objects.filter(player=player).first()
    if tally is None:
        return None
    # A practice game that has since become a challenge is hidden again until that ends.
    challenges = player.organized.filter(state__in=profiles.RUNNING, source_game__isnull=False)
    reopened = tally.up_to and challenges.filter(source_game__finished_at__lte=tally.up_to).values("source_game")
    if tally.reset_at != reset_at or (
        reopened and profiles.eligible(Game.objects.filter(pk__in=reopened).exclude(pk__in=tally.unsettled)).exists()
    ):
        tally.delete()
        return None
    return tally


def _rows_beyond(player: User, tally: Tally | None) -> list[_Row]:
    games = profiles.games_of(player)
    if tally and tally.up_to:
        # A union, so that each part is found by an index.
        parts = games.filter(finished_at=None), Game.objects.filter(pk__in=tally.unsettled)
        ids = games.filter(finished_at__gt=tally.up_to).values("pk").union(*(part.values("pk") for part in parts))
        games = Game.objects.filter(pk__in=ids)
    scoring = Case(When(rules__scoring="vegas", then=Value("vegas")), default=Value("win"))
    judged = profiles.judged(games).annotate(scoring=scoring, in_running=profiles.in_running_tournament())
    return [_Row(*row) for row in judged.values_list(*_Row._fields)]
