"""`ranking.rank` for large fields, inside PostgreSQL. Property tests hold the two to the same rows.

What cards are worth still comes from `ranking`. Only choosing attempts, summing and sorting are done here.
"""

from datetime import datetime

from django.db import connection

from tournaments.models import Table
from tournaments.standings.ranking import Format, empty_spreads, scale_of

_COSTS = {
    None: "0",
    "moves": "g.move_count",
    "time": "(extract(epoch FROM coalesce(g.finished_at, g.deadline) - g.started_at) * 1000000)::bigint",
}

# Read once, so that the spreads and the rows agree while games go on finishing. Cards are null where nothing counts.
_COUNTED = """
    CREATE TEMPORARY TABLE counted AS
    SELECT *, deal - 1 - lag(deal, 1, 0) OVER (PARTITION BY entry ORDER BY deal) AS skipped
    FROM (
        SELECT DISTINCT ON (entry, deal) a.entry_id AS entry, a.deal_number AS deal, g.id AS game, {cost} AS cost,
            CASE WHEN (g.finished_at IS NOT NULL OR g.deadline <= %(now)s) AND a.deal_number <> ALL(%(void)s::int[])
                THEN g.cards END AS cards
        FROM tournaments_attempt a JOIN games_game g ON g.id = a.game_id
        WHERE a.tournament_id = %(tournament)s AND NOT EXISTS (
            SELECT FROM tournaments_entry e
            WHERE e.id = a.entry_id AND e.tournament_id = %(tournament)s AND e.status <> 'entered'
        )
        ORDER BY entry, deal, cards DESC NULLS LAST, cost, a.id
    ) best
"""
# An entrant's first row is the one that has skipped every deal before it.
_SPREADS = "SELECT deal, cards, count(*), count(*) FILTER (WHERE skipped = deal - 1) FROM counted GROUP BY deal, cards"
_ROWS = """
    INSERT INTO tournaments_standing (table_id, position, entry_id, rank, points, results)
    SELECT %(table)s, row_number() OVER (ORDER BY {merit}, entry), entry, rank() OVER (ORDER BY {merit}),
        {points}, results
    FROM (
        SELECT entry, %(no_cards)s + coalesce(sum(gain), 0) AS total, coalesce(sum(cards), 0) AS home,
            count(cards) AS played, coalesce({costs}(cost) FILTER (WHERE cards IS NOT NULL), 0) AS cost,
            string_agg(repeat('- ', skipped) || coalesce(cards || ':' || game, '-'), ' ' ORDER BY deal)
                || repeat(' -', %(deal_count)s - max(deal)) AS results
        FROM counted LEFT JOIN unnest(%(deals)s::int[], %(cards)s::int[], %(gains)s::numeric[])
            AS scale (deal, cards, gain) USING (deal, cards)
        GROUP BY entry
    ) totals
"""
_PERCENTAGE = "div(20000 * total + %(out_of)s, 2 * %(out_of)s::numeric) / 100"


def fill_table(table: Table, format: Format, now: datetime) -> None:
    """Rank the field into a table that is saved and has no rows. Call it inside a transaction."""
    with connection.cursor() as cursor:
        # Compiling these statements would take longer than running them.
        cursor.execute("SET LOCAL jit = off; SET LOCAL work_mem = '64MB'")
        facts = {"tournament": table.tournament_id, "now": now, "void": list(format.void)}
        cursor.execute(_COUNTED.format(cost=_COSTS[format.tiebreak]), facts)  # type: ignore[arg-type]
        cursor.execute(_SPREADS)
        spreads, size = empty_spreads(format), 0
        for deal, cards, players, first_seen in cursor.fetchall():
            size += first_seen
            if cards is not None:
                spreads[deal][cards] = players

        scale = scale_of(format, spreads, size)
        gains = [
            (deal, n, worth - worths[0]) for deal, worths in scale.worths.items() for n, worth in enumerate(worths)
        ]
        values = dict(zip(("deals", "cards", "gains"), map(list, zip(*gains, strict=True)), strict=True))
        costs = "max" if format.last_finish_counts else "sum"
        rows = _ROWS.format(merit=_merit(format), costs=costs, points=_PERCENTAGE if scale.out_of else "total")
        numbers = {"table": table.pk, "deal_count": format.deal_count, "no_cards": scale.no_cards}
        cursor.execute(rows, {**values, **numbers, "out_of": scale.out_of})
        cursor.execute("DROP TABLE counted")
    table.summarize(size, spreads, scale.points(scale.no_cards))


def _merit(format: Format) -> str:
    if format.cards_break_ties:
        return "total DESC, played DESC, home DESC, cost"
    return "total DESC, played DESC, cost" if format.tiebreak else "total DESC"
