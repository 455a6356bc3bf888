"""The facts that a ranking is made from, read from the games themselves."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.db.models import Case, Count, DurationField, ExpressionWrapper, F, Q, QuerySet, Sum, TextField, Value, When
from django.db.models.functions import Cast, Coalesce

from tournaments.models import Attempt, Entry, Tournament
from tournaments.standings.ranking import Format, Result
from vegas.db.compiled import compiled

MICROSECOND = timedelta(microseconds=1)


def format_of(tournament: Tournament) -> Format:
    deals = list(tournament.deals.all())
    return Format(
        tournament.ranking,
        tournament.deal_count,
        tournament.tiebreak,
        void={deal.number for deal in deals if deal.void},
        pars={deal.number: deal.par for deal in deals if deal.par is not None},
        tiebreak_counts_cards=tournament.tiebreak_counts_cards,
        race=tournament.is_race,
    )


def results_of(tournament: Tournament, now: datetime, out: QuerySet[Entry] | None = None) -> Iterator[Result]:
    """Every attempt of the field, a player's own in the order played. Its `player` is the entry's id.

    The field lacks the entries in `out`: by default, those disqualified or removed.
    """
    elapsed = Coalesce("game__finished_at", "game__deadline") - F("game__started_at")
    attempts = _attempts(tournament, out).values_list(
        "entry",
        "deal_number",
        Case(When(_ended(now), then="game__cards")),
        "game__move_count",
        ExpressionWrapper(elapsed, DurationField()) if tournament.tiebreak == "time" else Value(0),
        Cast("game", TextField()),
    )
    for entry, deal, cards, moves, time, game in attempts.order_by("pk").iterator(chunk_size=10_000):
        yield Result(entry, deal, cards, moves, time // MICROSECOND if time else 0, game)


def fingerprint_of(tournament: Tournament, now: datetime) -> str:
    """Changes whenever `results_of` or `format_of` would, and costs far less."""
    facts = _counts(tournament.pk, now) or [(0, 0, None)]
    return " ".join(map(str, (tournament.updated_at.timestamp(), *facts[0])))


@compiled
def _counts(tournament_id: UUID, now: datetime) -> QuerySet[Attempt, Any]:
    """Of the games started and ended, and of the moves in those."""
    attempts, ended = _attempts(Tournament(pk=tournament_id)).values("tournament"), _ended(now)
    counts = {
        "started": Count("pk"),
        "ended": Count("pk", filter=ended),
        "moves": Sum("game__move_count", filter=ended),
    }
    return attempts.annotate(**counts).values_list(*counts)


def _attempts(tournament: Tournament, out: QuerySet[Entry] | None = None) -> QuerySet[Attempt]:
    if out is None:
        out = tournament.entries.exclude(status=Entry.Status.ENTERED)
    return Attempt.objects.filter(tournament=tournament).exclude(entry__in=out)


def _ended(now: datetime) -> Q:
    return Q(game__finished_at__isnull=False) | Q(game__deadline__lte=now)
