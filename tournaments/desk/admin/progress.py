"""How far each entrant has got, without a word about how well."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from tournaments.models import Attempt, Entry, Tournament
from tournaments.selectors import finished_entries, unfinished_entries

STAGES = {"waiting": "Not started", "playing": "Playing", "done": "Done"}
OUT = {"disqualified": "Disqualified", "removed": "Removed"}


class Step(NamedTuple):
    entry: Entry
    stage: str
    finished: int
    allowed: int

    @property
    def label(self) -> str:
        return (STAGES | OUT)[self.stage]


class FieldProgress:
    """A player is done when every attempt is spent and finished, or when play is over."""

    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        self.deals = list(tournament.deals.filter(void=False).values_list("number", flat=True))
        self.over = tournament.status in ("closing", "closed", "cancelled")

    def at(self, stage: str) -> QuerySet[Entry]:
        if stage in OUT:
            return self.tournament.entries.filter(status=stage)
        entered = self.tournament.entries.filter(status=Entry.Status.ENTERED)
        started = Exists(Attempt.objects.filter(tournament=self.tournament, entry=OuterRef("pk")))
        if stage == "waiting":
            return entered.filter(~started)
        if self.over:
            return entered.filter(started) if stage == "done" else entered.none()
        found = finished_entries(self.tournament) if stage == "done" else unfinished_entries(self.tournament)
        return found.filter(started)

    def counts(self) -> dict[str, int]:
        entered = self.tournament.entries.filter(status=Entry.Status.ENTERED).count()
        waiting = self.at("waiting").count()
        done = entered - waiting if self.over else self.at("done").count()
        return {"waiting": waiting, "playing": max(0, entered - waiting - done), "done": done}

    def steps(self, entries: Iterable[Entry]) -> list[Step]:
        entries, now = list(entries), timezone.now()
        started, finished = set(), defaultdict[int, int](int)
        games = Attempt.objects.filter(entry__in=entries)
        for entry, deal, end, deadline in games.values_list(
            "entry", "deal_number", "game__finished_at", "game__deadline"
        ):
            started.add(entry)
            ended = end or (deadline and deadline <= now)
            if ended and deal in self.deals:
                finished[entry] += 1

        def step(entry: Entry) -> Step:
            allowed = self._allowed(entry)
            if entry.status in OUT:
                stage = entry.status
            elif entry.pk not in started:
                stage = "waiting"
            else:
                stage = "done" if self.over or finished[entry.pk] >= allowed else "playing"
            return Step(entry, stage, finished[entry.pk], allowed)

        return list(map(step, entries))

    def _allowed(self, entry: Entry) -> int:
        return sum(entry.attempts_allowed(self.tournament, number) for number in self.deals)
