"""How far each entrant has got, without a word about how well."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import Case, Count, Exists, OuterRef, QuerySet, When
from django.utils import timezone

from games.models import Game
from tournaments.models import Attempt, Entry, Tournament
from tournaments.permissions import is_entered
from tournaments.selectors import SeenTournament
from tournaments.standings.visibility import may_see_standings
from vegas.accounts.models import User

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


def may_follow(user: User, tournament: SeenTournament) -> bool:
    """How long a rival plays hints at their score, so an organizer who plays sees it only with the standings."""
    return not is_entered(tournament) or may_see_standings(user, tournament)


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
        done = entered.filter(pk__in=self._spent()).filter(~Exists(self._running().filter(player=OuterRef("player"))))
        return done if stage == "done" else entered.filter(started).filter(~Exists(done.filter(pk=OuterRef("pk"))))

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

    def _spent(self) -> QuerySet[Attempt, dict[str, int]]:
        favoured = defaultdict(list)
        for entry in self.tournament.entries.exclude(extra_attempts={}):
            favoured[self._allowed(entry)].append(entry.pk)
        usual = len(self.deals) * self.tournament.attempts
        allowed = Case(*(When(entry__in=ids, then=count) for count, ids in favoured.items()), default=usual)
        counted = Attempt.objects.filter(tournament=self.tournament, deal_number__in=self.deals)
        return counted.values("entry").annotate(used=Count("pk")).filter(used__gte=allowed).values("entry")  # type: ignore[return-value]

    def _running(self) -> QuerySet[Game]:
        playing = Game.objects.filter(event=self.tournament.pk, finished_at=None, deadline__gt=timezone.now())
        return playing.filter(kind=Game.Kind.TOURNAMENT)
