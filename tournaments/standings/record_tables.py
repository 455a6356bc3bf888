"""What players' records show of a closed tournament in which an entrant ruled: its ranking without those rulings."""

from dataclasses import replace

from django.db.models import Exists, OuterRef
from django.utils import timezone

from tournaments import impartiality
from tournaments.locks import lock_tournament
from tournaments.models import Standing, Table, Tournament
from tournaments.models.standings import write_results
from tournaments.standings.ranking import rank
from tournaments.standings.results import format_of, results_of


def publish(tournament: Tournament) -> None:
    """Does nothing unless an entrant ruled. The caller holds the tournament's lock, and every game has finished."""
    if not impartiality.entrants_rulings().filter(tournament=tournament, action__in=impartiality.ON_RESULTS).exists():
        return
    now = timezone.now()
    format = replace(format_of(tournament), void=impartiality.void_on_record(tournament))
    out = tournament.entries.filter(player__in=impartiality.excluded_on_record(tournament))
    ranked = rank(format, results_of(tournament, now, out))
    tournament.tables.filter(final=None).delete()
    table = tournament.tables.create(final=None, as_of=now)
    rows = (
        Standing(
            table=table,
            position=position,
            entry_id=row.player,
            rank=row.rank,
            points=row.points,
            results=write_results(row.counted),
        )
        for position, row in enumerate(ranked.rows, 1)
    )
    Standing.objects.bulk_create(rows, batch_size=5000)
    table.summarize(len(ranked.rows), ranked.spreads, ranked.absent_points)


def publish_missing() -> None:
    """For tournaments that were closed by a version that kept no such table."""
    ruled = impartiality.entrants_rulings().filter(action__in=impartiality.ON_RESULTS).values("tournament")
    has_one = Exists(Table.objects.filter(tournament=OuterRef("pk"), final=None))
    owed = Tournament.objects.filter(~has_one, pk__in=ruled, is_competition=False, state=Tournament.State.CLOSED)
    for id in list(owed.values_list("pk", flat=True)):
        with lock_tournament(id) as tournament:
            publish(tournament)
